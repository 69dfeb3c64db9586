package fulmar.game.cli;

import java.util.Set;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --msaa N}, mixed into every command that draws. */
final class MsaaOption {
  @Option(
      names = "--msaa",
      paramLabel = "N",
      converter = Converter.class,
      description = "Samples per pixel: 1, 2, 4 or 8, lowered to what the device has.")
  private int samples;

  /** The samples per pixel asked for, or {@code unasked} if the option was not given. */
  int samplesOr(int unasked) {
    return samples == 0 ? unasked : samples;
  }

  static final class Converter implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!Set.of("1", "2", "4", "8").contains(text)) {
        throw new TypeConversionException(
            "'" + text + "' is not a sample count. Give 1, 2, 4 or 8.");
      }
      return Integer.valueOf(text);
    }
  }
}
