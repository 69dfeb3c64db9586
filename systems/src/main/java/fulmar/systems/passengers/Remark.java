package fulmar.systems.passengers;

import java.util.List;
import java.util.Locale;

/** What a passenger may speak up about. */
enum Remark {
  BANK,
  PULL,
  DROP,
  JOLT,
  BELTS,
  DOORS,
  RESTLESS,
  SICK,
  ENGINE,
  SIGHT,
  SMOOTH,
  GREASER,
  THUMP;

  static final List<Remark> ALL = List.of(values());

  private final String first = key(1);
  private final String second = key(2);

  private String key(int number) {
    return "remark." + name().toLowerCase(Locale.ROOT) + "-" + number;
  }

  /** The translation key of its words, of which there are two that take turns. */
  String text(int turn) {
    return turn % 2 == 0 ? first : second;
  }
}
