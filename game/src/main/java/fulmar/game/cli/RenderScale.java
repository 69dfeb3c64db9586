package fulmar.game.cli;

import fulmar.render.RenderOptions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a render scale, as a factor or a percentage. */
final class RenderScale implements ITypeConverter<Float> {
  private static final Pattern FORM = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)\\s*(%?)");

  @Override
  public Float convert(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (parts.matches()) {
      float scale = Float.parseFloat(parts.group(1)) / (parts.group(2).isEmpty() ? 1 : 100);
      if (scale >= RenderOptions.LEAST_SCALE && scale <= RenderOptions.GREATEST_SCALE) {
        return scale;
      }
    }
    throw new TypeConversionException(
        "'" + text + "' is not a render scale. Give a number from 0.5 to 2, as in 0.75 or 75%.");
  }
}
