package dev.toonreel.audio.english;

/** The words that are said for a stretch of text, and where that stretch ends. */
record Rewording(String words, int end) {}
