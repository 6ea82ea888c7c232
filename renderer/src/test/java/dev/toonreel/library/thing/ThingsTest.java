package dev.toonreel.library.thing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.library.Library;
import dev.toonreel.library.Shelf;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.story.world.Moods;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThingsTest {
  private static final String EVERYDAY =
      """
      mug cup glass bottle plate bowl fork spoon knife kettle teapot pan toaster fridge
      napkin tray sandwich pizza cookie banana carrot bread cheese egg salad soup espresso
      juice donut chocolate phone laptop tablet keyboard printer camera headphones remote
      charger television clipboard paper folder notebook pen pencil stapler envelope
      calendar briefcase backpack ruler calculator map newspaper whiteboard box bag basket
      wallet coin receipt ticket key umbrella hat coat shoe sock glasses watch ring towel
      pillow blanket toothbrush soap mirror broom bucket ladder hammer wrench shovel rope
      flashlight candle lamp clock plant guitar bicycle car suitcase trophy crown sword wand
      acorn stethoscope
      """;

  private static Thing thing(String name) {
    return Things.named(name).orElseThrow();
  }

  @Test
  void everydayNounsHavePictures() {
    assertThat(EVERYDAY.split("\\s+")).hasSize(100).allMatch(noun -> Things.find(noun).isPresent());
  }

  @ParameterizedTest
  @CsvSource({
    "Umbrella, umbrella, true",
    "☂️, umbrella, true",
    "☂, umbrella, true",
    "☕, mug, true",
    "Coffee-Cups, coffee_cup, true",
    "boxes, box, true",
    "glasses, glasses, true",
    "👍🏽, thumbs_up_medium, true",
    "thumbs_up_medium, thumbs_up_medium, true",
    "geese, goose, true",
    "claymore, sword, false",
    "cheddar, cheese_wedge, false",
    "sceptre, staff, false"
  })
  void findsByNameEmojiSynonymOrKind(String word, String id, boolean exact) {
    Things.Match match = Things.find(word).orElseThrow();
    assertThat(match.thing().id()).isEqualTo(id);
    assertThat(match.exact()).isEqualTo(exact);
  }

  @ParameterizedTest
  @CsvSource({
    "a steaming mug of tea, mug",
    "her battered old guitar, guitar",
    "a big bowl of soup, soup",
    "a wedge of cheese, cheese_wedge",
    "the box with the red key, box",
    "an ear of wheat, sheaf_of_rice",
    "a lemon slice, lemon",
    "a salad bowl, bowl",
    "the red fire engine, fire_engine"
  })
  void findsWhatAPhraseIsAbout(String phrase, String id) {
    assertThat(Things.in(phrase).orElseThrow().thing().id()).isEqualTo(id);
  }

  @Test
  void findsNothingForWhatCannotBeDrawn() {
    for (String words :
        List.of("", " ", "justice", "zzyzx", "\"", "the thought in the box", "a cookie cutter")) {
      assertThat(Things.in(words)).as(words).isEmpty();
    }
  }

  @Test
  void saysWhatAThingIsForAndWhetherItCanBeCarried() {
    assertThat(
            Stream.of("mug", "banana", "newspaper", "phone", "laptop", "pen", "hammer")
                .map(name -> thing(name).use()))
        .containsExactly(Use.values());
    assertThat(Stream.of("umbrella", "guitar", "box", "ladder").map(ThingsTest::thing))
        .allMatch(Thing::portable);
    assertThat(Stream.of("car", "tree", "elephant", "well").map(ThingsTest::thing))
        .noneMatch(Thing::portable);
  }

  @Test
  void everyNameAndTraitIsOfAThingThatIsDrawn() {
    for (String id : Things.all().keySet()) {
      Thing thing = ThingTable.thing(id);
      assertThat(thing.has("folder") || ThingTable.isEmoji(id.replace('_', '-'))).as(id).isTrue();
    }
  }

  @Test
  void aPropIsItsStatedSizeAndHeldByItsPicture() {
    List<String> ids = new ArrayList<>(Things.all().keySet());
    Collections.shuffle(ids, new Random(1));
    for (String id : ids.subList(0, 60)) {
      Thing thing = ThingTable.thing(id);
      Artwork art = thing.art();
      Rectangle2D box = art.drawing().bounds();
      assertThat(Math.max(box.getWidth(), box.getHeight()) / thing.size())
          .as(id)
          .isBetween(0.3, 1.6);
      assertThat(
              Silhouette.distance(
                  art.pivot().orElseThrow(), new Silhouette(art.drawing()).points()))
          .as(id)
          .isLessThan(0.15 * thing.size());
    }
  }

  @Test
  void aThingGetsOnlyTheFaceAndArmsThatItLacks() {
    Body cloud = thing("cloud").body();
    assertThat(cloud.moods()).containsAll(Moods.STANDARD);
    assertThat(cloud.channels().names()).containsAll(JointSet.LEGLESS.joints());
    assertThat(thing("🎃").body().moods()).containsExactly("neutral");
    assertThat(thing("🎃").body().channels().names()).contains("right hand");
    assertThat(thing("giraffe").body().channels().names()).doesNotContain("right hand");
  }

  @Test
  void aUsersPackBeatsAThingAndANearThingIsWarnedOf(@TempDir Path folder) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("props")).resolve("mug.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 7 7'><rect width='7' height='7'/></svg>");
    Library library = new Library(new Inputs(), new Shelf()).with(folder, Location.CALL);

    assertThat(library.prop("mug", Location.CALL).drawing().bounds().getWidth()).isEqualTo(7);
    assertThat(library.prop("espresso", Location.CALL).pivot()).isPresent();
    assertThat(library.inputs().diagnostics().list()).isEmpty();
    assertThat(library.prop("cheddar", Location.CALL).pivot()).isPresent();
    assertThat(library.inputs().diagnostics().list())
        .extracting(Diagnostic::code)
        .containsExactly("near-thing");
    assertThatThrownBy(() -> library.prop("umbrela", Location.CALL))
        .hasMessageContaining("did you mean \"umbrella\"");
  }

  @Test
  void aCreatureOfOurOwnSpeaksWithItsHeadAndHasNoArms() {
    Body snail = thing("snail").body();
    assertThat(snail.moods()).containsAll(Moods.STANDARD);
    assertThat(snail.channels().names()).doesNotContain("right hand");
    Posed posed =
        snail
            .rig(View.FRONT)
            .pose(new double[snail.channels().size()], new Placement(0, 0, snail.height(), false));
    // Its shell is roomier, and lies left of the middle.
    assertThat(posed.anchor(Anchor.MOUTH).getX()).isGreaterThan(40);
  }
}
