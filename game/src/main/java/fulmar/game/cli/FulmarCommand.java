package fulmar.game.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The top of the command tree, with the options that every command takes. */
@Command(
    name = "fulmar",
    description = "An open-world arcade flight game. With no command, it plays.",
    subcommands = {
      DoctorCommand.class,
      ListCommand.class,
      ShotCommand.class,
      SheetCommand.class,
      ListenCommand.class,
      MapCommand.class,
      FlyCommand.class,
      ReplayCommand.class,
      FlightTestCommand.class,
      MissionCommand.class,
      ProfileCommand.class,
      StoreCommand.class,
      PublisherCommand.class,
      BenchCommand.class
    },
    footerHeading = "%nIn a checkout:%n",
    footer = {
      "  test    Checks format and lint, and runs the tests (--full: all sweeps).",
      "  format  Formats the sources."
    })
final class FulmarCommand implements Job {
  static final String JSON = "--json";

  @Option(
      names = JSON,
      scope = ScopeType.INHERIT,
      description = "Print the result as one JSON document.")
  boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Mixin private PlayOptions play = new PlayOptions();

  @Override
  public Report run(Invocation invocation) {
    return play.run(invocation);
  }
}
