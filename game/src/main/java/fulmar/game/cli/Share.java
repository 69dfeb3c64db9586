package fulmar.game.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a number from 0 to 1: {@code @Option(converter = Share.class)}. */
final class Share implements ITypeConverter<Double> {
  @Override
  public Double convert(String text) {
    if (!text.matches("\\d+\\.?\\d*|\\.\\d+") || Double.parseDouble(text) > 1) {
      throw new TypeConversionException(
          "'" + text + "' is not a share. Give a number from 0 to 1, as in 0.5.");
    }
    return Double.valueOf(text);
  }
}
