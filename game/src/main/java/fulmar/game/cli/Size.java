package fulmar.game.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** The size of a window or a picture in pixels, typed as {@code WxH}. */
record Size(int width, int height) {
  /** The longest side of a render target on desktop Vulkan devices. */
  private static final int MAX_PIXELS = 16_384;

  private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})");

  static Size parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new TypeConversionException(
          "'" + text + "' is not a size. Give the width and height in pixels, as in 1280x720.");
    }
    var size = new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    if (Math.min(size.width, size.height) < 1 || Math.max(size.width, size.height) > MAX_PIXELS) {
      throw new TypeConversionException(
          "'" + text + "' is out of range. Give each side from 1 to " + MAX_PIXELS + " pixels.");
    }
    return size;
  }
}
