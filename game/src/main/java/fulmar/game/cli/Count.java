package fulmar.game.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a whole number from 1 up: {@code @Option(converter = Count.class)}. */
final class Count implements ITypeConverter<Integer> {
  @Override
  public Integer convert(String text) {
    return upTo(Integer.MAX_VALUE, text);
  }

  static int upTo(int most, String text) {
    long count = text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    if (count < 1 || count > most) {
      String range = count > most || most < Integer.MAX_VALUE ? "to " + most : "up";
      throw new TypeConversionException(
          "'" + text + "' will not do. Give a whole number from 1 " + range + ".");
    }
    return (int) count;
  }
}
