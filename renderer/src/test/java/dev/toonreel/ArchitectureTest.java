package dev.toonreel;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to the table in docs/architecture.md. */
class ArchitectureTest {
  /** Each package may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "source",
          "physics",
          "art",
          "body",
          "move",
          "library",
          "gait",
          "motion",
          "media",
          "sound",
          "lettering",
          "scene",
          "plain",
          "stage",
          "trace",
          "paint",
          "render",
          "studio");

  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.toonreel");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void dataFlowsOneWay() {
    for (int i = 0; i < ORDER.size(); i++) {
      Set<String> allowed =
          ORDER.subList(0, i + 1).stream()
              .map(name -> "dev.toonreel." + name)
              .collect(Collectors.toSet());
      assertThat(uses(ORDER.get(i))).as(ORDER.get(i)).isSubsetOf(allowed);
    }
  }

  @Test
  void physicsKnowsNoOtherPackage() {
    assertThat(uses("physics")).containsExactly("dev.toonreel.physics");
  }

  private static Set<String> uses(String name) {
    return CODE.stream()
        .filter(type -> type.getPackageName().equals("dev.toonreel." + name))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .map(dependency -> dependency.getTargetClass().getPackageName())
        .filter(target -> target.startsWith("dev.toonreel"))
        .collect(Collectors.toSet());
  }

  @ParameterizedTest
  @CsvSource({"source, org.yaml..", "art, org.apache.batik..", "media, org.bytedeco.."})
  void eachLibraryKeepsToItsRoom(String room, String library) {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.toonreel." + room)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CODE);
  }
}
