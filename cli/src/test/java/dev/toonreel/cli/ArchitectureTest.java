package dev.toonreel.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void commandsUseOnlyThePublicApiSourceAndTheTools() {
    classes()
        .should()
        .onlyDependOnClassesThat(
            JavaClass.Predicates.resideOutsideOfPackage("dev.toonreel..")
                .or(
                    JavaClass.Predicates.resideInAnyPackage(
                        "dev.toonreel",
                        "dev.toonreel.cli",
                        "dev.toonreel.source",
                        "dev.toonreel.tools..")))
        .check(
            new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackagesOf(Main.class));
  }
}
