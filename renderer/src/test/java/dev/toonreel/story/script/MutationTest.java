package dev.toonreel.story.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.story.scene.Overrides;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MutationTest {
  private static final String SCRIPT =
      LinesTest.EXAMPLE
          + """
          Narrator: At 10:30 it was
            over.
          [Enter Cat from the left with a cake, then Noor and Biscuit jump twice]
          Cat (scared, dances for 2 seconds): Oh!
          [Cat gives it to Noor while Biscuit sleeps]
          Place: the beach
          [Everyone runs off] [wait 1.5 s]
          Noor: (off) Bye
          """;
  private static final Pattern TOKEN = Pattern.compile("\\w+|\\s+|.");
  private static final List<String> STRAYS =
      List.of(
          "",
          "0",
          "99999",
          ":",
          ",",
          ".",
          "#",
          "\n",
          "\n\n",
          "\"",
          "(",
          ")",
          "[",
          "]",
          "()",
          "${",
          "${x}",
          "${e}",
          "${$}",
          "left",
          "Left",
          "é😀",
          "- ",
          "\u00a0",
          "\u0007",
          "a/b",
          "Narrator",
          "exits",
          "faces",
          "drops",
          "stops");
  private static final Overrides VALUES =
      Overrides.NONE.withValue("x", "a: (b\n${x}").withValue("e", "");

  @Test
  void theScriptItselfIsFaultless() {
    assertThat(Scripts.check(VALUES, SCRIPT)).isEmpty();
  }

  @Property(seed = "4", tries = 200)
  void damageGivesALoadOrALocatedError(@ForAll Random random) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(SCRIPT).results().map(match -> match.group()).toList());
    List<String> words = tokens.stream().filter(token -> token.matches("\\w+")).toList();
    for (int edits = 1 + random.nextInt(8); edits > 0; edits--) {
      int at = random.nextInt(tokens.size());
      String other =
          random.nextBoolean()
              ? STRAYS.get(random.nextInt(STRAYS.size()))
              : words.get(random.nextInt(words.size()));
      tokens.set(at, tokens.get(at).equals(" ") ? " " + other + " " : other);
    }
    String damaged = String.join("", tokens);
    List<Diagnostic> found = Scripts.check(VALUES, damaged);
    assertThat(found)
        .as(damaged)
        .allMatch(each -> each.file().equals("story.txt") && each.line() > 0 && each.column() > 0);
    // Any other error would speak of a scene that the author never wrote.
    assertThat(found)
        .as(damaged)
        .filteredOn(Diagnostic::isError)
        .extracting(Diagnostic::code)
        .isSubsetOf("missing-file", "unfilled-name", "bad-name", "limit");
  }
}
