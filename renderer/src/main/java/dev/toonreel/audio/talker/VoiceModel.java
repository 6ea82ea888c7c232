package dev.toonreel.audio.talker;

import dev.toonreel.audio.english.SpeechData;
import dev.toonreel.source.Reclaimable;
import java.nio.ByteBuffer;

/**
 * What makes the sound of the voice.
 *
 * @param spread how much each spectral coefficient varies over a real sentence, as a variance
 */
@SuppressWarnings("ArrayRecordComponent")
record VoiceModel(ModelTrees pitch, ModelTrees spectrum, ModelTrees voicing, float[] spread) {
  static final int STATES = 5;
  static final int COEFFICIENTS = 35;
  static final int BANDS = 5;

  /** Seconds from one frame of the models to the next. */
  static final double FRAME = 0.005;

  /** A leaf has a mean and a variance for each value, its speed and its acceleration. */
  private static final int PER_VALUE = 6;

  /** In frames. These are kept apart, since a film can be timed without being heard. */
  static final Reclaimable<ModelTrees> LENGTHS =
      new Reclaimable<>(() -> new ModelTrees("dur", 2 * STATES));

  static final Reclaimable<VoiceModel> SHARED = new Reclaimable<>(VoiceModel::load);

  private static VoiceModel load() {
    ByteBuffer file = ByteBuffer.wrap(SpeechData.bytes("gv-mgc.pdf"));
    float[] spread = new float[COEFFICIENTS];
    for (int i = 0; i < COEFFICIENTS; i++) {
      spread[i] = file.getFloat(Float.BYTES * (4 + 2 * i));
    }
    // A pitch's mean and variance are followed by its chances of being voiced and unvoiced.
    return new VoiceModel(
        new ModelTrees("lf0", 2 * PER_VALUE),
        new ModelTrees("mgc", PER_VALUE * COEFFICIENTS),
        new ModelTrees("str", PER_VALUE * BANDS),
        spread);
  }
}
