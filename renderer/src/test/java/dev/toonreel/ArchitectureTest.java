package dev.toonreel;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to the table in docs/architecture.md. */
class ArchitectureTest {
  /** Each floor, with the packages under it, may use only those before it. */
  private static final List<String> FLOORS =
      List.of(
          "source", "time", "picture", "puppet", "media", "audio", "library", "story", "stage",
          "render", "tools");

  /**
   * The types of the public API that say how to render and what came of it. Floors use them as they
   * are.
   */
  private static final DescribedPredicate<JavaClass> API_VALUES =
      JavaClass.Predicates.belongToAnyOf(Quality.class, RenderOptions.class, RenderResult.class);

  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.toonreel");

  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(DescribedPredicate.alwaysTrue(), API_VALUES)
        .check(CODE);
  }

  @Test
  void dataFlowsOneWay() {
    for (int i = 0; i < FLOORS.size(); i++) {
      assertThat(usedBy(FLOORS.get(i)).map(name -> name.split("\\.", -1)[0]))
          .as(FLOORS.get(i))
          .isNotEmpty()
          .isSubsetOf(FLOORS.subList(0, i + 1));
    }
  }

  @Test
  void physicsKnowsNoOtherPackage() {
    assertThat(usedBy("puppet.physics")).containsExactly("puppet.physics");
  }

  @Test
  void noTwoTypesShareAName() {
    assertThat(
            CODE.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  private static Stream<String> usedBy(String name) {
    return CODE.stream()
        .filter(type -> type.getName().startsWith("dev.toonreel." + name + "."))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
        .filter(API_VALUES.negate())
        .map(JavaClass::getPackageName)
        .filter(target -> target.startsWith("dev.toonreel"))
        .map(target -> target.replaceFirst("dev\\.toonreel\\.?", ""))
        .distinct();
  }

  @ParameterizedTest
  @CsvSource({
    "source, org.yaml..",
    "picture, org.apache.batik..",
    "picture.bitmap, com.twelvemonkeys..",
    "picture.bitmap, com.drew..",
    "media, org.bytedeco..",
    "tools.mcp, io.modelcontextprotocol..",
    "tools.mcp, reactor..",
    "library.lexicon, net.sf.extjwnl..",
    "story.grammar, opennlp..",
    "story.layout, org.commonmark..",
  })
  void eachLibraryKeepsToItsFloor(String floor, String library) {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.toonreel." + floor + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CODE);
  }
}
