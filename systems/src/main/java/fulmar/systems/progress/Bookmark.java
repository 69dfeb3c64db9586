package fulmar.systems.progress;

import fulmar.assets.content.Id;
import org.jspecify.annotations.Nullable;

/**
 * Where a player left off, in terms that outlast a change of the game or of its world.
 *
 * @param place where the aircraft is; on a ship, as the landscape charts it
 * @param airport the nearest one, where the aircraft is put if its place no longer serves
 * @param fuel kilograms
 * @param pilot where the pilot stands, if not in the aircraft
 * @param mission the one under way, which begins again
 * @param timeOfDay seconds since midnight
 * @param weatherChanges whether the weather changes by itself
 * @param assists the level's name, in lower case
 */
public record Bookmark(
    Id aircraft,
    Stance stance,
    Place place,
    Id airport,
    double fuel,
    @Nullable Place pilot,
    @Nullable Id mission,
    long day,
    double timeOfDay,
    Id weather,
    boolean weatherChanges,
    String assists) {

  /** What the aircraft is doing. */
  public enum Stance {
    /** It is on the ground, the water or a deck, and resumes at rest. */
    RESTING,
    /** It resumes in level flight. */
    FLYING,
    /** It has crashed, and a new one waits at the airport. */
    WRECKED
  }

  /**
   * A point in the world, and a direction.
   *
   * @param heading radians clockwise from north
   */
  public record Place(double x, double y, double z, double heading) {}
}
