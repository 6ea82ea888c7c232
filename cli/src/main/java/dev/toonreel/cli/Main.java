package dev.toonreel.cli;

import dev.toonreel.Toonreel;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code toonreel} command. */
@Command(
    name = "toonreel",
    description = "Turns cartoon scripts into video.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExample:%n",
    footer = {
      "  toonreel init hello.yaml && toonreel render hello.yaml -o hello.mp4",
      "",
      "Exit 0: done. 2: the call or the input is wrong. 1: anything else failed."
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          RenderCommand.class,
          StillCommand.class,
          TraceCommand.class,
          CheckCommand.class,
          ConvertCommand.class,
          PreviewCommand.class,
          SpritesCommand.class,
          PackCommand.class,
          BatchCommand.class,
          JoinCommand.class,
          DiffCommand.class,
          McpCommand.class,
          InitCommand.class,
          SchemaCommand.class,
          CompletionCommand.class);

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show a stack trace when something fails.")
  boolean debug;

  final Terminal terminal;

  final HeadStart headStart = new HeadStart();

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    setUpJava();
    Terminal terminal = Terminal.ofProcess();
    // Standard output may carry a film or a protocol, so no library may print there.
    System.setOut(System.err);
    AtomicBoolean finished = new AtomicBoolean();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (!finished.get()) {
                    terminal.interrupted();
                  }
                }));
    int exit = run(terminal, args);
    finished.set(true);
    System.exit(exit);
  }

  static void setUpJava() {
    System.setProperty("java.awt.headless", "true");
    // A user without a name, as in a container, has the home "?", and caches would land in a
    // folder of that name. If this home cannot be written, they go to the temporary folder.
    if (System.getProperty("user.home", "?").equals("?")) {
      System.setProperty("user.home", System.getenv().getOrDefault("HOME", "/"));
    }
  }

  /** Runs one call and returns its exit code. */
  static int run(Terminal terminal, String... args) {
    Main main = new Main(terminal);
    if (HeadStart.helps(List.of(args))) {
      main.headStart.begin();
    }
    try {
      // A PrintWriter would hide a failed write, so help is collected first.
      StringWriter help = new StringWriter();
      int exit = main.commandLine(args).setOut(new PrintWriter(help)).execute(args);
      // After a failure its one line is out; a broken standard output would only add a second.
      if (exit != Subcommand.FAILED) {
        terminal.out().append(help.toString()).flush();
      }
      return exit;
    } catch (IOException | OutOfMemoryError | LinkageError | StackOverflowError e) {
      return Failures.report(e, terminal, main.debug);
    }
  }

  private CommandLine commandLine(String[] args) {
    CommandLine line = new CommandLine(this);
    // Reading a command's annotations takes time, so a call that names one gets only that one.
    List<Class<?>> named =
        COMMANDS.stream().filter(command -> args.length > 0 && isNamed(command, args[0])).toList();
    (named.isEmpty() || args[0].equals("completion") ? COMMANDS : named)
        .forEach(line::addSubcommand);
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setErr(terminal.err())
        .setParameterExceptionHandler(this::refuse)
        .setExecutionExceptionHandler((e, command, parsed) -> Failures.report(e, terminal, debug));
  }

  private int refuse(ParameterException wrong, String[] args) throws IOException {
    int exit = Failures.reportCall(wrong, terminal);
    if (wrong.getCommandLine().getCommand() instanceof Subcommand command) {
      // Reading stopped at the fault, so the options after it are not yet known.
      wrong.getCommandLine().getCommandSpec().parser().collectErrors(true);
      wrong.getCommandLine().parseArgs(Arrays.copyOfRange(args, 1, args.length));
      command.withdraw();
    }
    return exit;
  }

  private static boolean isNamed(Class<?> command, String name) {
    return command.getSimpleName().equalsIgnoreCase(name + "Command");
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"toonreel " + Toonreel.version()};
    }
  }
}
