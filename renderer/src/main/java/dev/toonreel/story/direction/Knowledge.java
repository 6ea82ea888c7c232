package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.story.words.PhraseBook;

/** What the reading of a direction draws on: the packs, and what the script has said so far. */
record Knowledge(PhraseBook book, Library library, Referents referents, Nouns nouns) {}
