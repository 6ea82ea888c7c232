package dev.toonreel.audio.english;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Guesses how an unknown word sounds, by MaryTTS's tree of questions about each letter's
 * neighbours.
 */
final class SpellingRules {
  private static final int NEIGHBOURS = 3;
  private static final int HEADER_BYTES = 12;
  private static final int ASKS_WHICH = 3;

  /**
   * A question about the letter at one place.
   *
   * @param letter the one that leads to the first answer and not the second; -1 if each has its own
   * @param answers a question as a negative number, or a leaf as a positive one, both counted from
   *     1
   */
  private record Question(int place, int letter, List<Integer> answers) {}

  private final List<List<String>> alphabets = new ArrayList<>();
  private final List<Question> questions = new ArrayList<>();
  private final List<String> leaves = new ArrayList<>(List.of(""));

  SpellingRules() {
    try {
      read(new DataInputStream(new ByteArrayInputStream(SpeechData.bytes("cmudict.lts"))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read(DataInputStream in) throws IOException {
    in.skipNBytes(HEADER_BYTES);
    in.skipNBytes(in.readShort());
    for (int places = in.readInt(); places > 0; places--) {
      alphabets.add(values(in, false));
    }
    in.skipNBytes(Integer.BYTES);
    List<String> sounds = values(in, true);
    in.skipNBytes(Integer.BYTES);
    for (int count = in.readInt(); count > 0; count--) {
      int place = in.readInt();
      boolean which = in.readInt() == ASKS_WHICH;
      int number = in.readInt();
      List<Integer> answers = new ArrayList<>();
      while (answers.size() < (which ? number : 2)) {
        answers.add(in.readInt());
      }
      questions.add(new Question(place, which ? -1 : number, answers));
    }
    for (int count = in.readInt(); count > 0; count--) {
      in.skipNBytes(Integer.BYTES);
      NavigableMap<Float, String> byChance = new TreeMap<>();
      for (int choices = in.readInt(); choices > 0; choices--) {
        String sound = sounds.get(in.readInt());
        byChance.putIfAbsent(in.readFloat(), sound);
      }
      leaves.add(byChance.isEmpty() ? "" : byChance.lastEntry().getValue().replace("'", ""));
    }
  }

  private static List<String> values(DataInputStream in, boolean many) throws IOException {
    in.skipNBytes(Float.BYTES);
    in.skipNBytes(in.readShort());
    List<String> values = new ArrayList<>();
    for (int count = many ? in.readShort() : in.readUnsignedByte(); count > 0; count--) {
      values.add(in.readUTF());
    }
    return values;
  }

  /** Takes letters from a to z. */
  Pronunciation guess(String word) {
    StringJoiner symbols = new StringJoiner(" ");
    for (int i = 0; i < word.length(); i++) {
      int node = -1;
      while (node < 0) {
        Question question = questions.get(-node - 1);
        int at = i - NEIGHBOURS + question.place();
        int letter =
            alphabets
                .get(question.place())
                .indexOf(at < 0 || at >= word.length() ? "null" : word.substring(at, at + 1));
        node =
            question
                .answers()
                .get(question.letter() < 0 ? letter : letter == question.letter() ? 0 : 1);
      }
      symbols.add(leaves.get(node));
    }
    return Pronunciation.sampa(symbols.toString());
  }
}
