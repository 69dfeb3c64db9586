package fulmar.game.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a whole number from 1 to a million: {@code @Option(converter = Count.class)}. */
final class Count implements ITypeConverter<Integer> {
  /** More than any run needs, so that a slip of a few noughts is refused and not waited for. */
  private static final int MOST = 1_000_000;

  @Override
  public Integer convert(String text) {
    return upTo(MOST, text);
  }

  static int upTo(int most, String text) {
    long count = text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    if (count < 1 || count > most) {

      throw new TypeConversionException(
          "'" + text + "' will not do. Give a whole number from 1 to " + most + ".");
    }
    return (int) count;
  }
}
