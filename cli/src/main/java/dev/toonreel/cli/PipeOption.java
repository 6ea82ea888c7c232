package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Sends a film to standard output, which {@code -o -} stands for. */
final class PipeOption {
  static final Path STANDARD_OUTPUT = Path.of("-");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "The format for -o -, such as mp4 or gif.")
  @Nullable String format;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  static List<Path> files(List<Path> outputs) {
    return outputs.stream().filter(output -> !output.equals(STANDARD_OUTPUT)).toList();
  }

  /** Returns the options with a pipe if the outputs ask for one. */
  RenderOptions applyTo(RenderOptions options, List<Path> outputs, Terminal terminal) {
    if (!outputs.contains(STANDARD_OUTPUT)) {
      if (format != null
          && !outputs.stream().map(Names::ending).allMatch(format::equalsIgnoreCase)) {
        throw refusal("--format is for -o -", "a file's ending names its format");
      }
      return options;
    }
    if (format == null) {
      throw refusal(
          "standard output has no ending to tell the format by",
          "add --format, such as --format mp4");
    }
    if (Collections.frequency(outputs, STANDARD_OUTPUT) > 1) {
      throw refusal("- is named as an output twice", null);
    }
    for (String other : List.of("--json", "--watch")) {
      if (command.commandLine().getParseResult().hasMatchedOption(other)) {
        throw refusal("-o - cannot be used with " + other, "name a file");
      }
    }
    return options.withPipe(format, terminal.bytes());
  }

  private static InputException refusal(String message, @Nullable String fix) {
    return InputException.of("bad-output", Location.CALL, message, fix);
  }
}
