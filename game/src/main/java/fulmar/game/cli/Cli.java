package fulmar.game.cli;

import fulmar.game.home.Folders;
import fulmar.game.home.Log;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParseResult;

/**
 * Runs a command line against given streams and environment variables. This is the only class that
 * writes to standard output, which is how {@code --json} gives one document whatever happens.
 */
public final class Cli {
  private final PrintWriter out;
  private final PrintWriter err;
  private final Map<String, String> environment;

  private final Log log;

  /** A command line that prints results to {@code out} and everything else to {@code err}. */
  public Cli(PrintWriter out, PrintWriter err, Map<String, String> environment) {
    this.out = out;
    this.err = err;
    this.environment = Map.copyOf(environment);
    this.log = new Log(logFile(environment));
  }

  /** Runs one command and returns its exit status. It throws nothing. */
  public int run(String... args) {
    return runTree(new FulmarCommand(), args);
  }

  /** Keeps the stack traces of other threads and of libraries out of sight, process-wide. */
  public void takeOverDiagnostics() {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> tell(thrown, "On thread " + thread.getName()));
    new LibraryLog(err, log).install();
  }

  int runTree(Object root, String... args) {
    // Read from the raw words, because a line that does not parse still owes its document.
    boolean json =
        Arrays.stream(args)
            .takeWhile(arg -> !arg.equals("--"))
            .anyMatch(FulmarCommand.JSON::equals);
    Report report;
    try {
      report = execute(parser(root).parseArgs(args));
    } catch (Throwable thrown) {
      report = tell(thrown, "fulmar " + String.join(" ", args));
    }
    (json ? Json.of(report.document()) : report.text()).lines().forEach(out::println);
    out.flush();
    err.flush();
    return report.status().code();
  }

  /** A folder that cannot be named is reported when a command runs, like any other mistake. */
  private static Path logFile(Map<String, String> environment) {
    try {
      return Folders.of(environment).logFile();
    } catch (InvalidPathException _) {
      return Path.of("fulmar.log");
    }
  }

  private static CommandLine parser(Object root) {
    return new CommandLine(root)
        .setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Path.class, OutputFile::parse)
        .registerConverter(Size.class, Size::parse)
        .registerConverter(ClockTime.class, ClockTime::parse)
        .registerConverter(WindReport.class, WindReport::parse);
  }

  private Report execute(ParseResult parsed) throws Exception {
    CommandLine command = parsed.asCommandLineList().getLast();
    if (parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      String help = command.getUsageMessage(Ansi.OFF);
      return Report.of(new Fields().put("help", help)).withText(help);
    }
    Usage.refuseOptionsBeforeCommand(parsed);
    if (!(command.getCommandSpec().userObject() instanceof Job job)) {
      throw Usage.missingCommand(command);
    }
    return job.run(new Invocation(err, environment, Folders.of(environment), log));
  }

  /** Prints the failure's message, logs its trace, and returns the report that stands for it. */
  private Report tell(Throwable thrown, String context) {
    Failure failure = Failure.of(thrown);
    String message = failure.message();
    if (failure.worthLogging() && log.write(context, thrown)) {
      message += "\nThe details are in " + log.file();
    }
    message.lines().forEach(err::println);
    err.flush();
    var document = new Fields().put("error", failure.message());
    return new Report(failure.status(), document.put("status", failure.status().code()), "");
  }
}
