package fulmar.assets.towns;

import fulmar.assets.content.Id;

/**
 * A built-up place. Its name is the translation of {@code town.ID}.
 *
 * @param id the name of its file under {@code towns/}
 * @param x east position of its centre
 * @param z south position of its centre
 * @param radius about how many metres it spreads from there
 */
public record Town(Id id, Kind kind, Id island, double x, double z, double radius) {
  /** What sort of place a town is. */
  public enum Kind {
    CITY,
    TOWN,
    VILLAGE,
    CAMP,
    INDUSTRY
  }
}
