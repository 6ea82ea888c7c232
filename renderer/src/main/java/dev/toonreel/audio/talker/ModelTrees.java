package dev.toonreel.audio.talker;

import dev.toonreel.audio.english.SpeechData;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.function.UnaryOperator;

/**
 * One stream of the voice in the formats of HTS: for each state of a sound, a tree of questions
 * about the sound's context, whose leaves are means and variances in turn.
 */
final class ModelTrees {
  /** The trees' names for what a label of HTS could not hold. */
  private static final List<String> RENAMED_PHONES =
      List.of("@", "@U", "D", "I", "N", "S", "T", "U", "V", "Z", "_", "r=", "{");

  private static final int HEADER_INTS = 3;

  /** Its answers are a question's number, negated, or a leaf's; leaves count from 1. */
  private record Question(String feature, String value, int no, int yes) {}

  private final List<Map<Integer, Question>> trees = new ArrayList<>();
  private final List<float[][]> leaves = new ArrayList<>();

  /** Reads a stream whose leaves hold so many numbers. */
  ModelTrees(String stream, int width) {
    for (String line :
        new String(SpeechData.bytes("tree-" + stream + ".inf"), StandardCharsets.ISO_8859_1)
            .lines()
            .toList()) {
      if (line.equals("{")) {
        trees.add(new HashMap<>());
      } else if (line.startsWith(" ")) {
        StringTokenizer fields = new StringTokenizer(line);
        int number = Integer.parseInt(fields.nextToken());
        String[] question = fields.nextToken().split("=", 2);
        trees
            .get(trees.size() - 1)
            .put(
                number,
                new Question(
                    question[0],
                    value(question[1]),
                    answer(fields.nextToken()),
                    answer(fields.nextToken())));
      }
    }
    ByteBuffer file = ByteBuffer.wrap(SpeechData.bytes(stream + ".pdf"));
    FloatBuffer numbers = file.asFloatBuffer().position(HEADER_INTS + trees.size());
    for (int state = 0; state < trees.size(); state++) {
      float[][] models = new float[file.getInt(Integer.BYTES * (HEADER_INTS + state))][width];
      for (float[] model : models) {
        numbers.get(model);
      }
      leaves.add(models);
    }
  }

  private static String value(String written) {
    return written.startsWith("en")
        ? RENAMED_PHONES.get(Integer.parseInt(written.substring(2)))
        : written.replace("Hst", "H*").replace("Lpc", "L%").replace("cm", ",").replace("pt", ".");
  }

  /** A leaf is written as {@code "mgc_s2_17"}. */
  private static int answer(String written) {
    return Integer.parseInt(written.substring(written.lastIndexOf('_') + 1).replace("\"", ""));
  }

  float[] model(int state, UnaryOperator<String> context) {
    int node = 0;
    while (node <= 0) {
      Question question = Objects.requireNonNull(trees.get(state).get(node));
      node =
          context.apply(question.feature()).equals(question.value())
              ? question.yes()
              : question.no();
    }
    return leaves.get(state)[node - 1];
  }
}
