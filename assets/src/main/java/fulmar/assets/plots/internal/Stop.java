package fulmar.assets.plots.internal;

import fulmar.assets.content.Id;

/**
 * A place that the roads of its island must reach.
 *
 * @param id the place's own id, which is unique within its kind
 * @param radius metres of town around it; zero for a gate
 */
public record Stop(Kind kind, Id id, Id island, double x, double z, double radius) {
  /** What sort of place is there. */
  public enum Kind {
    AIRPORT,
    TOWN,
    LANDMARK
  }
}
