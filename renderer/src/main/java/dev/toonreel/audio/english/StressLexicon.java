package dev.toonreel.audio.english;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * MaryTTS's lexicon, which knows the first stressed syllable of a word. It is a transducer: runs of
 * arcs, each with some letters to match, some symbols to write and the run to go on with.
 */
final class StressLexicon {
  private static final int TARGET_BITS = 20;

  private final int[] arcs;

  /** For each label, its letters and then its symbols. Label 0 ends a word. */
  private final String[] labels;

  StressLexicon() {
    ByteBuffer file = ByteBuffer.wrap(SpeechData.bytes("cmudict.fst"));
    // The name of an encoding and two widths come first.
    file.position(file.getInt(0) + 3 * Integer.BYTES);
    arcs = new int[file.getInt()];
    file.asIntBuffer().get(arcs);
    file.position(file.position() + Integer.BYTES * arcs.length);
    labels = new String[2 * file.getInt()];
    int pool = file.position() + Short.BYTES * labels.length;
    String strings =
        new String(file.array(), pool, file.limit() - pool, StandardCharsets.ISO_8859_1);
    for (int i = 0; i < labels.length; i++) {
      int start = file.getShort();
      labels[i] = strings.substring(start, strings.indexOf(0, start));
    }
  }

  List<Pronunciation> lookUp(String word) {
    List<Pronunciation> found = new ArrayList<>();
    follow(0, word, "", found);
    return found;
  }

  private void follow(int run, String letters, String symbols, List<Pronunciation> found) {
    // The last arc of a run has its top bit set.
    for (int i = run; i == run || arcs[i - 1] >= 0; i++) {
      int label = (arcs[i] & Integer.MAX_VALUE) >> TARGET_BITS;
      if (label == 0 && letters.isEmpty()) {
        found.add(Pronunciation.sampa(symbols));
      } else if (label != 0 && letters.startsWith(labels[2 * label])) {
        follow(
            arcs[i] & ((1 << TARGET_BITS) - 1),
            letters.substring(labels[2 * label].length()),
            symbols + labels[2 * label + 1],
            found);
      }
    }
  }
}
