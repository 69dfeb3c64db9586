package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import java.util.List;
import java.util.stream.Stream;

/**
 * The park: its gate, fence, tents and stalls, around the {@link Rides} and the {@link Coaster}.
 */
final class Fairground {
  static final List<Finish> PAINTS =
      List.of(Finish.RED, Finish.YELLOW, Finish.TEAL, Finish.ORANGE, Finish.BLUE, Finish.GREEN);

  private Fairground() {}

  static List<Prop> build(Ground ground) {
    var park = new Kit();
    gate(park.at(0, 0, -119));
    fence(park);
    bigTop(park.at(80, 0, 70));
    tent(park.at(44, 0, -42), 14, Finish.BLUE);
    tent(park.at(105, 0, -42), 13, Finish.YELLOW);
    tent(park.at(45, 0, 36), 11, Finish.GREEN);
    tent(park.at(-33, 0, 44), 11, Finish.ORANGE);
    midway(park);
    lanterns(park);
    for (int i = 0; i < 5; i++) {
      Kit wagon = park.at(95 + 5.5 * i, 0, -102).in(Finish.IRON).block(1.1, 3.5, -0.3, 0.7);
      wagon
          .in(paint(i))
          .block(1.3, 5, 0.7, 3.2)
          .in(Finish.WHITE)
          .taper(3.2, 1.4, 5.1, 3.7, 0.8, 5.1);
    }
    Rides.carousel(park);
    Rides.helterSkelter(park.at(-33, 0, -48));
    Rides.swings(park.at(56, 0, -95));
    var wheel = new Kit();
    Rides.bigWheel(wheel.at(0, 0, 88));
    var coaster = new Kit();
    Coaster.build(coaster);
    return Stream.of(park, wheel, coaster)
        .map(kit -> ground.prop(kit, Prop.Kind.STRUCTURE))
        .toList();
  }

  static Finish paint(int index) {
    return PAINTS.get(Math.floorMod(index, PAINTS.size()));
  }

  private static void gate(Kit kit) {
    for (int side = -1; side <= 1; side += 2) {
      Kit tower =
          kit.at(10 * side, 0, 0).in(Finish.WHITEWASH).striped(Finish.RED, 12, 2.4, -1, 2.4, 11);
      tower.in(Finish.YELLOW).drum(2.9, 11, 11.6);
      tower.in(Finish.TEAL).lathe(14, 2, 11.6, 3, 13, 2.9, 14.3, 1.8, 15.8, 0.5, 17.2, 0, 19);
      Steelwork.flag(tower.at(0, 18.6, 0).in(Finish.RED), 3, 2);
      Houses.cottage(
          kit.at(19 * side, 0, 1).turned(90).in(Finish.WHITEWASH), 2.5, 6, 1, Finish.TERRACOTTA);
    }
    for (int band = 0; band < 3; band++) {
      for (int angle = 0; angle < 180; angle += 10) {
        double radius = 7.4 + 0.9 * band;
        kit.at(0, 5, 0)
            .rolled(angle + 5)
            .in(paint(2 - band))
            .box(radius, -0.9, -0.5 - 0.05 * band, radius + 0.9, 0.9, 0.5 + 0.05 * band)
            .at(radius + 0.45, 0, -0.8)
            .light(Festoons.chasing(Festoons.colour(2 - band), angle / 60.0));
      }
    }
    kit.at(0, 7, -8).light(Lamps.wash(Lamps.WARM, 80, 46));
    kit.at(0, 7, 10).light(Lamps.wash(Festoons.colour(5), 70, 44));
  }

  private static void fence(Kit kit) {
    Kit boards = kit.in(Finish.WHITEWASH.on(Finish.Stuff.BOARDS));
    for (int side = -1; side <= 1; side += 2) {
      boards
          .box(124 * side, -1, -119, 124.2 * side, 1.8, 119)
          .box(25 * side, -1, -119, 124 * side, 1.8, -118.8);
      Festoons.line(kit, v(124 * side, 2.2, -119), v(124 * side, 2.2, 119), 4, Fairground::bulb);
      Festoons.line(kit, v(25 * side, 2.2, -119), v(124 * side, 2.2, -119), 4, Fairground::bulb);
      for (int i = -3; i <= 3; i++) {
        Steelwork.flag(kit.at(124 * side, 0, 39.6 * i).in(paint(i)), 9, 2.6);
      }
    }
    boards.box(-124, -1, 118.8, 124, 1.8, 119);
    Festoons.line(kit, v(-124, 2.2, 119), v(124, 2.2, 119), 4, Fairground::bulb);
  }

  /** They stand at the edges of the paths that have no stalls. */
  private static void lanterns(Kit kit) {
    double[] places = {
      24, -71.5, 48, -71.5, 74, -71.5, 83.5, -56, 83.5, -24, 76.5, 22, 46.5, -20, 47.5, 18, -30.5,
      -26, -30.5, 24, -46, 4.5, 25.5, -25.5, 25.5, 25.5, -24, -102, 24, -102, -34, 66, 34, 66
    };
    for (int i = 0; i < places.length; i += 2) {
      Kit post = kit.at(places[i], 0, places[i + 1]).in(Finish.IRON).post(0, 0, -0.5, 6, 0.2);
      post.at(0, 6.2, 0)
          .in(Finish.LAMP)
          .dome(0.35, -90)
          .light(Lamps.downlight(Lamps.GOLDEN, 24, 6.8));
    }
  }

  private static Luminaire bulb(int index) {
    return Lamps.bulb(Festoons.colour(index));
  }

  private static void bigTop(Kit kit) {
    Kit canvas = kit.in(Finish.CANVAS).scaled(1.2, 1, 1);
    Finish red = Finish.RED.on(Finish.Stuff.PLASTER);
    canvas
        .striped(red, 32, 26, -1, 26, 5)
        .striped(red, 32, 27, 4.4, 27, 5.4, 19, 8.4, 12, 12.6, 7, 17.5, 0, 18.5);
    for (int side = -1; side <= 1; side += 2) {
      Kit peak =
          kit.at(9 * side, 0, 0)
              .in(Finish.CANVAS)
              .striped(red, 16, 11, 11.5, 5.5, 16.5, 2, 21.5, 0, 26);
      Steelwork.flag(peak.at(0, 25.5, 0).in(Finish.YELLOW), 5, 3.2);
    }
    for (int i = 0; i < 32; i++) {
      canvas.bar(around(11.25 * i, 27, 5.2), around(11.25 * i, 31.5, -0.3), 0.12);
    }
    Festoons.canopy(canvas, 16, Lamps.WARM, 27, 5.4, 19, 8.4, 12, 12.6, 7, 17.5);
    Festoons.ring(canvas, 27.2, 5, 72, i -> Festoons.chasing(Festoons.colour(i / 3), i / 6.0));
    Festoons.ring(
        canvas, 26, 15, 5, i -> Lamps.wash(i % 2 == 0 ? Lamps.GOLDEN : Festoons.colour(5), 44, 56));
    Kit porch = kit.at(0, 0, -29).turned(180).in(Finish.CANVAS);
    Houses.hall(porch, 4, 5, 4, 2.6, red);
    Houses.archway(porch.in(Finish.GLOOM), 2.2, 0, 4.6, 5.06);
  }

  private static void tent(Kit kit, double radius, Finish paint) {
    Finish stripe = paint.on(Finish.Stuff.PLASTER);
    Kit canvas = kit.in(Finish.CANVAS).striped(stripe, 20, radius - 0.5, -1, radius - 0.5, 3.4);
    canvas.striped(
        stripe,
        20,
        radius,
        2.9,
        radius,
        3.6,
        0.55 * radius,
        3.6 + 0.22 * radius,
        0.2 * radius,
        3.6 + 0.5 * radius,
        0,
        3.6 + 0.8 * radius);
    Steelwork.flag(kit.at(0, 3.3 + 0.8 * radius, 0).in(paint), 3, 1.8);
    Festoons.canopy(
        kit,
        8,
        Lamps.WARM,
        radius,
        3.6,
        0.55 * radius,
        3.6 + 0.22 * radius,
        0.2 * radius,
        3.6 + 0.5 * radius);
    Festoons.ring(kit, radius + 0.2, 3.3, 32, Fairground::bulb);
    Festoons.ring(
        kit, radius + 2, 8, 3, i -> Lamps.wash(Festoons.colour((int) radius + i), 56, 34));
    for (int door = 0; door < 4; door++) {
      Houses.archway(kit.turned(90 * door).in(Finish.GLOOM), 1.2, 0, 2.8, radius - 0.45);
    }
  }

  /** Lines the paths with stalls, and hangs lamps and bunting over the avenue. */
  private static void midway(Kit kit) {
    for (int i = 0; i < 21; i++) {
      double z = -90 + 7.4 * i;
      for (int side = -1; side <= 1; side += 2) {
        if (Math.abs(z) > 29 && (side < 0 || Math.abs(z + 68) > 7)) {
          stall(kit.at(11 * side, 0, z).turned(-90 * side), i + side);
        }
        if (i % 2 == 0 && Math.abs(z) > 20) {
          kit.in(Finish.IRON).post(7.6 * side, z + 3.7, -0.5, 6, 0.2);
          kit.at(7.6 * side, 6.2, z + 3.7)
              .in(Finish.LAMP)
              .dome(0.35, -90)
              .light(Lamps.downlight(Lamps.GOLDEN, 12, 6.2));
        }
      }
      if (i % 2 == 0 && Math.abs(z) > 20) {
        Steelwork.bunting(kit, v(-7.6, 5.9, z + 3.7), v(7.6, 5.9, z + 3.7));
        Festoons.line(kit, v(-7.6, 5.6, z + 3.7), v(7.6, 5.6, z + 3.7), 1.5, Fairground::bulb);
      }
    }
    for (int i = 0; i < 11; i++) {
      double x = 32 + 7.4 * i;
      if (Math.abs(x - 80) > 7) {
        stall(kit.at(x, 0, -8), i);
        stall(kit.at(x, 0, 8).turned(180), i + 3);
      }
    }
    for (int i = 0; i < 16; i++) {
      Kit table =
          kit.at(around(22.5 * i + 11, 21, 0))
              .in(Finish.WHITE)
              .drum(0.7, 0.7, 0.8)
              .post(0, 0, -0.3, 2.6, 0.1);
      table.striped(paint(i), 8, 0, 2.2, 1.9, 2.2, 0, 3);
    }
  }

  /** Its counter faces +z. */
  private static void stall(Kit kit, int index) {
    kit.in(paint(index).on(Finish.Stuff.BOARDS)).block(2.7, 1.8, -0.5, 2.8);
    kit.in(Finish.GLOOM).panel(-2.3, 1, 2.3, 2.4, 1.85);
    Festoons.line(kit, v(-3, 2.6, 3.1), v(3, 2.6, 3.1), 1.2, _ -> bulb(index));
    kit.at(0, 2.4, 3.4)
        .light(Lamps.wash(index % 2 == 0 ? Lamps.WARM : Festoons.colour(index), 80, 13));
    for (int stripe = 0; stripe < 7; stripe++) {
      double x = 0.86 * stripe - 3;
      kit.turned(-90)
          .in(stripe % 2 == 0 ? paint(index) : Finish.WHITE)
          .slab(x, x + 0.86, -2.1, 2.8, 3, 2.6, 0, 4);
    }
  }
}
