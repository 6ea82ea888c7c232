package dev.toonreel.cli;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.tools.Failure;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what went wrong into a message and an exit code. */
final class Failures {
  private Failures() {}

  static int report(Throwable failure, Terminal terminal, boolean debug) {
    if (failure instanceof InputException input) {
      terminal.report(input.diagnostics());
    } else {
      terminal.note("toonreel: error: " + Failure.describe(failure));
    }
    if (debug) {
      failure.printStackTrace(terminal.err());
    }
    return failure instanceof InputException ? Subcommand.WRONG_INPUT : Subcommand.FAILED;
  }

  static int reportCall(ParameterException wrong, Terminal terminal) {
    terminal.note(
        "toonreel: error: "
            + (wrong.getCause() instanceof InputException input
                ? describe(wrong, input)
                : wrong.getMessage()));
    UnmatchedArgumentException.printSuggestions(wrong, terminal.err());
    terminal.note("See: " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return Subcommand.WRONG_INPUT;
  }

  private static String describe(ParameterException wrong, InputException input) {
    Diagnostic fault = input.diagnostics().get(0);
    String option =
        wrong.getArgSpec() instanceof picocli.CommandLine.Model.OptionSpec spec
            ? spec.longestName() + ": "
            : "";
    return option + fault.message() + (fault.fix() == null ? "" : "; " + fault.fix());
  }
}
