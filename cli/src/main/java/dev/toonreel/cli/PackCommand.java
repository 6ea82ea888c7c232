package dev.toonreel.cli;

import picocli.CommandLine.Command;

@Command(
    name = "pack",
    description = "Look into the library of all that a film can name.",
    subcommands = {
      PackListCommand.class,
      PackShowCommand.class,
      PackWorksOnCommand.class,
      PackSiteCommand.class
    },
    footer = "  toonreel pack show sway")
final class PackCommand {}
