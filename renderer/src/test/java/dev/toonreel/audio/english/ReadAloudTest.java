package dev.toonreel.audio.english;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.audio.lips.Phone;
import dev.toonreel.audio.talker.Recital;
import dev.toonreel.audio.talker.VoiceColour;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadAloudTest {
  private static String said(String text, Respellings respellings) {
    return ReadAloud.english(text, respellings).stream()
        .map(
            word ->
                word.spelling().toLowerCase(Locale.ROOT)
                    + switch (word.after()) {
                      case NONE, WORD -> "";
                      case COMMA -> ",";
                      case STOP -> ".";
                      case QUESTION -> "?";
                      case EXCLAMATION -> "!";
                    })
        .collect(Collectors.joining(" "));
  }

  private static String sounds(String text, int word) {
    return ReadAloud.english(text, Respellings.NONE).get(word).sounds().phones().stream()
        .map(Phone::name)
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      $4.50 or £1 | four dollars and fifty cents or one pound.
      Henry VIII in World War II | henry the eighth in world war two.
      Room 904, 21st of Jan | room nine oh four, twenty first of january.
      4K or 1080p at 16:9 | four k or ten eighty p at sixteen to nine.
      50p or 5¢ w/ tax | fifty pence or five cents with tax.
      3 x 4 gets 4.5/5 | three times four gets four point five out of five.
      Dial 112 | dial one one two.
      €0.99 | ninety nine cents.
      $2.5 million, $5k | two point five million dollars, five thousand dollars.
      1,250,003 | one million two hundred fifty thousand three.
      30% of 3.14 | thirty percent of three point one four.
      at 3:30 p.m. on March 3, 2024 | at three thirty p m on march third, twenty twenty four.
      By 9am. Or 12:00 or 7:05 | by nine a m. or twelve o'clock or seven oh five.
      2001-09-05 | september fifth two thousand one.
      the 21st, in the 1990s | the twenty first, in the nineteen nineties.
      5-10 km at -4°C | five to ten kilometers at minus four degrees celsius.
      1 kg and 1 1/2 cups | one kilogram and one and a half cups.
      Call 555-0134 | call five five five zero one three four.
      Dr. Lee, Mrs. Ode | doctor lee, missus ode.
      to Baker St. Then St. Louis | to baker street. then saint louis.
      No. 5 is late, in room No. 5 | no. five is late, in room number five.
      I don’t know, e.g. why | i don't know, for example why.
      https://www.example.com/help | example dot com slash help.
      Mail bo@firm.org! | mail bo at firm dot org!
      Great 😀 :) R&D | great r and d.
      Wait... what?! | wait, what?
      """)
  void textIsReadAsAPersonWould(String typed, String expected) {
    assertThat(said(typed, Respellings.NONE)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Ask IT now | 1 | AY T IY
      Just STOP IT NOW | 2 | IH T
      two PDFs | 1 | P IY D IY EH F S
      at NASA | 1 | N AE S AX
      I can’t | 1 | K AE N T
      We will read it | 2 | R IY D
      We have read it | 2 | R EH D
      Please close it | 1 | K L OW Z
      So close | 1 | K L OW S
      the apple | 0 | DH IY
      Plan A works | 1 | EY
      Zog's hat | 0 | Z AA G Z
      Nooo | 0 | N OW
      """)
  void wordsSoundAsTheirUseAsks(String typed, int word, String expected) {
    assertThat(sounds(typed, word)).isEqualTo(expected);
  }

  @Test
  void aRespellingTakesWholeWordsInAnyCase() {
    Respellings names =
        new Respellings(Map.of("Nguyen", "win", "San Jose", "san ho-ZAY", "C++", "see plus plus"));
    assertThat(said("NGUYEN's in San Jose, not Nguyens", names))
        .isEqualTo("win's in san ho zay, not nguyens.");
    assertThat(names.applyTo("nguyen likes C++.")).isEqualTo("win likes see plus plus.");
  }

  @Test
  void capitalsAndStarsStressAWordMost() {
    assertThat(ReadAloud.english("I did NOT take the *red* one", Respellings.NONE))
        .filteredOn(word -> word.stress() == 1)
        .extracting(SpokenWord::spelling)
        .containsExactly("NOT", "red");
  }

  @Property(tries = 400, seed = "1")
  void anyTextGivesSoundsInTheOrderOfItsWords(
      @ForAll
          @StringLength(max = 40)
          @Chars({
            'a', 's', 't', 'm', 'A', 'S', 'D', 'r', '0', '1', '2', '9', ' ', '.', ',', ':', '/',
            '-', '$', '%', '\'', '?', '@', 'é', '語', '½', '\u0301', '\ud83d', '\n'
          })
          String text) {
    List<SpokenWord> words = ReadAloud.english(text, Respellings.NONE);
    assertThat(words).allSatisfy(word -> assertThat(word.sounds().phones()).isNotEmpty());
    assertThat(words.stream().map(SpokenWord::typed).filter(typed -> typed >= 0).toList())
        .isSorted();
    assertThat(new Recital(words, new VoiceColour(190, 1, 1, 1, 0, 0, 0, 0, 0)).sounds())
        .hasSize(words.stream().mapToInt(word -> word.sounds().phones().size()).sum());
  }
}
