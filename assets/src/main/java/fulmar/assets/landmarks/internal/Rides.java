package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.moved;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The fairground's rides that go round. */
final class Rides {
  private static final double WHEEL_RADIUS = 33;
  private static final double WHEEL_HUB = 38;
  private static final double WHEEL_SECONDS = 180;
  private static final int GONDOLAS = 24;

  private Rides() {}

  /** Each gondola turns against the wheel, and so hangs level. */
  static void bigWheel(Kit kit) {
    Kit white = kit.in(Finish.WHITE);
    Vector3f axis = v(0, 0, 1);
    for (int side = -1; side <= 1; side += 2) {
      Vector3f bearing = v(0, WHEEL_HUB, 3.6 * side);
      white.bar(bearing, v(-17, -1, 9 * side), 1.5).bar(bearing, v(17, -1, 9 * side), 1.5);
      white
          .bar(bearing, v(0, -1, 17 * side), 1)
          .bar(v(-9.4, 16.4, 6.6 * side), v(9.4, 16.4, 6.6 * side), 0.7);
      kit.in(Finish.TIMBER).box(-12, -1, 2 * side, 12, 1.1, 7 * side);
    }
    Houses.cottage(
        kit.at(24, 0, -12).turned(90).in(Finish.WHITEWASH), 2, 3.2, 1, Finish.TERRACOTTA);
    Kit wheel = white.at(0, WHEEL_HUB, 0).spinning(axis, WHEEL_SECONDS);
    wheel
        .pitched(90)
        .drum(1.5, -4.3, 4.3)
        .in(Finish.YELLOW)
        .drum(3.6, 2.6, 2.9)
        .drum(3.6, -2.9, -2.6);
    for (int side = -1; side <= 1; side += 2) {
      kit.at(0, WHEEL_HUB, 14 * side).light(Lamps.wash(Festoons.colour(5), 70, 90));
      kit.at(0, WHEEL_HUB, 4.6 * side).light(Lamps.bulb(Lamps.WARM).withLens(0.6, 260));
    }
    kit.at(0, 7, -12).light(Lamps.wash(Lamps.WARM, 70, 44));
    double step = 360.0 / GONDOLAS;
    for (int i = 0; i < GONDOLAS; i++) {
      Kit spoke = wheel.rolled(step * i);
      for (int side = -1; side <= 1; side += 2) {
        double z = 1.8 * side;
        Vector3f tip = v(WHEEL_RADIUS, 0, z);
        Vector3f inner =
            v(0.86 * WHEEL_RADIUS * cos(step / 2), 0.86 * WHEEL_RADIUS * sin(step / 2), z);
        Vector3f next = v(WHEEL_RADIUS * cos(step), WHEEL_RADIUS * sin(step), z);
        spoke.bar(v(1, 0, 2.5 * side), tip, 0.36).bar(tip, inner, 0.28).bar(inner, next, 0.28);
        spoke.bar(inner, v(inner.x, -inner.y, z), 0.45).in(Finish.RED).bar(tip, next, 0.75);
        spoke
            .in(Finish.RED)
            .bar(v(16, 0, 2.2 * side), v(16 * cos(step), 16 * sin(step), 2.2 * side), 0.4);
      }
      spoke.bar(v(WHEEL_RADIUS, 0, -1.8), v(WHEEL_RADIUS, 0, 1.8), 0.3);
      lightSpoke(spoke, i, step);
      Kit pin = wheel.at(WHEEL_RADIUS * cos(step * i), WHEEL_RADIUS * sin(step * i), 0);
      Kit gondola = pin.spinning(axis, -WHEEL_SECONDS).post(0, 0, -0.8, 0, 0.2);
      gondola
          .in(Fairground.paint(i))
          .lathe(8, 0, -3.9, 1.2, -3.8, 1.55, -2.7)
          .lathe(8, 0, -1.5, 1.65, -1.5, 0, -0.6);
      gondola.in(Finish.IRON).lathe(8, 1.5, -2.7, 1.4, -1.5);
    }
  }

  /** Waves run out along the spokes, whose colours go twice round the wheel. */
  private static void lightSpoke(Kit spoke, int index, double step) {
    Color colour = Festoons.colour(index / 2);
    for (int side = -1; side <= 1; side += 2) {
      Vector3f tip = v(WHEEL_RADIUS, 0, 2.3 * side);
      Vector3f next = v(WHEEL_RADIUS * cos(step), WHEEL_RADIUS * sin(step), 2.3 * side);
      Festoons.line(spoke, v(4, 0, 2.9 * side), tip, 2.1, i -> Festoons.chasing(colour, i / 14.0));
      Festoons.line(spoke, tip, next, 1.8, _ -> Lamps.bulb(Lamps.WARM));
    }
  }

  static void carousel(Kit kit) {
    kit.in(Finish.TIMBER).drum(10.5, -1, 0.4);
    Kit ride = kit.spinning(v(0, 1, 0), 15).in(Finish.YELLOW).drum(9.6, 0.4, 0.7).drum(2.4, 0, 5);
    ride.striped(Finish.RED, 24, 0, 4.8, 10.2, 4.8, 10.4, 6).at(0, 11, 0).dome(0.7, -90);
    ride.in(Finish.WHITE).striped(Finish.TEAL, 24, 10.4, 6, 5.5, 7.4, 2, 9, 0, 11);
    Festoons.ring(ride, 10.6, 5.4, 48, i -> Festoons.chasing(Lamps.WARM, i / 4.0));
    Festoons.canopy(ride, 12, Lamps.GOLDEN, 10.4, 6, 5.5, 7.4, 2, 9);
    Festoons.ring(kit, 8, 4, 3, _ -> Lamps.wash(Lamps.GOLDEN, 90, 32));
    kit.at(0, 15, 0).light(Lamps.wash(Lamps.WARM, 50, 36));
    for (int i = 0; i < 24; i++) {
      Kit pole = ride.turned(15 * i).at(0, 0, i % 2 == 0 ? 8.4 : 6).post(0, 0, 0.7, 4.8, 0.1);
      Kit horse =
          pole.at(0, 1.6 + 0.4 * sin(100 * i), 0).in(i % 3 == 0 ? Finish.IRON : Finish.WHITE);
      horse.block(0.8, 0.22, 0, 0.55).slab(-0.14, 0.14, 0.45, 0.4, 0.8, 0.2, 1.3, 0.9, 0.9, 1.25);
      horse.bar(v(0.6, 0.1, 0), v(1.1, -0.5, 0), 0.18).bar(v(-0.6, 0.1, 0), v(-1.1, -0.6, 0), 0.18);
    }
  }

  static void helterSkelter(Kit kit) {
    kit.in(Finish.WHITE).striped(Finish.RED, 12, 4.2, -1, 2.2, 17);
    Steelwork.gallery(kit.in(Finish.YELLOW), 3.3, 17);
    kit.in(Finish.WHITE)
        .drum(2, 17, 19.6)
        .in(Finish.RED)
        .lathe(12, 0, 19.6, 3, 19.6, 1.2, 21.2, 0, 23.5);
    Steelwork.flag(kit.at(0, 23.2, 0).in(Finish.BLUE), 3, 1.8);
    Festoons.floodlight(kit, Lamps.WARM, 14, 3, 11, 11);
    int steps = 48;
    for (int i = 0; i < steps; i++) {
      kit.at(slide(i, 1.7, 1.1)).light(Festoons.chasing(Festoons.colour(1), -i / 12.0));
      kit.in(Finish.YELLOW)
          .leaf(slide(i, 0, 0), slide(i, 1.4, 0), slide(i + 1, 1.4, 0), slide(i + 1, 0, 0));
      kit.in(Finish.BLUE)
          .leaf(slide(i, 1.4, 0), slide(i, 1.6, 1), slide(i + 1, 1.6, 1), slide(i + 1, 1.4, 0));
    }
  }

  private static Vector3f slide(int step, double out, double up) {
    double y = step / 3.0;
    return around(22.5 * step, 4.05 - y / 9 + out, y + up);
  }

  /** A tower with chairs that fly out on chains. */
  static void swings(Kit kit) {
    kit.in(Finish.TIMBER).drum(9, -1, 0.4);
    Steelwork.tower(kit.in(Finish.BLUE), 1.6, 1.4, 46, 0.45);
    kit.in(Finish.YELLOW).lathe(12, 0, 46, 3, 46, 3.4, 47.5, 1, 49, 0, 53);
    Kit star = kit.at(0, 40, 0).spinning(v(0, 1, 0), 7.5).in(Finish.RED).drum(2.7, -1, 1.2);
    for (Vector3fc leg : Steelwork.square(1.8, 0)) {
      Festoons.line(
          kit, leg, moved(leg, 0, 46, 0), 2, i -> Festoons.chasing(Festoons.colour(3), i / 12.0));
    }
    kit.at(0, 53.3, 0).light(Lamps.obstruction());
    kit.at(0, 8, 4).light(Lamps.wash(Festoons.colour(3), 90, 44));
    for (int i = 0; i < 12; i++) {
      Color colour = Festoons.colour(i);
      Festoons.line(
          star.turned(30 * i), v(2.5, 1.3, 0), v(9, 0.9, 0), 1.2, _ -> Lamps.bulb(colour));
      Kit arm =
          star.turned(30 * i)
              .in(i % 2 == 0 ? Finish.WHITE : Finish.YELLOW)
              .slab(-0.2, 0.2, 2, -0.8, 8.5, 0.6, 2, 1);
      arm.in(Finish.STEEL).bar(v(8.3, 0.5, 0), v(14, -5.5, 0), 0.1);
      arm.at(14, -5.5, 0).rolled(44).in(Fairground.paint(i)).block(0.6, 0.4, -1, 0);
    }
  }
}
