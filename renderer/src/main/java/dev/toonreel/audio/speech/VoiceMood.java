package dev.toonreel.audio.speech;

import dev.toonreel.audio.talker.VoiceColour;
import dev.toonreel.source.Names;

/**
 * What a line's mood does to a built-in voice.
 *
 * @param semitones added to the pitch
 * @param pace times the voice's own, as is {@code range}
 */
record VoiceMood(
    double semitones,
    double pace,
    double range,
    double decibels,
    double brightness,
    double breath,
    double tremor) {
  private static final VoiceMood EVEN = new VoiceMood(0, 1, 1, 0, 0, 0, 0);

  /** Any other mood, such as one of a user's own body, leaves the voice as it is. */
  static VoiceMood of(String mood) {
    return switch (Names.normal(mood)) {
      case "happy", "excited", "proud" -> new VoiceMood(1.5, 1.05, 1.25, 1, 0.5, 0, 0);
      case "laughing" -> new VoiceMood(2, 1.06, 1.3, 1.5, 0.5, 0.06, 0.5);
      case "surprised" -> new VoiceMood(2.5, 1.03, 1.4, 1.5, 0.5, 0, 0);
      case "angry", "annoyed" -> new VoiceMood(0.7, 1.08, 1.3, 3, 2, 0, 0);
      case "worried", "scared" -> new VoiceMood(1.2, 1.07, 0.9, -1, 0, 0.03, 0.25);
      case "sad" -> new VoiceMood(-1.5, 0.86, 0.6, -3, -1, 0.05, 0);
      case "crying" -> new VoiceMood(1, 0.85, 0.8, -2, -0.5, 0.08, 0.7);
      case "asleep", "tired", "bored" -> new VoiceMood(-2, 0.82, 0.5, -4, -1.5, 0.12, 0);
      case "thinking", "confused" -> new VoiceMood(-0.5, 0.9, 0.9, -1, 0, 0, 0);
      default -> EVEN;
    };
  }

  /** Colours a voice at a pitch of its own; a higher pitch goes with a somewhat shorter throat. */
  VoiceColour colour(VoiceColour base, double pitch, double ownPace) {
    return new VoiceColour(
        pitch * Math.pow(2, semitones / 12),
        base.size() * Math.pow(pitch / base.pitch(), 0.2),
        base.pace() * pace * ownPace,
        base.range() * range,
        base.brightness() + brightness,
        base.breath() + breath,
        Math.max(base.tremor(), tremor),
        base.growl(),
        base.level() + decibels);
  }
}
