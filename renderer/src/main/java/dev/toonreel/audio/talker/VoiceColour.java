package dev.toonreel.audio.talker;

/**
 * How a built-in voice sounds on one line.
 *
 * @param pitch in Hz
 * @param size what the formants are multiplied by: under 1 for a longer throat
 * @param range what the tune's rises and falls are multiplied by; 0 is a monotone
 * @param brightness decibels an octave added to the slope of the spectrum
 * @param breath the share of noise in a vowel; under 0 for a pure buzz
 * @param tremor semitones by which the pitch wavers
 * @param growl how much weaker every other pulse is, from 0 to 1
 * @param level decibels over the usual
 */
public record VoiceColour(
    double pitch,
    double size,
    double pace,
    double range,
    double brightness,
    double breath,
    double tremor,
    double growl,
    double level) {}
