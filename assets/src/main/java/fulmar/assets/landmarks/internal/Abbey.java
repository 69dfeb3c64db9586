package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Noise;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;

/** A roofless Gothic church 92 m long, with half of its tower, and the footings of its cloister. */
final class Abbey {
  private static final Finish STONE = Finish.of(Finish.Stuff.MASONRY, 0.26, 0.21, 0.135);
  private static final double THICK = 1.5;
  private static final double BAY = 6;
  private static final double NAVE = 6;
  private static final double EAVES = 21;

  private final Kit kit = new Kit().in(STONE);
  private final Noise noise;
  private int walls;

  private Abbey(Noise noise) {
    this.noise = noise;
  }

  static Prop build(Ground ground) {
    var abbey = new Abbey(ground.noise());
    abbey.church();
    abbey.crossing();
    abbey.cloister();
    Festoons.floodlight(abbey.kit, Lamps.GOLDEN, 11, 6, 52, 24);
    return ground.prop(abbey.kit, Prop.Kind.BUILDING);
  }

  private void church() {
    gable(
        kit.at(0, 0, -46), new Wall(-NAVE, NAVE).cut(1, 0, 0, 4, -3, 6.5).cut(1, 0, 0, 7.5, 9, 23));
    gable(kit.at(0, 0, 46), lancets());
    raise(lengthwise(NAVE, -19), arcade(9), 21, 21, 21, 20, 21, 18, 21, 21, 21);
    raise(lengthwise(-NAVE, -19), arcade(9), 20, 11, 3, 2.5, 4, 10, 11, 20, 21);
    for (int side = -1; side <= 1; side += 2) {
      raise(lengthwise(side * NAVE, 33), arcade(4), 21, 21, side > 0 ? 21 : 19, 21);
      Kit aisle = lengthwise(side * 12, -19);
      Wall wall = new Wall(-27, 27).cut(9, 0, BAY, 2.2, 3, 7.6);
      if (side > 0) {
        raise(aisle, wall, 9, 9, 9, 8.8, 9, 5, 9, 9);
      } else {
        raise(aisle, wall, 8, 2, 1.2, 1.5, 3, 1.2, 4, 9);
      }
      raise(
          kit.at(side * 9.6, 0, -46),
          new Wall(-3, 3).cut(1, 0, 0, 1.8, 3, 7.4),
          11 + side * 2,
          11 - side * 2);
    }
    for (int bay = 0; bay <= 9; bay++) {
      kit.at(12.6, 0, -46 + BAY * bay).taper(-2, 2, 0.55, 8, 0.3, 0.55);
    }
    Stones.rubble(kit.at(-9, 0, -22).in(STONE.on(Finish.Stuff.ROCK)), noise, 26, 12, 0.8);
  }

  private void crossing() {
    Kit middle = kit.at(0, 0, 14.5);
    double[][] tops = {{42, 42, 40, 42}, {42, 42, 42, 41}, {41, 39, 28, 24}, {24, 23, 30, 41}};
    for (int side = 0; side < 4; side++) {
      Kit face = middle.turned(90 * side);
      Wall wall = new Wall(-6.5, 6.5).cut(1, 0, 0, 8.4, -3, 19).cut(2, 0, 4.6, 2, 29, 37.5);
      raise(face.at(0, 0, 6.2), wall, tops[side]);
      face.at(6.3, 0, 6.3).block(1.3, 1.3, -2, side == 2 ? 41.5 : side == 3 ? 24 : 43.5);
    }
    gable(middle.turned(90).at(0, 0, 23), lancets());
    raise(middle.turned(90).at(0, 0, -23), lancets(), 17, 12, 4, 6);
    for (int side = -1; side <= 1; side += 2) {
      raise(middle.at(15, 0, side * NAVE), arcade(2.6), 21, 20.5, 21);
      raise(middle.at(-15, 0, side * NAVE), arcade(2.6), 11 + 5 * side, 12, 21);
    }
  }

  private void cloister() {
    Kit garth = kit.at(-29, 0, -12);
    for (int side = 0; side < 4; side++) {
      Kit walk = garth.turned(90 * side).at(0, 0, 12);
      Wall wall = new Wall(-12, 12).cut(7, 0, 3.2, 2, 0.8, 3.6);
      raise(walk.scaled(1, 1, 0.55), wall, 4.8, side % 2 == 0 ? 4.8 : 0.7, 0.8 + 1.4 * side, 4.8);
    }
    raise(
        lengthwise(-46, -16), new Wall(-24, 24).cut(8, 0, 5.5, 1.6, 2.5, 6), 3, 7.5, 8, 2, 1, 7, 8);
    raise(kit.at(-29, 0, -30), new Wall(-17, 17).cut(1, 0, 0, 2.4, -3, 4), 7, 2, 6, 5.5, 1, 2);
    raise(kit.at(-33, 0, -40), new Wall(-13, 13), 8, 1.5, 1, 2.5, 1, 6);
    raise(lengthwise(-20, -35), new Wall(-5, 5).cut(2, 0, 3, 1.4, 3, 8), 6, 13, 6.5);
    raise(kit.at(-34, 0, 7), new Wall(-12, 12), 7, 1.5, 1, 2, 4);
    Stones.rubble(kit.at(-26, 0, 22).in(STONE.on(Finish.Stuff.ROCK)), noise.named("b"), 12, 8, 0.7);
  }

  /** Returns a kit whose x runs from west to east. */
  private Kit lengthwise(double x, double z) {
    return kit.at(x, 0, z).turned(-90);
  }

  /** Returns a wall of three storeys: arcade, triforium and clerestory. */
  private static Wall arcade(double bays) {
    int whole = (int) bays;
    double half = BAY * bays / 2 + 0.3;
    return new Wall(-half, half)
        .cut(whole, 0, BAY, 4.2, -3, 9.5)
        .cut(2 * whole, 0, BAY / 2, 1.4, 11, 13.6)
        .cut(whole, 0, BAY, 2.1, 15, 19.4);
  }

  private static Wall lancets() {
    return new Wall(-NAVE, NAVE)
        .cut(3, 0, 3.2, 1.7, 3, 9.5)
        .cut(3, 0, 3.2, 1.7, 11.5, 20)
        .cut(1, 0, 0, 1.7, 22, 26.5);
  }

  /** Builds an end wall that has kept its peak, between two pinnacles. */
  private static void gable(Kit at, Wall wall) {
    wall.build(at, THICK + 0.3, x -> EAVES + 1 + 1.4 * (NAVE - Math.abs(x)));
    for (int side = -1; side <= 1; side += 2) {
      Kit pier = at.at(side * (NAVE + 0.5), 0, 0);
      pier.taper(-2, 1.5, 2.4, 15, 1.2, 1.3)
          .block(1.1, 1.2, 15, 25)
          .taper(25, 1.3, 1.4, 30.5, 0, 0);
    }
  }

  /** Builds a wall whose ragged top passes through heights that are spread evenly along it. */
  private void raise(Kit at, Wall wall, double... tops) {
    int row = walls++;
    wall.build(
        at.toned(0.88 + 0.24 * noise.chance(row, 0)),
        THICK,
        x -> {
          double place = wall.share(x) * (tops.length - 1);
          int before = Math.min((int) place, tops.length - 2);
          double ragged = 0.7 + 0.25 * Math.abs(tops[before + 1] - tops[before]);
          double line = mix(tops[before], tops[before + 1], place - before);
          return Math.max(0.5, line + ragged * noise.fractal(x, 9 * row, 3, 2));
        });
  }
}
