package dev.toonreel.story.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.InputException;
import dev.toonreel.story.screenplay.Screenplay;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LayoutProperties {
  private static final List<String> NAMES = List.of("Mara", "Old Tom", "Zoë", "Dr. Wu");
  private static final List<String> LINES =
      List.of(
          "Where are you going?",
          "I left it on the bus.",
          "No.",
          "Meet me at 10:30, please.",
          "You said: never again!");
  private static final List<String> STRAYS =
      List.of(
          "*", "**", "(", ")", "[", "]", "\"", ":", "|", "\n", "\n\n", "- ", "#", "${x}", "^", "@",
          ">", "0:01 ", "Cast:", "Scene 1", "😀", "'", ".");

  private static final List<String> MIXED =
      List.of(
          "Mara: Have you seen the @?",
          "**Tom** (sadly): I lost my @.",
          "MARA\nBring me the @!",
          "TOM. I shall fetch the @.",
          "mara - wheres the @",
          "[Mara picks up the @]",
          "*Tom drops the @*",
          "Tom looks at the big @.",
          "Scene 2: the old @",
          "## The lost @",
          "INT. HOUSE OF @",
          "SFX: a loud @",
          "Length: about a @",
          "Hook:\n[Point at the @]",
          "Slide: The @",
          "- a point about the @",
          "\"Where is the @?\" asked Mara.",
          "[00:12] Tom: It's my @.",
          "Visual:\nA shelf with a @.",
          "On screen: Buy a @",
          "Let me know if you want a @!");

  /** How each layout prints a name, a name in capitals, a minute and a line. */
  private static final List<String> PRINTS =
      List.of(
          "%1$s: %4$s\n",
          "%3$d. %1$s - %4$s\n",
          "**%1$s** (calmly): \"%4$s\"\n\n",
          "%2$s\n(calmly)\n%4$s\n\n",
          "%2$s. %4$s\n",
          "%1$s  %3$d:05\n%4$s\n\n",
          "%3$d\n00:%3$02d:01,000 --> 00:%3$02d:03,000\n%2$s: %4$s\n\n",
          "00:%3$02d:01.000 --> 00:%3$02d:03.000\n<v %1$s>%4$s\n\n",
          "“%4$s” said %1$s.\n\n");

  @Property(seed = "14", tries = 25)
  void aScriptReadsTheSameInEveryLayout(@ForAll Random random) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    int cast = 2 + random.nextInt(3);
    List<String> lines =
        random.ints(2L * cast + random.nextInt(6), 0, LINES.size()).mapToObj(LINES::get).toList();
    List<String> expected =
        IntStream.range(0, lines.size())
            .mapToObj(i -> names.get(i % cast) + ": " + lines.get(i))
            .toList();
    for (String print : PRINTS) {
      String text =
          IntStream.range(0, lines.size())
              .mapToObj(
                  i ->
                      String.format(
                          Locale.ROOT,
                          print,
                          names.get(i % cast),
                          names.get(i % cast).toUpperCase(Locale.ROOT),
                          i + 1,
                          lines.get(i)))
              .collect(Collectors.joining());
      assertThat(
              LayoutsTest.read("a.txt", text)
                  .all(Screenplay.Speech.class)
                  .map(speech -> speech.who().get(0).name() + ": " + speech.text().text()))
          .as(text)
          .containsExactlyElementsOf(expected);
    }
  }

  /** Each line has a word of its own, and may be taken for anything, but never dropped. */
  @Property(seed = "14", tries = 150)
  void noLineOfAMixedScriptIsLost(@ForAll Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 3 + random.nextInt(12); i > 0; i--) {
      text.append(
              MIXED
                  .get(random.nextInt(MIXED.size()))
                  .replace("@", "zork " + (char) ('a' + i) + "x"))
          .append(random.nextBoolean() ? "\n" : "\n\n");
    }
    Screenplay play = LayoutsTest.read(random.nextBoolean() ? "a.txt" : "a.md", text.toString());
    assertThat(LayoutsTest.unread(play, text.toString()))
        .as(text.toString())
        .noneMatch(line -> line.contains("zork"));
  }

  @Property(seed = "14", tries = 200)
  void damageGivesAReadingOrALocatedError(@ForAll Random random) throws IOException {
    List<LayoutsTest.Sample> samples = LayoutsTest.samples();
    LayoutsTest.Sample sample = samples.get(random.nextInt(samples.size()));
    StringBuilder text = new StringBuilder(sample.text());
    for (int edits = random.nextInt(12); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(6), STRAYS.get(random.nextInt(STRAYS.size())));
    }
    try {
      assertThat(LayoutsTest.read(sample.file(), text.toString()).all(Screenplay.Speech.class))
          .allMatch(speech -> !speech.who().isEmpty());
    } catch (InputException e) {
      assertThat(e.diagnostics()).allMatch(fault -> fault.line() > 0);
    }
  }
}
