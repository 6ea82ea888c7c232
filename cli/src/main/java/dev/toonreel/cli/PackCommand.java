package dev.toonreel.cli;

import picocli.CommandLine.Command;

@Command(
    name = "pack",
    description = "Look into the library of moves, bodies, places and props.",
    subcommands = {
      PackListCommand.class,
      PackShowCommand.class,
      PackWorksOnCommand.class,
      PackSiteCommand.class
    },
    footer = "  toonreel pack show sway")
final class PackCommand {}
