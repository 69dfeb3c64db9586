package fulmar.assets.airports;

import fulmar.assets.internal.Curves;
import fulmar.assets.terrain.Terrain;
import java.util.List;

/**
 * One of an airport's lights.
 *
 * @param x east position of its lens
 * @param y metres above the sea
 * @param z south position of its lens
 * @param heading that of an aircraft which sees it straight ahead, if it shines one way
 * @param angle for a PAPI's unit, the radians above the horizon at which red turns to white
 */
public record Lamp(Kind kind, double x, double y, double z, double heading, double angle) {
  /** What a lamp is for. */
  public enum Kind {
    RUNWAY_EDGE,
    RUNWAY_CENTRELINE,
    THRESHOLD,
    RUNWAY_END,
    APPROACH,
    /** One of the four units of a precision approach path indicator. */
    PAPI,
    TAXIWAY_EDGE,
    TAXIWAY_CENTRELINE,
    /** On a mast over an apron. */
    FLOOD,
    /** On a buoy beside a water lane. */
    BUOY,
    DECK_EDGE
  }

  /** Returns all the lamps of an airport, which stands on a terrain that has its paving. */
  public static List<Lamp> at(Airport airport, Terrain terrain) {
    return new Lighting(airport, terrain).lamps();
  }

  /** Returns whether an eye sees a PAPI's unit as white, and not as red. */
  public boolean showsWhite(double eyeX, double eyeY, double eyeZ) {
    return StrictMath.atan2(eyeY - y, Curves.length(eyeX - x, eyeZ - z)) > angle;
  }
}
