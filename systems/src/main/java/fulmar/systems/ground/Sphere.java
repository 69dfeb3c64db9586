package fulmar.systems.ground;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import java.util.ArrayList;
import java.util.List;

/** A sphere in body axes that stands for part of an aircraft in a collision. */
record Sphere(double x, double y, double z, double radius) {
  /** The spacing of a row as a multiple of its radius, which leaves only shallow notches. */
  private static final double SPACING = 1.4;

  private static final double LEAST_RADIUS = 0.2;

  /** A surface's capsule has this share of its mean chord for a radius. */
  private static final double THICKNESS = 0.22;

  /** Returns a row along each flying surface, and one along the fuselage. */
  static Sphere[] rows(Airframe airframe) {
    var all = new ArrayList<Sphere>();
    addRow(airframe.wing(), all);
    airframe.upperWing().ifPresent(wing -> addRow(wing, all));
    addRow(airframe.tailplane(), all);
    addRow(airframe.fin(), all);
    Hull hull = airframe.hull();
    double radius = Math.max(LEAST_RADIUS, hull.width() / 2);
    for (double z = radius; z < hull.length() - radius; z += SPACING * radius) {
      all.add(new Sphere(0, hull.y(0.5f), hull.nose() + z, radius));
    }
    return all.toArray(Sphere[]::new);
  }

  private static void addRow(Planform surface, List<Sphere> all) {
    double out = 0;
    while (out < surface.reach()) {
      double radius = Math.max(LEAST_RADIUS, surface.chordAt((float) out) / 4);
      double x = Math.min(out, surface.reach() - radius);
      all.add(on(surface, x, radius));
      if (!surface.upright()) {
        all.add(on(surface, -x, radius));
      }
      out += SPACING * radius;
    }
  }

  /** Returns the ends of capsules for the fuselage, each wing, the tailplane and the fin. */
  static Sphere[] bones(Airframe airframe) {
    Hull hull = airframe.hull();
    double radius = hull.width() / 2;
    return new Sphere[] {
      new Sphere(0, hull.y(0.5f), hull.nose() + radius, radius),
      new Sphere(0, hull.y(0.5f), hull.z(1) - radius, radius),
      end(airframe.wing(), 0),
      end(airframe.wing(), -1),
      end(airframe.wing(), 0),
      end(airframe.wing(), 1),
      end(airframe.tailplane(), -1),
      end(airframe.tailplane(), 1),
      end(airframe.fin(), 0),
      end(airframe.fin(), 1)
    };
  }

  /** The side is 0 for the root. */
  private static Sphere end(Planform surface, int side) {
    double radius = THICKNESS * (surface.rootChord() + surface.tipChord()) / 2;
    return on(surface, side * (surface.reach() - radius), radius);
  }

  private static Sphere on(Planform surface, double x, double radius) {
    float out = (float) Math.abs(x);
    return new Sphere(
        surface.upright() ? 0 : x, surface.heightAt(out), surface.quarterChordAt(out), radius);
  }
}
