package dev.toonreel.audio.speech;

/** Makes text into sound and its timing, in one kind of voice, before a scene is rehearsed. */
interface SpeechEngine<V extends Voice> {
  /**
   * Refuses a faulty voice at once. Slow work is left until the line's length or sound is asked
   * for.
   */
  Utterance say(Prompt line, V voice);
}
