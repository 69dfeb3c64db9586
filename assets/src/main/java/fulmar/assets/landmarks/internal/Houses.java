package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Curves;
import org.joml.Vector3fc;

/**
 * Roofs, windows and small buildings. Each stands about the kit's origin, with its ridge along z.
 */
final class Houses {
  private static final double STOREY = 3;
  private static final double BAY = 3;
  private static final double EAVES = 0.45;
  private static final double ROOF_THICKNESS = 0.22;

  private Houses() {}

  /** Builds gabled walls in the kit's finish, and their roof. */
  static void hall(Kit kit, double wide, double deep, double eaves, double rise, Finish roof) {
    double foot = -Ground.FOOTING;
    kit.slab(-deep, deep, -wide, foot, wide, foot, wide, eaves, 0, eaves + rise, -wide, eaves);
    roof(kit.in(roof), wide, deep, eaves, rise);
  }

  /** Builds the two slopes over gabled walls. */
  static void roof(Kit kit, double wide, double deep, double eaves, double rise) {
    double low = eaves - EAVES * rise / wide;
    double ridge = eaves + rise;
    for (int side = -1; side <= 1; side += 2) {
      double edge = side * (wide + EAVES);
      double thick = ROOF_THICKNESS * Curves.length(1, rise / wide);
      kit.slab(
          -deep - EAVES, deep + EAVES, edge, low, edge, low + thick, 0, ridge + thick, 0, ridge);
    }
  }

  /** Builds a hall with windows, a door in its +x side, and a chimney at each end. */
  static void cottage(Kit kit, double wide, double deep, int floors, Finish roof) {
    double eaves = floors * STOREY + 0.3;
    hall(kit, wide, deep, eaves, 0.75 * wide, roof);
    windows(kit, wide, deep, 0, floors);
    kit.turned(90).in(Finish.GREEN).panel(-0.7, 0, 0.7, 2.5, wide + 0.14);
    for (int end = -1; end <= 1; end += 2) {
      Kit stack = kit.at(0, eaves + 0.75 * wide, end * (deep - 0.7));
      stack.block(0.6, 0.45, -1, 1.3).in(Finish.BRICK).drum(0.22, 1.3, 1.9);
    }
  }

  /** Puts framed windows in the four walls of a block, in whole bays and storeys. */
  static void windows(Kit kit, double wide, double deep, double floor, int floors) {
    for (int side = 0; side < 4; side++) {
      Kit wall = kit.turned(90 * side);
      double out = side % 2 == 0 ? deep : wide;
      int bays = (int) (2 * (side % 2 == 0 ? wide : deep) / BAY);
      for (int i = 0; i < bays * floors; i++) {
        int storey = i / bays;
        double x = BAY * (i % bays - (bays - 1) / 2.0);
        double y = floor + STOREY * storey;
        wall.in(Finish.WHITE).panel(x - 0.7, y + 0.85, x + 0.7, y + 2.45, out + 0.04);
        wall.in(Finish.GLASS).panel(x - 0.56, y + 1, x + 0.56, y + 2.3, out + 0.09);
      }
    }
  }

  /** Builds a flat-roofed block with a parapet's edge, ribbon windows and plant on top. */
  static void office(Kit kit, double wide, double deep, int floors) {
    double top = floors * STOREY + 0.4;
    kit.block(wide, deep, -Ground.FOOTING, top);
    kit.in(Finish.CONCRETE).block(wide + 0.25, deep + 0.25, top, top + 0.3);
    kit.in(Finish.CONCRETE.times(0.5)).block(wide - 0.2, deep - 0.2, top, top + 0.35);
    kit.in(Finish.STEEL).at(wide / 3, top, deep / 3).block(0.9, 1.3, 0, 1.4);
    windows(kit, wide, deep, 0, floors);
  }

  /** Draws a round-headed opening that faces +z. */
  static void archway(Kit kit, double half, double sill, double top, double z) {
    var corners = new Vector3fc[9];
    corners[0] = v(-half, sill, z);
    corners[1] = v(half, sill, z);
    for (int i = 0; i <= 6; i++) {
      corners[2 + i] = v(half * cos(30 * i), top - half + half * sin(30 * i), z);
    }
    kit.face(v(0, sill, z - 1), corners);
  }

  /** Builds a low wall around a rectangle, with a gate in the middle of its front. */
  static void enclosure(Kit kit, double wide, double front, double back, double high, double gate) {
    for (int side = -1; side <= 1; side += 2) {
      kit.box(side * wide, -1, front + 0.6, side * (wide - 0.6), high, back - 0.6);
      kit.box(side * gate, -1, front, side * wide, high, front + 0.6);
      kit.at(side * (gate + 0.3), 0, front + 0.3).block(0.5, 0.5, -1, high + 0.7);
    }
    kit.box(-wide, -1, back - 0.6, wide, high, back);
  }
}
