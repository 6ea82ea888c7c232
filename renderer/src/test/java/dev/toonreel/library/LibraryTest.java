package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.Toonreel;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
  private static final String NOD = "when it starts\n  glide head 10 over 0.7 s\n";
  private static final String SQUARE =
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><rect width='10' height='10'/></svg>";

  @TempDir Path folder;

  private Library library() {
    return new Library(new Inputs(), new Shelf()).with(folder, Location.CALL);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({
    "cycle_jump, FOURS, cycle_jump_fours",
    "Cycle-Jump, TWOS, cycle_jump",
    "c4c:beh:hold, FOURS, sway",
    "c4c:beh:cycle_jump_fours, TWOS, cycle_jump_fours"
  })
  void namesAliasesAndVariantsResolve(String name, JointSet set, String id) {
    assertThat(library().move(name, set, Location.CALL).id()).isEqualTo(id);
  }

  @Test
  void aUsersPackBeatsABuiltInOneAndItsVariants() throws IOException {
    write("moves/cycle_jump.move", NOD);
    write("sway.move", NOD);
    assertThat(MoveFiles.text(library().move("cycle_jump", JointSet.FOURS, Location.CALL)))
        .isEqualTo(NOD);
    assertThat(MoveFiles.text(library().move("c4c:beh:hold", JointSet.TWOS, Location.CALL)))
        .isEqualTo(NOD);
  }

  @Test
  void aFolderIsSortedIntoKinds() throws IOException {
    write("robot.svg", SQUARE);
    write("props/box.svg", SQUARE);
    write("places/night.svg", SQUARE);
    write("bodies/elf/body.json", "{\"views\": {\"front\": \"front.svg\"}}");
    write("bodies/elf/front.svg", SQUARE);
    write("any name.json", "{\"id\": \"agree\", \"scripts\": []}");
    write("scene.json", "{\"cast\": {}}");
    Library library = library();
    assertThat(
            Stream.of(Kind.values())
                .flatMap(kind -> library.packs(kind).stream())
                .filter(pack -> !pack.builtIn()))
        .extracting(pack -> pack.kind().word() + " " + pack.id())
        .containsExactly("move agree", "body elf", "body robot", "place night", "prop box");
  }

  @Test
  void aBrokenPackIsExplainedToWhoeverAsksForIt() throws IOException {
    write("agree.json", "{\"scripts\": [");
    assertThatThrownBy(() -> library().move("agree", Location.CALL))
        .hasMessageContaining("agree.json:1:")
        .hasMessageContaining("broken JSON");
  }

  @Test
  void theShelfSharesAFileUntilItChanges() throws IOException {
    Shelf shelf = new Shelf();
    Path file = write("nod.move", NOD);
    Function<Inputs, Move> read =
        inputs -> new Library(inputs, shelf).move(file.toString(), Location.CALL);
    Move first = read.apply(new Inputs());
    Inputs second = new Inputs();
    assertThat(read.apply(second)).isSameAs(first);
    assertThat(second.files()).contains(file);
    write("nod.move", NOD.replace("10", "-20"));
    assertThat(MoveFiles.text(read.apply(new Inputs()))).contains("-20");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "place: ../out/a.svg",
        "place: link.svg",
        "place: ../missing.svg",
        "packs: ../out",
        "music: ../out/a.svg",
        "fonts: ../out/a.svg",
        "cast: {a: {body: ../out/a.svg}}",
        "cast: {a: {idle: ../out/a.move}}",
        "props: {a: {image: link.svg}}"
      })
  void theRootConfinesEveryFileThatASceneNames(String line) throws IOException {
    Path outside = write("out/a.svg", SQUARE);
    write("out/a.move", NOD);
    Path scene = write("in/scene.yaml", line);
    Files.createSymbolicLink(folder.resolve("in/link.svg"), outside);
    assertThat(new Toonreel().withRoot(folder.resolve("in")).check(scene))
        .extracting(Diagnostic::code)
        .containsExactly("outside-root");
  }

  @Test
  void theRootAllowsWhatIsInsideAndWhatIsBuiltIn() throws IOException {
    write("in/art/a.svg", SQUARE);
    Path scene = write("in/scenes/scene.yaml", "place: ../art/a.svg\ncast: {a: dog}");
    assertThat(new Toonreel().withRoot(folder.resolve("in")).check(scene)).isEmpty();
  }

  @Test
  void aPictureCoversTheStageFromTheBottomCentre() throws IOException {
    Path picture = write("a.svg", SQUARE);
    Placed placed =
        library().place(picture.toString(), Location.CALL, Size.DEFAULT).scenery().get(0).picture();
    assertThat(placed.transform().createTransformedShape(placed.drawing().bounds()).getBounds2D())
        .isEqualTo(new Rectangle2D.Double(0, -840, 1920, 1920));
  }

  @Test
  void aUsersAliasBeatsANewBuiltInMoveButNotOneOfRelease1() throws IOException {
    write("mine.move", NOD);
    write("mine.about.yaml", "aliases: [stretch, twirl, nod]");
    assertThat(
            Stream.of("stretch", "twirl", "nod", "sigh")
                .map(name -> library().move(name, JointSet.FOURS, Location.CALL).id()))
        .containsExactly("mine", "mine", "nod_fours", "sigh");
  }
}
