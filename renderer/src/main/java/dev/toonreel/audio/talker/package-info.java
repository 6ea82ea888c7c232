/**
 * Speaks English with the statistical voice "slt" of MaryTTS: trees pick a model for each sound,
 * the models give smooth tracks of pitch and spectrum, and a vocoder plays them.
 *
 * <p>Only the voice's data is used. MaryTTS's own runtime takes over 4 s and 270 MB to load it,
 * needs an OpenNLP too old to stand beside ours, and cannot time a line without making its sound.
 */
@NullMarked
package dev.toonreel.audio.talker;

import org.jspecify.annotations.NullMarked;
