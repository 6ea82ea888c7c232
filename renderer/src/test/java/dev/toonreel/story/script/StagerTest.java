package dev.toonreel.story.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.stage.Performance;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rehearses fully staged scripts, and looks at where people are. */
class StagerTest {
  @Test
  void aSceneIsFoundAsItsOpeningSaysWithOnlyThoseWhoAreInIt() {
    Adapted script =
        Adapted.of(
            "Setting: a cafe\nCast: Ann (a barista), Tom, Sam\n[Tom sits at the table.]\nAnn: Tea?\nSetting: a park\nSam: Lovely.\n");
    assertThat(script.stepsOf(3)).first().asString().matches("show Tom .* chair.*");
    assertThat(script.steps())
        .filteredOn(step -> step.matches("(show|hide) .*"))
        .extracting(step -> step.replaceAll(" [\\d.]+| chair.*| front", ""))
        .containsExactly("show Tom", "show Ann till", "hide Ann", "hide Tom", "show Sam");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1080p", "square", "vertical"})
  void thoseWhoTalkDoNotHideEachOther(String size) {
    Performance film =
        Scripts.load(
                "Setting: a street\nSize: "
                    + size
                    + "\nAnn: Hello.\nTom: Hello.\n[Sam comes in and hands Tom a letter.]\nSam: For you.\n")
            .performance();
    double width = film.scene().size().stageWidth();
    List<Double> xs =
        Stream.of("Ann", "Tom", "Sam")
            .map(name -> width * Scripts.lastX(film, name))
            .sorted()
            .toList();
    // A head with its hair is about 200 wide.
    assertThat(List.of(xs.get(1) - xs.get(0), xs.get(2) - xs.get(1))).allMatch(gap -> gap >= 200);
    assertThat(xs).allMatch(x -> x >= 100 && x <= width - 100);
  }

  @Test
  void colleaguesWhoTalkShareADesk() {
    Performance film =
        Scripts.load(
                "Setting: an office\nCast: Ann (a manager), Tom (an accountant)\nAnn: Hello.\nTom: Hello.\n")
            .performance();
    assertThat(1920 * Math.abs(Scripts.lastX(film, "Ann") - Scripts.lastX(film, "Tom")))
        .isLessThan(600);
  }

  @Test
  void aCounterThatAVisitorComesToIsServedAndItsServerGoesBackThere() {
    assertThat(
            Adapted.of(
                    "Setting: a cafe\nAnn: Who is there?\n[Tom comes in and puts a book on the counter.]\nAnn: Hello.\n[Ann touches the door.]\nTom: Hello.\n")
                .steps())
        .filteredOn(step -> step.matches(".*Ann.* till"))
        .extracting(step -> step.contains("show"))
        .containsExactly(true, false);
  }

  @Test
  void thoseWhoFindEverySeatTakenGetStools() {
    assertThat(
            Adapted.of(
                    "Setting: a kitchen\nCast: Ann, Tom, Sam, Eve, Bob\n[Ann, Tom, Sam, Eve and Bob sit at the table.]\nAnn: Hello.\n")
                .steps())
        .filteredOn(step -> step.matches("show (Ann|Tom|Sam|Eve|Bob) .*"))
        .hasSize(5)
        .allMatch(step -> step.matches(".*(chair|stool).*"));
  }

  @Test
  void thoseWhoComeInTogetherComeFromOneSide() {
    assertThat(
            Adapted.of(
                    "Setting: a beach\nAnn: Alone at last.\n[Tom and Sam enter.]\nTom: Hi.\nAnn: Oh.\nSam: Hi.\nAnn: No.\n")
                .steps()
                .toString()
                .replace("enter left", "L")
                .replace("enter right", "R")
                .replaceAll("Tom|Sam|[^LR]", ""))
        .isIn("LL", "RR");
  }

  @Test
  void aClassSitsBeforeItsTeacher() {
    assertThat(
            Adapted.of(
                    "Setting: a classroom\nCast: Ann (a teacher), Tom, Sam\nAnn: Well?\nTom: No.\nSam: Yes.\n")
                .steps())
        .filteredOn(step -> step.matches("show (Tom|Sam) .*"))
        .hasSize(2)
        .allMatch(step -> step.contains("chair"));
  }

  @Test
  void aSceneOpensInItsWeatherWithOneChangeOfPlace() {
    assertThat(
            Adapted.of(
                    "Setting: a park\nAnn: Well?\nSetting: a beach\n[Rain begins to fall.]\nAnn: No.\n")
                .steps())
        .filteredOn(step -> step.contains("beach"))
        .singleElement()
        .asString()
        .contains("rain");
  }

  @Test
  void thoseWhoComeToOneWhoSitsStandBeforeItAndApart() {
    Performance film =
        Scripts.load(
                "Setting: a forest\nCast: Ann, Tom, Sam\n[Ann sits on a log. Tom comes in.]\nAnn: Well?\n[Tom hands Ann a basket. Sam comes in.]\nSam: No.\n")
            .performance();
    double ahead =
        film.play().at(film.duration() - 0.1).actors().stream()
            .filter(state -> state.actor().id().equals("Ann"))
            .findFirst()
            .orElseThrow()
            .pose()
            .forward();
    assertThat(ahead * (Scripts.lastX(film, "Tom") - Scripts.lastX(film, "Ann"))).isPositive();
    assertThat(1920 * Math.abs(Scripts.lastX(film, "Tom") - Scripts.lastX(film, "Sam")))
        .isGreaterThan(200);
  }
}
