package fulmar.game.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** A time of day on the 24-hour clock, typed as {@code HH:MM}. */
record ClockTime(int hour, int minute) {
  private static final Pattern FORM = Pattern.compile("([01]?\\d|2[0-3]):([0-5]\\d)");

  static ClockTime parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new TypeConversionException(
          "'" + text + "' is not a time of day. Give HH:MM from 00:00 to 23:59, as in 17:30.");
    }
    return new ClockTime(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** Seconds since midnight. */
  int seconds() {
    return (hour * 60 + minute) * 60;
  }
}
