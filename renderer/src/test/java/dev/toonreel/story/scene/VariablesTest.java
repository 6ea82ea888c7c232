package dev.toonreel.story.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.Studio;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VariablesTest {
  private static String caption(String yaml, Overrides overrides) {
    return Scenes.load(Scenes.STUDIO.with(overrides), yaml).performance().lines().get(0).text();
  }

  @Test
  void theCallBeatsTheRowWhichBeatsVars() {
    Overrides overrides =
        Overrides.NONE.withValue("a", "set").withRow(Map.of("a", "row", "B", "row"));
    assertThat(
            caption(
                "vars: {a: var, b: var, c: 007}\nscript: [{caption: '${a} ${b} ${c}'}]", overrides))
        .isEqualTo("set row 007");
  }

  @Test
  void aMistypedNameDoesNotLeaveTheDefaultInSilence() {
    Studio studio =
        Scenes.STUDIO.with(Overrides.NONE.withValue("nmae", "Ada").withValue("colour", "red"));
    assertThat(Scenes.load(studio, "vars: {name: you}\ntitle: ${name}").warnings())
        .extracting(Diagnostic::fix)
        .containsExactly("did you mean name?");
  }

  @Test
  void onlyANameInBracesIsSpecial() {
    assertThat(
            caption(
                "vars: {price: 1.50}\nscript: [{caption: '$5 $${price} ${$}{price} $$ $'}]",
                Overrides.NONE))
        .isEqualTo("$5 $1.50 ${price} $$ $");
  }

  @Test
  void aValueNeitherChangesStructureNorIsScannedAgain() {
    String value = "x'}, {wait: 9}] # ${other} $1 \\";
    assertThat(caption("script: [{caption: '${v}'}]", Overrides.NONE.withValue("v", value)))
        .isEqualTo(value);
  }

  @Test
  void filledTextBecomesANumberWhereOneIsExpected() {
    assertThat(Scenes.load("vars: {t: 2}\nscript:\n  - wait: ${t}.5").performance().duration())
        .isEqualTo(2.5);
  }
}
