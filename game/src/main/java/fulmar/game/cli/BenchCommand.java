package fulmar.game.cli;

import fulmar.game.bench.Suites;
import java.util.ServiceLoader;
import picocli.CommandLine.Command;

/** {@code fulmar bench}, which groups the benchmarks. */
@Command(
    name = "bench",
    description = "Measures the engine and the game.",
    subcommands = {
      BenchEcsCommand.class,
      BenchSimCommand.class,
      BenchFrameCommand.class,
      BenchWorldCommand.class,
      BenchJmhCommand.class
    })
final class BenchCommand {
  static Suites suites() {
    return ServiceLoader.load(Suites.class)
        .findFirst()
        .orElseThrow(
            () ->
                new CommandException(
                    ExitStatus.MACHINE,
                    "This build has no JMH suites. Run the command with ./fulmar in a checkout of the sources."));
  }

  static Report report(Suites.Results results) {
    return new Report(ExitStatus.SUCCESS, results.document(), results.text())
        .passedIf(results.sound());
  }
}
