package dev.toonreel.story.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Size;
import dev.toonreel.tools.Studio;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneStyleTest {
  @TempDir Path folder;

  private Scene load(Studio studio, String yaml) throws IOException {
    return studio.load(Files.writeString(folder.resolve("scene.yaml"), yaml)).performance().scene();
  }

  private void style(String file, String yaml) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), yaml);
  }

  @Test
  void theCallerBeatsTheSceneWhichBeatsItsStyle() throws IOException {
    assertThat(load(new Studio(), "style: short").size()).isEqualTo(new Size(1080, 1920));
    assertThat(load(new Studio(), "style: short\nsize: 720p").size())
        .isEqualTo(new Size(1280, 720));
    Studio asked = new Studio().with(Overrides.NONE.withStyle("classic"));
    assertThat(load(asked, "style: short").size()).isEqualTo(new Size(1920, 1080));
    assertThat(load(asked, "style: short").speech()).isEqualTo(Scene.SpeechStyle.BUBBLES);
  }

  @Test
  void aUsersStyleExtendsAnotherAndNamesFilesBesideItself() throws IOException {
    style("brand/acme.style.yaml", "extends: short\nfps: 24\nplace: wall.svg");
    style(
        "brand/wall.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9z'/></svg>");
    for (String yaml : List.of("style: brand/acme.style.yaml", "packs: brand\nstyle: Acme")) {
      Scene scene = load(new Studio(), yaml);
      assertThat(scene.size()).isEqualTo(new Size(1080, 1920));
      assertThat(scene.rate()).isEqualTo(new FrameRate(24, 1));
      assertThat(scene.place().id()).isEqualTo("wall.svg");
    }
  }

  @Test
  void aUsersStyleMayReplaceAndExtendABuiltInOne() throws IOException {
    style("mine/short.style.yaml", "extends: short\nfps: 12");
    Scene scene = load(new Studio(), "packs: mine\nstyle: short");
    assertThat(scene.size()).isEqualTo(new Size(1080, 1920));
    assertThat(scene.rate()).isEqualTo(new FrameRate(12, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "extends: b.style.yaml | style-cycle",
        "cast: {} | unknown-key",
        "extends: stroy | unknown-style",
        "speech: loud | unknown-speech-style"
      })
  void aFaultIsReportedInTheStylesOwnFile(String yaml, String code) throws IOException {
    style("a.style.yaml", yaml);
    style("b.style.yaml", "extends: a.style.yaml");
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> load(new Studio(), "style: a.style.yaml"))
        .satisfies(
            fault ->
                assertThat(fault.diagnostics())
                    .singleElement()
                    .satisfies(
                        each -> {
                          assertThat(each.code()).isEqualTo(code);
                          assertThat(each.file()).endsWith(".style.yaml");
                        }));
  }

  @Test
  void theManualsReferenceIsWhatTheTablesSay() throws IOException {
    Path page = Path.of("../docs/reference.md");
    if (Boolean.getBoolean("rewrite")) {
      Files.writeString(page, SceneManual.reference());
    }
    assertThat(page)
        .as("run the tests with -Drewrite=true to write it again")
        .hasContent(SceneManual.reference());
  }

  @Test
  void aKitExtendsItsNeighbourByNameAndTakesAColourWithoutItsHash() throws IOException {
    style("brand/base.style.yaml", "extends: short\npalette: {accent: FF0066, text: 002200}");
    style("brand/reel.style.yaml", "extends: base");
    SceneGraphics.Brand palette =
        load(new Studio(), "style: brand/reel.style.yaml").graphics().palette();
    assertThat(palette.accent()).isEqualTo(new Color(0xff0066));
    assertThat(palette.text()).isEqualTo(new Color(0x002200));
  }

  @Test
  void aLogoLosesItsClearMargins() throws IOException {
    BufferedImage image = new BufferedImage(128, 128, BufferedImage.TYPE_INT_ARGB);
    image.createGraphics().fillRect(24, 54, 80, 20);
    ImageIO.write(image, "png", folder.resolve("logo.png").toFile());
    Rectangle2D box = load(new Studio(), "logo: logo.png").graphics().logo().image().bounds();
    assertThat(box.getWidth() / box.getHeight())
        .isCloseTo(4, org.assertj.core.data.Offset.offset(0.2));
  }
}
