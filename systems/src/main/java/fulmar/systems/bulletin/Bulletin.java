package fulmar.systems.bulletin;

import fulmar.systems.present.Icon;
import java.util.List;

/**
 * A message for the {@link Bulletins}.
 *
 * @param key its translation has a {@code .title} and a {@code .text}, which takes the arguments
 * @param arguments numbers, and anything else as literal text
 */
public record Bulletin(Icon icon, String key, List<Object> arguments) {
  /** Copies the arguments. */
  public Bulletin {
    arguments =
        arguments.stream().<Object>map(each -> each instanceof Number ? each : "" + each).toList();
  }

  /** Tells of something that has gone wrong. It stays longer than other news. */
  public static Bulletin warning(String key, Object... arguments) {
    return new Bulletin(Icon.WARNING, key, List.of(arguments));
  }
}
