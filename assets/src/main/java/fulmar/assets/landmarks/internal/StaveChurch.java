package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Noise;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;

/** A church of tarred timber, roof upon roof to a spire of 33 m, with dragons on its gables. */
final class StaveChurch {
  private static final Finish STAVES = Finish.of(Finish.Stuff.BOARDS, 0.12, 0.055, 0.022);
  private static final Finish SHINGLES = Finish.of(Finish.Stuff.TILES, 0.062, 0.04, 0.028);

  private StaveChurch() {}

  static Prop build(Ground ground) {
    Kit kit = new Kit().in(STAVES);
    kit.in(Finish.GRANITE).block(8.3, 10.3, -Ground.FOOTING, 0.4);
    tier(kit, 8, 10, 0.4, 2.9, 2, 2.2);
    tier(kit, 6, 8, 4.5, 7, 2.1, 3.2);
    gabled(kit, 3.9, 5.9, 9, 12.6, 6, true);
    tier(kit, 2, 2.4, 15, 19.6, 0.7, 1.4);
    gabled(kit, 1.4, 1.8, 20, 22.6, 2.4, true);
    gabled(kit.turned(90), 1.2, 1.6, 20, 22.6, 2.1, false);
    kit.in(SHINGLES).taper(23.5, 1, 1, 33, 0, 0).in(Finish.YELLOW).at(0, 33, 0).dome(0.3, -90);
    for (int side = 1; side < 4; side++) {
      double out = side == 2 ? 10 : 8;
      Kit porch = kit.turned(90 * side);
      gabled(porch.at(0, 0, out - 0.4), 1.8, 1.8, 0, 3, 2.6, false);
      gabled(porch.at(0, 0, out - 3), 1.9, 1.6, 5, 7.3, 3, false);
      Houses.archway(porch.in(Finish.GLOOM), 0.8, 0.3, 3, out + 1.46);
      for (double x = 2.8; x < 17 - out; x += 0.9) {
        porch.in(Finish.GLOOM).panel(x, 1.5, x + 0.55, 2.3, out + 0.05);
        porch.in(Finish.GLOOM).panel(-x, 1.5, -x - 0.55, 2.3, out + 0.05);
      }
    }
    chancel(kit.at(0, 0, 11));
    belfry(kit.at(-14, 0, -21));
    churchyard(kit, ground.noise());
    Festoons.floodlight(kit, Lamps.WARM, 34, 4, 19, 15);
    return ground.prop(kit, Prop.Kind.BUILDING);
  }

  /** Builds walls under a skirt of roof that leans in to the next storey. */
  private static void tier(
      Kit kit, double wide, double deep, double floor, double eaves, double inset, double rise) {
    kit.block(wide, deep, floor, eaves);
    kit.in(SHINGLES)
        .taper(eaves - 0.3, wide + 0.6, deep + 0.6, eaves + rise, wide - inset, deep - inset);
  }

  private static void gabled(
      Kit kit, double wide, double deep, double floor, double eaves, double rise, boolean dragons) {
    Houses.hall(kit.at(0, floor + 2, 0), wide, deep, eaves - floor - 2, rise, SHINGLES);
    for (int end = 0; end < 2; end++) {
      Kit gable = kit.turned(180 * end).at(0, eaves + rise + 0.3, deep + 0.5).toned(1.7);
      gable.bar(v(0, 0, 0), v(wide + 0.4, -rise - 0.6, 0), 0.3);
      gable.bar(v(0, 0, 0), v(-wide - 0.4, -rise - 0.6, 0), 0.3);
      if (dragons) {
        Kit head = gable.turned(-90).scaled(0.6 + wide / 8, 0.6 + wide / 8, 1);
        head.slab(-0.12, 0.12, -0.9, 0, 0, -0.4, 1.2, 1.3, 0.8, 1.7);
        head.slab(-0.12, 0.12, 0.7, 1.3, 2.3, 1.7, 0.8, 2.1)
            .slab(-0.1, 0.1, 0.9, 1.7, 2, 2.5, 0.7, 2.2);
      } else {
        gable.post(0, 0, 0, 1.3, 0.15).bar(v(-0.4, 0.85, 0), v(0.4, 0.85, 0), 0.15);
      }
    }
  }

  private static void chancel(Kit kit) {
    tier(kit, 5, 4, -1, 2.9, 2, 2.2);
    gabled(kit.at(0, 0, -1.5), 2.9, 4, 4, 8, 4.5, true);
    Kit apse = kit.at(0, 0, 4.5);
    apse.drum(4, -1, 2.9).drum(2.3, 3, 7).drum(0.9, 8, 11.5);
    apse.in(SHINGLES).lathe(14, 0, 2.7, 4.6, 2.7, 2.3, 5).lathe(14, 0, 6.8, 2.9, 6.8, 0.9, 9.6);
    apse.in(SHINGLES).lathe(10, 0, 11.3, 1.4, 11.3, 0, 15);
  }

  private static void belfry(Kit kit) {
    kit.taper(-1, 3.3, 3.3, 6, 2.2, 2.2).block(2.4, 2.4, 6, 8.4);
    kit.in(SHINGLES).taper(8.3, 3.1, 3.1, 13.5, 0, 0);
    for (int i = 0; i < 12; i++) {
      Houses.archway(
          kit.turned(90 * i).at(1.3 * (i % 3 - 1), 0, 0).in(Finish.GLOOM), 0.4, 6.6, 7.9, 2.45);
    }
  }

  private static void churchyard(Kit kit, Noise noise) {
    Houses.enclosure(kit.in(Finish.GRANITE), 22, -30, 26, 1.1, 1.4);
    Houses.roof(kit.at(0, 0, -29.7).turned(90).in(SHINGLES), 1.2, 2.2, 2.8, 1.2);
    kit.post(-1.7, -29.7, 1, 3.8, 0.3).post(1.7, -29.7, 1, 3.8, 0.3);
    for (int i = 0; i < 96; i++) {
      int row = i / 6;
      double x = (i % 2 == 0 ? 1 : -1) * (13 + 3 * (i % 3));
      if (noise.chance(i, 0) < 0.6 && (x > 0 || row > 3)) {
        Kit grave =
            kit.at(x, 0, -25 + 3.1 * row).in(Finish.BOULDER.times(0.8 + noise.chance(i, 1)));
        grave
            .pitched(12 * noise.chance(i, 2) - 6)
            .block(0.35, 0.1, -0.5, 0.8 + 0.5 * noise.chance(i, 3));
      }
    }
  }
}
