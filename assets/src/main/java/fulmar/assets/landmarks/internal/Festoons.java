package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.between;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import java.util.function.IntFunction;
import org.joml.Vector3fc;

/** Strings of bulbs, and floodlights turned on a building. */
final class Festoons {
  /** The seconds in which a bright wave passes a bulb. */
  private static final double CHASE_SECONDS = 2.4;

  private Festoons() {}

  static Color colour(int index) {
    return Lamps.FESTIVE.get(Math.floorMod(index, Lamps.FESTIVE.size()));
  }

  /** Returns a bulb that brightens as a wave passes, a share of its period late. */
  static Luminaire chasing(Color colour, double delay) {
    return Lamps.bulb(colour).flashing(CHASE_SECONDS, 0.55, delay);
  }

  /** Hangs bulbs along a line, so many metres apart. */
  static void line(
      Kit kit, Vector3fc from, Vector3fc to, double apart, IntFunction<Luminaire> bulb) {
    int count = (int) Math.ceil(from.distance(to) / apart);
    for (int i = 0; i < count; i++) {
      kit.at(between(from, to, (i + 0.5) / count)).light(bulb.apply(i));
    }
  }

  /** Hangs bulbs on a level circle about the y axis. */
  static void ring(Kit kit, double radius, double y, int count, IntFunction<Luminaire> bulb) {
    for (int i = 0; i < count; i++) {
      kit.at(around(360.0 * i / count, radius, y)).light(bulb.apply(i));
    }
  }

  /**
   * Runs strings down a roof that is round about the y axis, given as radii and heights in turn.
   */
  static void canopy(Kit kit, int strings, Color colour, double... profile) {
    for (int string = 0; string < strings; string++) {
      double angle = 360.0 * string / strings;
      for (int i = 2; i < profile.length; i += 2) {
        line(
            kit,
            around(angle, profile[i - 2], profile[i - 1] + 0.25),
            around(angle, profile[i], profile[i + 1] + 0.25),
            1.9,
            _ -> Lamps.bulb(colour).withLens(0.06, 9));
      }
    }
  }

  /** Turns floodlights on a point of the y axis, from a circle on the ground around it. */
  static void floodlight(
      Kit kit, Color colour, double lux, int count, double radius, double height) {
    for (int i = 0; i < count; i++) {
      kit.turned(360.0 * (i + 0.5) / count)
          .at(0, 1, radius)
          .light(Lamps.flood(colour, lux, 0, height, -radius, 50));
    }
  }
}
