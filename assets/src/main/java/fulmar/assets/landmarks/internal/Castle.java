package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Vector3fc;

/** A square keep of 50 m to its flag, within a curtain wall of six round towers and a gatehouse. */
final class Castle {
  private static final Finish STONE = Finish.of(Finish.Stuff.MASONRY, 0.38, 0.325, 0.235);
  private static final double CURTAIN = 12;
  private static final double MERLON_SPACING = 2.6;
  private static final List<Vector3fc> CORNERS =
      List.of(
          v(8, 0, -50),
          v(40, 0, -49),
          v(44, 0, 8),
          v(31, 0, 52),
          v(-32, 0, 52),
          v(-44, 0, 6),
          v(-40, 0, -49),
          v(-8, 0, -50));

  private Castle() {}

  static Prop build(Ground ground) {
    Kit kit = new Kit().in(STONE);
    for (int i = 1; i < CORNERS.size(); i++) {
      curtain(
          kit.from(CORNERS.get(i - 1), CORNERS.get(i)),
          CORNERS.get(i - 1).distance(CORNERS.get(i)));
      if (i < CORNERS.size() - 1) {
        boolean roofed = i != 2 && i != 5;
        tower(kit.at(CORNERS.get(i)).toned(0.92 + 0.03 * i), 6, roofed ? 20 + i % 3 : 18, roofed);
      }
    }
    gatehouse(kit.at(0, 0, -50));
    keep(kit.at(0, 0, 24).toned(1.08));
    ward(kit);
    Festoons.floodlight(kit, Lamps.GOLDEN, 11, 7, 76, 26);
    Festoons.floodlight(kit.at(0, 0, 24), Lamps.WARM, 16, 4, 27, 28);
    return ground.prop(kit, Prop.Kind.BUILDING);
  }

  /** The outside is to -z. */
  private static void curtain(Kit kit, double length) {
    Kit wall = kit.at(length / 2, 0, 0);
    wall.block(length / 2, 1.5, 0, CURTAIN).taper(-3, length / 2, 3, 3.5, length / 2, 1.5);
    wall.toned(0.85).box(-length / 2, CURTAIN - 0.7, -2, length / 2, CURTAIN - 0.1, -1.5);
    battlement(wall.at(0, CURTAIN - 0.1, -1.65), length / 2);
    for (double x = 9; x < length - 8; x += 6) {
      kit.at(x, 0, 0).turned(180).in(Finish.GLOOM).panel(-0.18, 7, 0.18, 9, 1.56);
    }
  }

  private static void battlement(Kit kit, double half) {
    kit.block(half, 0.35, 0, 1.1);
    int merlons = (int) (2 * half / MERLON_SPACING);
    for (int i = 0; i < merlons; i++) {
      kit.at(half * ((2.0 * i + 1) / merlons - 1), 0, 0).block(0.8, 0.35, 1.1, 2.2);
    }
  }

  private static void tower(Kit kit, double radius, double height, boolean roofed) {
    kit.lathe(20, radius + 1.6, -3, radius, 4.5, radius, height - 2);
    head(kit.at(0, height, 0), radius, roofed);
    for (int i = 0; i < 12; i++) {
      double y = 7 + (height - 13) * (i % 3) / 2;
      kit.turned(90 * i + 30 * (i % 3))
          .in(Finish.GLOOM)
          .panel(-0.25, y, 0.25, y + 2, radius + 0.05);
    }
  }

  /** A parapet that is corbelled out over the wall, with merlons or a conical roof. */
  private static void head(Kit kit, double radius, boolean roofed) {
    double out = radius + 0.7;
    kit.toned(0.6).shaded(0.6).lathe(20, radius, -2, out, -0.9);
    kit.lathe(20, out, -0.9, out, 1.1, out - 0.7, 1.1, out - 0.7, 0, 0, 0);
    int merlons = (int) (Math.TAU * out / MERLON_SPACING);
    for (int i = 0; i < merlons; i++) {
      kit.turned(360.0 * i / merlons).box(-0.75, 1.1, out - 0.7, 0.75, 2.2, out - 0.03);
    }
    if (roofed) {
      double rise = 2.2 + 1.9 * radius;
      kit.in(Finish.GLOOM).drum(out - 0.6, 1, 2.2);
      kit.in(Finish.SLATE).lathe(20, 0, 2.2, out + 0.5, 2.2, out - 1, 3.8, 0, rise);
      Steelwork.flag(kit.at(0, rise - 0.3, 0).in(Finish.RED), 3.4, 2.2);
    }
  }

  private static void gatehouse(Kit kit) {
    new Wall(-6, 6).cut(1, 0, 0, 5.4, -3, 8).build(kit.at(0, 0, 2), 9, _ -> 17);
    battlement(kit.at(0, 17, -2.3), 4);
    battlement(kit.at(0, 17, 6.1), 6);
    for (int side = -1; side <= 1; side += 2) {
      tower(kit.at(8 * side, 0, -1.5), 4.6, 21, false);
      Kit banner = kit.at(8 * side, 0, -1.5).turned(180);
      banner.in(Finish.RED).panel(-0.9, 10, 0.9, 17.5, 4.72);
      banner.in(Finish.YELLOW).panel(-0.5, 14.5, 0.5, 15.8, 4.78);
    }
    for (double x = -2; x <= 2; x += 0.8) {
      kit.in(Finish.IRON).post(x, -1.5, 4.2, 8, 0.16);
    }
  }

  private static void keep(Kit kit) {
    double half = 12;
    double top = 31;
    kit.block(half, half, 0, top).taper(-2, half + 2, half + 2, 5, half, half);
    kit.in(Finish.SLATE).taper(top, half - 2.5, half - 2.5, top + 5, 0.2, 4);
    for (int side = 0; side < 4; side++) {
      Kit face = kit.turned(90 * side);
      battlement(face.at(0, top, half - 0.1), half - 2);
      face.box(-1, 0, half, 1, top, half + 0.6);
      face.toned(0.85).box(-half, 19, half, half, 19.5, half + 0.3);
      for (int i = 0; i < 12; i++) {
        int floor = i / 4;
        double x = new double[] {-7, -4, 4, 7}[i % 4];
        Kit window = face.at(x, 8.5 + 7.2 * floor, 0).in(Finish.GLOOM);
        Houses.archway(window, floor == 0 ? 0.25 : 0.65, 0, 2.6, half + 0.06);
      }
      Kit turret = face.at(half - 0.8, 0, half - 0.8);
      double height = side == 1 ? 43 : 35;
      turret.lathe(16, 4.4, -2, 3, 5.5, 3, height - 2);
      head(turret.at(0, height, 0), 3, true);
    }
    Kit porch = kit.at(0, 0, -15).turned(180);
    Houses.hall(porch, 4, 3, 9, 3.5, Finish.SLATE);
    Houses.archway(porch.in(Finish.TIMBER), 1.4, 0, 4.4, 3.06);
  }

  private static void ward(Kit kit) {
    Kit hall = kit.at(-32.5, 0, -16).toned(1.12);
    Houses.hall(hall, 6.5, 17, 11, 7.5, Finish.SLATE);
    for (int bay = -2; bay <= 2; bay++) {
      Kit front = hall.turned(90).at(6 * bay, 0, 0);
      Houses.archway(front.in(Finish.GLASS), 1, 4, 9, 6.56);
      front.at(3, 0, 6.5).taper(-1, 0.5, 1.5, 9, 0.5, 0.1);
    }
    hall.at(0, 0, 8).block(0.8, 1.2, 17, 21.5);
    Houses.cottage(kit.at(33, 0, -8).turned(180), 5, 10, 2, Finish.TERRACOTTA.times(0.7));
    Houses.cottage(
        kit.at(25, 0, -42).turned(-90).in(Finish.WHITEWASH.times(0.75)), 3.5, 8, 1, Finish.SLATE);
    kit.at(14, 0, -4).drum(1.3, -1, 1).in(Finish.GLOOM).drum(0.9, 0, 1.05);
  }
}
