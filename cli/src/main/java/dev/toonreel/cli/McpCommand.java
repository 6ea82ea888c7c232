package dev.toonreel.cli;

import dev.toonreel.tools.mcp.McpService;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "mcp",
    description =
        "Serve an assistant over the Model Context Protocol, on standard input and output. It keeps to --root.",
    footer = "  toonreel mcp --root films")
final class McpCommand extends Subcommand {
  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException, InterruptedException {
    McpService.serve(loading.studio(), terminal.in(), terminal.bytes());
    return DONE;
  }
}
