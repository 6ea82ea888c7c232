package dev.toonreel.render;

import dev.toonreel.media.Format;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Refuses outputs that cannot or must not be written, before any work is done. */
public final class Outputs {
  private static final String ENDINGS =
      "end it in .mp4, .gif, .webm, .mov, .wav, .srt or .vtt, or write frames as dir/%04d.png";

  private Outputs() {}

  /**
   * Checks a render's outputs: their endings, and that none is a folder, an input or another
   * output.
   *
   * @throws InputException with every fault
   */
  public static void check(List<Path> outputs, Set<Path> inputs) {
    Diagnostics faults = new Diagnostics();
    Set<Path> seen = new HashSet<>();
    for (Path output : outputs) {
      Format format = Format.of(output).orElse(null);
      if (format == null) {
        faults.error("bad-output", Location.CALL, "cannot tell the format of " + output, ENDINGS);
      } else if (format == Format.PNG && Sequence.of(output).isEmpty()) {
        faults.error(
            "bad-output",
            Location.CALL,
            output + " has no place for the frame's number",
            "write frames as dir/%04d.png, or one picture with the still command");
      } else if (!seen.add(Inputs.real(output))) {
        faults.error("bad-output", Location.CALL, output + " is named as an output twice");
      }
      checkPlace(output, faults);
      Sequence.of(output)
          .ifPresentOrElse(
              sequence -> checkInputs(sequence, inputs, faults),
              () -> checkInputs(output, inputs, faults));
    }
    faults.throwIfErrors();
  }

  /** Checks that one file, of any format, is not a folder or an input. Its name is no pattern. */
  public static void checkFile(Path output, Set<Path> inputs) {
    Diagnostics faults = new Diagnostics();
    checkPlace(output, faults);
    checkInputs(output, inputs, faults);
    faults.throwIfErrors();
  }

  private static void checkPlace(Path output, Diagnostics faults) {
    if (Files.exists(output) && !Files.isRegularFile(output)) {
      String kind = Files.isDirectory(output) ? "a folder" : "a device or a pipe";
      faults.error("bad-output", Location.CALL, output + " is " + kind, "name a file");
    }
    Path folder = output.getParent();
    while (folder != null && !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      folder = folder.getParent();
    }
    if (folder != null && !Files.isDirectory(folder)) {
      faults.error(
          "bad-output",
          Location.CALL,
          "cannot write "
              + output
              + ": "
              + folder
              + (Files.exists(folder) ? " is not a folder" : " is a link that leads nowhere"));
    }
  }

  private static void checkInputs(Path output, Set<Path> inputs, Diagnostics faults) {
    Path real = Inputs.real(output);
    if (inputs.stream().map(Inputs::real).anyMatch(real::equals)) {
      overwrites(output, "an input", faults);
    }
  }

  private static void checkInputs(Sequence sequence, Set<Path> inputs, Diagnostics faults) {
    Path folder = Inputs.real(sequence.pattern()).getParent();
    inputs.stream()
        .map(Inputs::real)
        .filter(input -> Objects.equals(input.getParent(), folder))
        .filter(input -> sequence.frameOf(input).isPresent())
        .sorted()
        .forEach(
            input -> overwrites(sequence.pattern(), "the input " + input.getFileName(), faults));
  }

  private static void overwrites(Path output, String what, Diagnostics faults) {
    faults.error(
        "overwrites-input",
        Location.CALL,
        output + " would overwrite " + what,
        "choose another name");
  }
}
