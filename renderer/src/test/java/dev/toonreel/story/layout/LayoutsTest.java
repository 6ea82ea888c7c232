package dev.toonreel.story.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Variables;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Reads model-written scripts that carry their expectations: each starts with {@code === FILE
 * LAYOUT}, and what is said stands between {@code ‹Speaker|} and {@code ›}, with {@code *} for
 * several speakers.
 */
class LayoutsTest {
  private static final Pattern SAID = Pattern.compile("‹([^|]+)\\|([^›]*)›");
  private static final Pattern HEAD = Pattern.compile("=== (\\S+) (\\S+)\n");

  record Sample(String file, String layout, String marked) {
    String text() {
      return SAID.matcher(marked).replaceAll("$2");
    }

    @Override
    public String toString() {
      return file;
    }
  }

  static List<Sample> samples() throws IOException {
    Path file =
        Path.of(
            System.getProperty(
                "scripts", "src/test/resources/dev/toonreel/story/layout/scripts.txt"));
    List<Sample> samples = new ArrayList<>();
    for (String part : Files.readString(file).split("(?m)^(?==== \\S)", -1)) {
      Matcher head = HEAD.matcher(part);
      assertThat(head.lookingAt()).isTrue();
      samples.add(new Sample(head.group(1), head.group(2), part.substring(head.end())));
    }
    return samples;
  }

  static Screenplay read(String file, String text) {
    Diagnostics diagnostics = new Diagnostics();
    Page page =
        new Page(
            SourceText.of(file, text), new Variables(List.of(Map.of("x", "a: (b"))), diagnostics);
    return Layouts.refine(
        Layouts.read(page, null, new Vocabulary(Scenes.STUDIO.library()), diagnostics), false);
  }

  /** Returns each turn as "speaker: words", without case or punctuation. */
  static List<String> turns(Screenplay play) {
    List<String> turns = new ArrayList<>();
    play.all(Speech.class)
        .forEach(
            speech ->
                add(
                    turns,
                    speech.who().size() > 1 ? "*" : speech.who().get(0).name(),
                    speech.text().text()));
    return turns;
  }

  private static void add(List<String> turns, String who, String text) {
    String words =
        text.replaceAll("</?\\w+>|\\(https[^)]*\\)", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{N}]+", " ")
            .strip();
    if (!words.isEmpty()
        && !turns.isEmpty()
        && turns.get(turns.size() - 1).startsWith(who + ": ")) {
      turns.set(turns.size() - 1, turns.get(turns.size() - 1) + " " + words);
    } else if (!words.isEmpty()) {
      turns.add(who + ": " + words);
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void eachLineGoesToItsSpeaker(Sample sample) {
    Screenplay play = read(sample.file(), sample.text());
    List<String> expected = new ArrayList<>();
    SAID.matcher(sample.marked())
        .results()
        .forEach(said -> add(expected, fullName(play, said.group(1)), said.group(2)));
    List<String> found = turns(play);
    int same =
        (int)
            IntStream.range(0, Math.min(found.size(), expected.size()))
                .takeWhile(i -> found.get(i).equals(expected.get(i)))
                .count();
    assertThat(found.stream().skip(same).findFirst())
        .as(sample.file())
        .isEqualTo(expected.stream().skip(same).findFirst());
    assertThat(play.layout().id()).as(sample.file()).isEqualTo(sample.layout());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void theWayItIsSavedMakesNoDifference(Sample sample) {
    assertThat(turns(read(sample.file(), "\ufeff" + sample.text().replace("\n", " \r\n"))))
        .isEqualTo(turns(read(sample.file(), sample.text())));
  }

  private static String fullName(Screenplay play, String name) {
    List<String> names =
        play.cast().all().stream()
            .map(Persona::name)
            .filter(each -> (" " + Words.key(each) + " ").contains(" " + Words.key(name) + " "))
            .toList();
    return names.size() == 1 ? names.get(0) : name;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyLineWithWordsIsInTheReading(Sample sample) {
    // Names, cue numbers and the headings of cast lists stand for themselves.
    assertThat(unread(read(sample.file(), sample.text()), sample.text()))
        .allMatch(
            line ->
                Pattern.compile("\\p{L}{2,}")
                            .matcher(line.replaceAll("\\(.*\\)|Today at .*|From | to Everyone", ""))
                            .results()
                            .count()
                        <= 3
                    || line.matches("(?i).*persons.*|(cast|ppl|person\\w+|attendees) ?:.*"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ana: ¿Qué tal? (How are you?)\nBo: Bien. (I'm fine.)\nSFX: bell\nLevel: A1",
        "**Ana:** ¿Qué tal?\n*How are you?*\n\n**Bo:** Bien.\n*I'm fine.*",
        "Ana: ¿Qué tal?\nEN: How are you?\nBo: Bien.\nEN: I'm fine."
      })
  void aLessonsTranslationsAreShownAndNotSaid(String lesson) {
    Screenplay play = read("a.txt", lesson);
    assertThat(turns(play)).containsExactly("Ana: qué tal", "Bo: bien");
    assertThat(cues(play, Header.TRANSLATION)).containsExactly("How are you?", "I'm fine.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Slide: Plan", "[Slide: Plan]"})
  void everyItemUnderASlideIsABullet(String slide) {
    Screenplay play =
        read("a.txt", "Mara: Hi.\n" + slide + "\n- two\n- Cost: $5\n- All\nMara: Bye.");
    assertThat(cues(play, Header.BULLET)).containsExactly("two", "Cost: $5", "All");
  }

  private static Stream<String> cues(Screenplay play, Header header) {
    return play.all(Screenplay.Cue.class)
        .filter(cue -> cue.header() == header)
        .map(cue -> cue.value().text());
  }

  /** Returns the lines of a script that no part of its reading comes from. */
  static List<String> unread(Screenplay play, String script) {
    List<Span> spans = new ArrayList<>();
    Set<Integer> lines = new HashSet<>();
    play.all(Screenplay.Heading.class).forEach(heading -> spans.add(heading.words()));
    play.all(Screenplay.Direction.class).forEach(direction -> spans.add(direction.words()));
    play.all(Screenplay.Note.class).forEach(note -> spans.add(note.words()));
    play.all(Screenplay.Cue.class).forEach(cue -> spans.add(cue.label().through(cue.value())));
    play.all(Speech.class)
        .forEach(
            speech -> {
              spans.add(speech.text());
              spans.addAll(speech.brackets());
            });
    play.cast()
        .all()
        .forEach(
            who -> {
              lines.add(who.at().line());
              spans.addAll(play.cast().description(who));
            });
    spans.forEach(
        span ->
            IntStream.rangeClosed(span.at().line(), span.none().at().line()).forEach(lines::add));
    List<String> text = script.lines().toList();
    return IntStream.range(0, text.size())
        .filter(i -> !lines.contains(i + 1))
        .mapToObj(text::get)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"a.md, '**Ada:** '", "a.vtt, 'WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ada>'"})
  void aCharacterReferenceIsItsCharacter(String file, String opening) {
    assertThat(
            read(
                    file,
                    opening
                        + "It&#39;s R&amp;D&nbsp;at the caf&eacute;, 1 &lt; 2&lrm; &amp;lt; &nope;")
                .elements())
        .filteredOn(Screenplay.Speech.class::isInstance)
        .singleElement()
        .satisfies(
            line ->
                assertThat(((Screenplay.Speech) line).text().text())
                    .isEqualTo("It's R&D at the café, 1 < 2 &lt; &nope;"));
  }

  @Test
  void aBreakTagPartsWords() {
    assertThat(read("a.md", "**Ada:** Hello<br>there <br/> you").elements())
        .filteredOn(Screenplay.Speech.class::isInstance)
        .extracting(line -> ((Screenplay.Speech) line).text().text())
        .containsExactly("Hello there you");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
  "It is mine," said Fox. | It is mine.
  "It is mine," said Fox, "all mine." | It is mine, / all mine.
  "Mine!" he cried, and he laughed. | Mine! / He laughed.
  "Mine," said the fox, and ran off. | Mine. / The fox ran off.
  """)
  void aStoryIsToldInWholeSentences(String paragraph, String said) {
    Screenplay play = read("a.txt", "Fox found a pie in the wood.\n\n" + paragraph);
    assertThat(play.all(Speech.class).skip(1).map(speech -> speech.text().text()))
        .containsExactly(said.split(" / "));
  }

  @Test
  void aMoralOrAStepInTheScriptIsShownButATipAfterItIsNot() {
    Screenplay play =
        read(
            "a.md",
            "**Ana:** Hi.\n\nStep 1: Stop.\n\n**Bo:** Bye.\n\nMoral: Look first.\n\n---\n\nTip: keep it light.");
    assertThat(cues(play, Header.BANNER)).containsExactly("Step 1: Stop.", "Look first.");
  }

  @Test
  void wordsToBeShownComeWithTheLineThatTheyEnd() {
    assertThat(
            read("a.txt", "Setting: a shed\nAna: Check the feet. [TEXT: Inspect it]\nBo: Done.")
                .elements())
        .map(element -> element.getClass().getSimpleName())
        .containsExactly("Heading", "Cue", "Speech", "Speech");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Chorus: Keep out.\nAda: Why?",
        "Player 1: not today\nBoss: It is raining.",
        "Common sense: Keep out.\nAda: Why?",
        "Ada: Why?\nAda: No.\nBuzz: Two plus two = four."
      })
  void aScriptOfNamesAndWordsStaysPlain(String script) {
    assertThat(read("a.txt", script).layout().id()).isEqualTo("plain");
  }
}
