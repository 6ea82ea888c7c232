package dev.toonreel.cli;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "completion",
    description = "Print a completion script for bash or zsh.",
    footer = "  source <(toonreel completion)")
final class CompletionCommand extends Subcommand {
  enum Shell {
    BASH,
    ZSH
  }

  @Parameters(
      paramLabel = "SHELL",
      arity = "0..1",
      description = "bash or zsh; one script serves both.")
  Shell shell = Shell.BASH;

  @Override
  int run(Terminal terminal) throws IOException {
    terminal.out().write(AutoComplete.bash("toonreel", spec.root().commandLine()));
    return DONE;
  }
}
