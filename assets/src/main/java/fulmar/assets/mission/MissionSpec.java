package fulmar.assets.mission;

import fulmar.assets.content.Id;
import java.util.List;

/**
 * A checkpoint mission: fly through rings in order, then land.
 *
 * @param aircraft the aircraft that it lends
 * @param airport where it starts and ends; rings are placed from its main runway
 * @param ringsNeeded how many rings a pass takes
 */
public record MissionSpec(
    Id id, Kind kind, Id aircraft, Id airport, List<Ring> rings, int ringsNeeded) {

  /** Where a mission belongs. */
  public enum Kind {
    STORY,
    SIDE
  }

  /**
   * A ring to fly through.
   *
   * @param along metres past the runway's threshold
   * @param right metres to the right of its centreline
   * @param height metres above it
   * @param heading the way through, in radians clockwise from the runway's heading
   */
  public record Ring(double along, double right, double height, double heading, double radius) {}

  /** Copies the rings. */
  public MissionSpec {
    rings = List.copyOf(rings);
  }

  /** Returns the translation key of the mission's name. */
  public String titleKey() {
    return "mission." + id.toString().replace(':', '.') + ".title";
  }
}
