package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.between;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.moved;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.structures.Prop;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A football ground of two tiers under a white roof, which hangs from two leaning arches. */
final class Stadium {
  /** The bowl is a rectangle with round corners. These are the corners' centres. */
  private static final double CORNER_X = 30;

  private static final double CORNER_Z = 48;
  private static final double CORNER_RADIUS = 13;
  private static final int ROWS = 7;

  /** Metres out from the front row. */
  private static final double FACADE = 36;

  private static final double ROOF_EDGE = 9;
  private static final Finish SEATS = Finish.of(Finish.Stuff.PLASTER, 0.03, 0.13, 0.36);

  private static final Color ARCH_LIGHT = new Color(0.1f, 0.35f, 1);

  /** A line across the bowl, from a point on the rectangle. */
  private record Rib(Vector3fc root, Vector3fc way) {
    Vector3f at(double out, double y) {
      return v(0, y, 0).add(root).fma((float) (CORNER_RADIUS + out), way);
    }

    /** The roof swells over the long sides. */
    Vector3f roof(double out) {
      Vector3f at = at(out, 0);
      double across = (out - ROOF_EDGE) / (FACADE - ROOF_EDGE);
      return moved(
          at, 0, 33 - 5.5 * across * across + 4 * cos(Math.min(180, 1.9 * Math.abs(at.z))), 0);
    }
  }

  private Stadium() {}

  static Prop build(Ground ground) {
    var kit = new Kit();
    List<Rib> ribs = ribs();
    for (int i = 0; i < ribs.size(); i++) {
      Rib rib = ribs.get(i);
      Rib next = ribs.get((i + 1) % ribs.size());
      stands(kit, rib, next, i);
      shell(kit, rib, next, i);
      lamps(kit, rib, i);
    }
    for (int side = 0; side < 2; side++) {
      arch(kit.turned(180 * side).in(Finish.WHITE));
      Kit goal = kit.turned(180 * side).at(0, 0, 51).in(Finish.WHITE);
      goal.post(-3.66, 0, -0.5, 2.44, 0.15).post(3.66, 0, -0.5, 2.44, 0.15);
      goal.bar(v(-3.66, 2.44, 0), v(3.66, 2.44, 0), 0.15);
    }
    for (int i = -3; i <= 3; i++) {
      Steelwork.flag(kit.at(12 * i, 0, -109).in(i % 2 == 0 ? Finish.BLUE : Finish.WHITE), 12, 3);
    }
    return ground.prop(kit, Prop.Kind.BUILDING);
  }

  /** Lenses run all round the roof's edge. A few of them stand for the light of all. */
  private static void lamps(Kit kit, Rib rib, int bay) {
    Vector3f edge = moved(rib.roof(ROOF_EDGE - 1), 0, -0.8, 0);
    Luminaire flood =
        Lamps.flood(Lamps.COLD, 30, -0.6 * edge.x, -edge.y, -0.55 * edge.z, 78).withLens(0.4, 240);
    kit.at(edge).light(bay % 7 == 3 ? flood : flood.casting(0, 0));
    if (bay % 4 == 0) {
      kit.at(rib.at(FACADE + 6, 7)).light(Lamps.wash(Lamps.GOLDEN, 60, 44));
    }
  }

  private static List<Rib> ribs() {
    var ribs = new ArrayList<Rib>();
    Vector3fc[] corners = {
      v(CORNER_X, 0, CORNER_Z),
      v(CORNER_X, 0, -CORNER_Z),
      v(-CORNER_X, 0, -CORNER_Z),
      v(-CORNER_X, 0, CORNER_Z)
    };
    for (int corner = 0; corner < 4; corner++) {
      for (int i = 0; i < 6; i++) {
        ribs.add(new Rib(corners[corner], around(90 * corner + 15 * i, 1, 0)));
      }
      int bays = corner % 2 == 0 ? 10 : 6;
      for (int i = 0; i < bays; i++) {
        Vector3f root = between(corners[corner], corners[(corner + 1) % 4], (double) i / bays);
        ribs.add(new Rib(root, around(90 * corner + 90, 1, 0)));
      }
    }
    return ribs;
  }

  private static void stands(Kit kit, Rib rib, Rib next, int bay) {
    Finish advert = List.of(Finish.WHITE, Finish.RED, Finish.YELLOW).get(bay % 3);
    strip(kit.in(advert), rib, next, 0, -1, 0, 1.2);
    tier(kit.shaded(0.9).in(SEATS), rib, next, 0, 1.2, 17, 9);
    strip(kit.in(Finish.GLASS), rib, next, 17, 9, 17, 12);
    strip(kit.in(Finish.WHITE), rib, next, 15, 11.6, 15, 13);
    Finish upper = bay % 7 == 2 || bay % 7 == 3 ? Finish.WHITEWASH : SEATS;
    tier(kit.shaded(0.6).in(upper), rib, next, 15, 13, FACADE - 1, 24);
    strip(kit.shaded(0.5), rib, next, FACADE - 1, 24, FACADE, 24);
  }

  private static void tier(
      Kit kit, Rib rib, Rib next, double in, double low, double out, double high) {
    for (int row = 0; row < ROWS; row++) {
      double front = mix(in, out, (double) row / ROWS);
      double back = mix(in, out, (row + 1.0) / ROWS);
      double y = mix(low, high, (double) row / ROWS);
      strip(kit, rib, next, front, y, back, y);
      strip(kit.toned(0.7), rib, next, back, y, back, y + (high - low) / ROWS);
    }
    double step = (high - low) / ROWS / 2;
    kit.in(Finish.CONCRETE.times(1.3))
        .bar(rib.at(in + 0.5, low + step), rib.at(out - 1, high), 0.69);
  }

  /** Builds a strip that faces the pitch and the sky. */
  private static void strip(
      Kit kit, Rib rib, Rib next, double in, double low, double out, double high) {
    Vector3f behind = rib.at(in + 1, low - 1);
    kit.face(behind, rib.at(in, low), next.at(in, low), next.at(out, high), rib.at(out, high));
  }

  private static void shell(Kit kit, Rib rib, Rib next, int bay) {
    List<Finish> storeys =
        List.of(Finish.BRICK, Finish.GLASS, Finish.CLADDING, Finish.GLASS, Finish.CLADDING);
    double[] heights = {-Ground.FOOTING, 5, 10, 15, 17.5, 24};
    for (int i = 0; i < storeys.size(); i++) {
      double low = heights[i];
      double high = heights[i + 1];
      kit.in(storeys.get(i))
          .face(
              v(0, 0, 0),
              rib.at(FACADE, low),
              next.at(FACADE, low),
              next.at(FACADE, high),
              rib.at(FACADE, high));
    }
    if (bay % 2 == 0) {
      Vector3f middle = between(rib.at(FACADE, 0), next.at(FACADE, 0), 0.5);
      kit.from(middle, next.at(FACADE, 0)).in(Finish.GLOOM).block(2.4, 0.08, 0, 3.4);
    }
    Kit white = kit.in(Finish.WHITE);
    white.bar(rib.at(FACADE + 0.6, -1), rib.roof(FACADE + 3), 0.9);
    for (int i = 0; i < 4; i++) {
      double in = mix(ROOF_EDGE, FACADE + 3, i / 4.0);
      double out = mix(ROOF_EDGE, FACADE + 3, (i + 1) / 4.0);
      Finish skin =
          i == 0
              ? Finish.of(Finish.Stuff.PAINT, 0.3, 0.42, 0.48)
              : Finish.CANVAS.times(bay % 2 == 0 ? 0.94 : 0.86);
      kit.in(skin).leaf(rib.roof(in), next.roof(in), next.roof(out), rib.roof(out));
      white.bar(rib.roof(in), rib.roof(out), 0.6);
    }
    white.bar(rib.roof(ROOF_EDGE), next.roof(ROOF_EDGE), 1.2);
    white.bar(rib.roof(FACADE + 3), next.roof(FACADE + 3), 1.2);
  }

  private static void arch(Kit kit) {
    int steps = 28;
    for (int i = 0; i < steps; i++) {
      Vector3f at = archPoint(2.0 * i / steps - 1);
      kit.bar(at, archPoint(2.0 * (i + 1.03) / steps - 1), 2.8);
      kit.at(moved(at, 0, 1.7, 0)).light(Lamps.bulb(ARCH_LIGHT).withLens(0.2, 70));
      if (i % 4 == 2) {
        kit.at(moved(at, -3, 6, 0)).light(Lamps.wash(ARCH_LIGHT, 70, 48));
      }
      if (Math.abs(at.z) < CORNER_Z + 1) {
        var rib = new Rib(v(CORNER_X, 0, at.z), v(1, 0, 0));
        kit.bar(at, rib.roof(ROOF_EDGE), 0.3).bar(at, rib.roof(FACADE), 0.3);
      }
    }
    for (int end = -1; end <= 1; end += 2) {
      kit.at(archPoint(end)).in(Finish.CONCRETE).taper(-1, 4, 5, 4, 2.2, 2.8);
    }
  }

  private static Vector3f archPoint(double along) {
    double rise = 1 - along * along;
    return v(80 - 20 * rise, 70 * rise - 1, 104 * along);
  }
}
