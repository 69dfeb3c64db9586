package fulmar.game.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** {@code --threads N}, mixed into every command that simulates. */
final class ThreadsOption {
  private static final int MAX_THREADS = 256;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Converter.class,
      description = "Threads to work on (default: one for each core). Results do not depend on it.")
  private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);

  int count() {
    return threads;
  }

  static final class Converter implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return Count.upTo(MAX_THREADS, text);
    }
  }
}
