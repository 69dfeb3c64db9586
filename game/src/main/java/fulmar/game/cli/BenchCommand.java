package fulmar.game.cli;

import picocli.CommandLine.Command;

/** {@code fulmar bench}, which only groups the benchmarks. */
@Command(
    name = "bench",
    description = "Measures the engine and the game.",
    subcommands = {BenchSimCommand.class, BenchFrameCommand.class})
final class BenchCommand {}
