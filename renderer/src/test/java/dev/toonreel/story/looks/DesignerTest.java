package dev.toonreel.story.looks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.library.Library;
import dev.toonreel.library.Role;
import dev.toonreel.library.Shelf;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import java.awt.Color;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesignerTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());

  private static Look design(Designer designer, String name, String words) {
    return designer
        .design(
            new Designer.Brief(name, words, "", Optional.empty(), Optional.empty(), Location.CALL))
        .look();
  }

  private static Look alone(String name, String words) {
    return design(new Designer(LIBRARY), name, Objects.requireNonNullElse(words, ""));
  }

  private static List<String> wears(Look look) {
    return look.wears().stream().map(WardrobeItem::id).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Sam | a woman in her 40s | woman
      Sam | a nurse in his 20s | man
      Mrs. Jordan | | woman
      Don Ramiro | | man
      Lucía | | woman
      Anna | he fixes lifts | man
      Zuri | 10, pajamas | girl
      Leo | a six-year-old | boy
      Tom | her brother | man
      Otto | the owl | owl
      Papa Bear | | bear
      Bunny 2 | | rabbit
      Pip | a small, cheerful blue robot | robot
      Cat Lady | | woman
      Megan Fox | | woman
      Tom | a dog walker | man
      Mia | a girl with a dog | girl
      Eve | a night owl | woman
      Rocky       | a skunk                      | badger
      Tim         | a cheerful orange            | tangerine
      Tim         | a man in orange              | man
      Tim         | a wise raven                 | crow
      Sam         | a delivery guy               | man
      Sam         | Santa Claus                  | man
      Tim         | a giant turnip               | turnip
      Tim         | a grumpy rock                | rock
      Tim         | a slice of pizza             | pizza
      Tim         | a talking piggy bank         | piggy_bank
      Tim         | a white blood cell           | white_cell
      Gerry | a giraffe | giraffe
      Mrs. Cloud | | cloud
      Mrs. Bell | | woman
      Daisy | | woman
            Paperclip | | paperclip
      León | | lion
      Leon | | man
      Herr Fuchs | | man
      Tim | une vieille tortue | tortoise
      Delivery Guy | | man
      Dependienta | | woman
      Letter A | | letter_a
      Tim | the number eight | number_8
                              Oxygen | | atom
      Fern | potted | potted_plant
      Tim | a cranky old printer | printer
      Goat | bleating | goat
      Mr Fitch | a poet | man
      Coffee Maker | | coffee_machine
      Tim | a sarcastic smart speaker | smart_speaker
      Smart Fridge | | fridge
      Professor Hoot | | owl
      Tim | a blue blob | blue_blob
      """)
  void wordsAndNamesPickABody(String name, String words, String body) {
    assertThat(alone(name, words).body()).isEqualTo(body);
  }

  @ParameterizedTest
  @CsvSource({
    "Cook,cook",
    "Chef Marco,chef",
    "Store Manager,manager",
    "Guard 2,guard",
    "Mr Baker,''",
    "Tom Cook,''",
    "Okoro King,''",
    "Hunter,''"
  })
  void aSurnameIsNoJob(String name, String role) {
    assertThat(alone(name, "").role()).isEqualTo(role);
  }

  @Test
  void theContractsBaristaIsAsDescribed() {
    Look mara = alone("Mara", "a tired barista in her 30s, red ponytail, glasses");
    assertThat(List.of(mara.body(), mara.role(), mara.mood()))
        .containsExactly("woman", "barista", "bored");
    assertThat(wears(mara)).contains("ponytail", "glasses", "apron");
    Color hair = Color.decode(mara.colors().get("hair"));
    assertThat(hair.getRed()).isGreaterThan(2 * hair.getGreen());
  }

  @Test
  void aColourGoesToItsNounAndDescribedItemsBeatTheRoles() {
    Look look = alone("Bo", "a builder in a #102030 cap, with long curly grey hair and no glasses");
    assertThat(wears(look))
        .contains("cap", "long_curls", "hi_vis")
        .doesNotContain("hard_hat")
        .noneMatch(id -> id.endsWith("glasses"));
    assertThat(look.colors()).containsEntry("hat", "#102030").containsKey("hair");
  }

  @Test
  void aRankBeforeACommonWordIsAMascot() {
    assertThat(wears(alone("Captain Floss", ""))).contains("cape");
    assertThat(wears(alone("Captain Okoro", ""))).contains("peaked_cap");
    Designer designer = new Designer(LIBRARY);
    design(designer, "Molar", "");
    assertThat(design(designer, "Captain Floss", "").body()).isEqualTo("floss");
  }

  @Test
  void whatIsNoPersonGetsAStandInAndTheFamousTheirClothes() {
    assertThat(alone("Potassium", "").body()).endsWith("_blob");
    assertThat(wears(alone("Marie Antoinette", ""))).contains("crown", "gown");
  }

  @Test
  void onlyARelativeIsNoted() {
    assertThat(alone("Rocky", "a skunk").note()).contains("skunk", "badger");
    assertThat(alone("Flop", "a bunny").note()).isEmpty();
  }

  @Test
  void aCastHasNoTwinsAndEachKeepsItsOwnLookUnlessNoted() {
    Random random = new Random(16);
    for (int film = 0; film < 40; film++) {
      Designer designer = new Designer(LIBRARY);
      String words =
          List.of("", "a woman", "a nurse", "an old man", "a child", "a fox", "a dog")
              .get(film % 7);
      Set<List<Object>> seen = new HashSet<>();
      for (int i = 0; i < 5; i++) {
        String name = "Zq" + random.nextInt(1_000_000) + "x";
        Look look = design(designer, name, words);
        assertThat(seen.add(List.of(look.body(), wears(look), look.colors()))).as(name).isTrue();
        assertThat(look.equals(alone(name, words)))
            .as(name)
            .isNotEqualTo(look.note().contains("varied"));
      }
    }
  }

  @Test
  void everyRoleWearsAllItsItemsAndColours() {
    assertThat(LIBRARY.wardrobe().roles()).hasSizeGreaterThanOrEqualTo(60);
    for (Role role : LIBRARY.wardrobe().roles()) {
      Look look = alone("Bob", "he, an adult, " + role.id());
      assertThat(wears(look))
          .as(role.id())
          .containsAll(role.wears().stream().map(Node::name).toList());
      assertThat(look.colors()).as(role.id()).containsAllEntriesOf(role.colors());
    }
  }

  @Test
  void anyWordsGiveALookThatCanBeWorn() {
    List<String> words =
        List.of(
            "a", "red", "hair", "in", ",", "(", "no", "30s", "999", "dress", "jeans", "old", "girl",
            "fox", "#", "'s", "🙂", "hat", "king", "-", "dark", "skin", "as", "the");
    Random random = new Random(4);
    for (int i = 0; i < 300; i++) {
      String text =
          random
              .ints(random.nextInt(9), 0, words.size())
              .mapToObj(words::get)
              .collect(Collectors.joining(" "));
      Look look = i % 2 == 0 ? alone("Zed", text) : alone(text, "");
      assertThat(look.wears())
          .as(text)
          .allMatch(item -> look.wears().stream().filter(item::clashes).count() == 1);
      assertThat(look.colors().values())
          .as(text)
          .allMatch(colour -> Colors.parse(colour).isPresent());
    }
  }

  @Test
  void aRoleMaySetAPersonsSize() {
    assertThat(alone("Bo", "a friendly giant").scale()).isGreaterThan(1.2);
    assertThat(alone("Bo", "a baby girl"))
        .extracting(Look::body, Look::scale)
        .containsExactly("girl", 0.74);
    assertThat(wears(alone("Bo", "a giant mouse"))).isEmpty();
    assertThat(wears(alone("Bo", "a Roman soldier"))).contains("roman_helmet");
  }
}
