package fulmar.assets.airports.internal;

import fulmar.assets.mesh.Color;

/** An airport's working buildings. Each takes half its width and depth, and its height. */
final class Sheds {
  private Sheds() {}

  /** A framed window in both the front and the back wall. */
  static void windows(Kit kit, double x, double sill, double head, double d) {
    kit.matte(Palette.WHITE).box(x - 0.85, sill - 0.12, -d - 0.05, x + 0.85, head + 0.12, d + 0.05);
    kit.glazed(Palette.PANE).box(x - 0.72, sill, -d - 0.09, x + 0.72, head, d + 0.09);
  }

  /** A flat roof inside a parapet. */
  static void flatRoof(Kit kit, double w, double d, double y) {
    kit.matte(Palette.STONE).block(w - 0.3, d - 0.3, y, y + 0.1);
    kit.matte(Palette.WHITE);
    for (int side = -1; side <= 1; side += 2) {
      kit.box(-w - 0.1, y, side * (d - 0.3), w + 0.1, y + 0.6, side * (d + 0.1));
      kit.box(side * (w - 0.3), y, 0.3 - d, side * (w + 0.1), y + 0.6, d - 0.3);
    }
    kit.ribbed(Palette.TIN).box(0.3 * w, y, 0.2 * d, 0.3 * w + 2.4, y + 1.3, 0.2 * d + 1.6);
  }

  /** A saw-toothed roof over a row of doors, with lorries backed up behind. */
  static void freight(Kit kit, double w, double d, double h) {
    double eaves = 0.75 * h;
    kit.matte(Palette.CONCRETE).block(w + 0.1, d + 0.1, -1, 1.3);
    kit.ribbed(Palette.SILVER).block(w, d, 1.3, eaves);
    kit.matte(kit.accent).block(w + 0.15, d + 0.15, eaves - 1.3, eaves - 0.3);
    long teeth = Math.max(1, Math.round(w / 6.5));
    double half = w / teeth;
    for (int i = 0; i < teeth; i++) {
      double x = half * (2 * i + 1) - w;
      kit.ribbed(Palette.TIN)
          .prism(-d, d, x - half, eaves, x + half - 0.2, eaves, x + half - 0.2, h);
      kit.glazed(Palette.TINTED)
          .box(x + half - 0.2, eaves + 0.4, 1 - d, x + half - 0.1, h - 0.3, d - 1);
      kit.ribbed(Palette.SLATE).box(x - 2.6, 0, -d - 0.2, x + 2.6, 0.55 * eaves, d + 0.2);
      if (i % 3 != 1) {
        Color load = i % 2 == 0 ? Palette.WHITE : kit.accent;
        kit.at(x, 0, d + 5, Math.PI, () -> Vehicles.lorry(kit, load));
      }
    }
    kit.matte(Palette.WHITE).box(-w, 0.62 * eaves, -d - 3, w, 0.62 * eaves + 0.3, -d);
  }

  /** Red doors, a watch room, and a tender at the ready. */
  static void fireStation(Kit kit, double w, double d, double h) {
    kit.matte(Palette.PLASTER).block(w, d, -1, h - 0.6);
    flatRoof(kit, w, d, h - 0.6);
    kit.at(
        -2.5,
        0,
        0,
        0,
        () ->
            Kit.bays(
                w - 3.5,
                6.5,
                x -> {
                  kit.ribbed(Palette.RED).box(x - 2.4, 0, -d - 0.1, x + 2.4, 0.68 * h, d + 0.1);
                  kit.glazed(Palette.PANE).box(x - 2, 1.8, -d - 0.15, x + 2, 2.7, 0);
                }));
    kit.at(
        w - 2.6,
        0,
        2.6 - d,
        0,
        () -> {
          kit.matte(Palette.RED).block(2.7, 2.7, 0, h + 2);
          kit.glazed(Palette.PANE).taper(2.7, 2.7, h + 2, 3, 3, h + 4);
          kit.matte(Palette.WHITE).block(3.4, 3.4, h + 4, h + 4.3);
        });
    kit.at(4 - w, 0, -d - 6, 0, () -> Vehicles.tender(kit));
  }

  /** Tanks inside a bund, piped to a loading bay. */
  static void fuelFarm(Kit kit, double w, double d, double h) {
    kit.matte(Palette.STONE).block(w, d, -1, 0.08);
    kit.matte(Palette.CONCRETE);
    for (int side = -1; side <= 1; side += 2) {
      kit.box(-w, 0, side * d, w, 1.2, side * (d - 0.5))
          .box(side * w, 0, 0.5 - d, side * (w - 0.5), 1.2, d - 0.5);
    }
    double radius = Math.min(0.38 * d, 0.4 * w);
    for (double z : new double[] {-0.48 * d, 0.48 * d}) {
      Kit.bays(
          w - 1,
          2.6 * radius,
          x -> {
            kit.matte(kit.cladding.times(1.4f)).drum(x, z, 0, radius, h - 0.8, radius);
            kit.matte(kit.cladding).drum(x, z, h - 0.8, radius + 0.1, h, 0.5);
            kit.matte(kit.accent).drum(x, z, 0.68 * h, radius + 0.05, 0.78 * h, radius + 0.05);
            kit.matte(Palette.TIN)
                .rod(x, 0.8, z, x, 0.8, 0, 0.2)
                .rod(x, 0, z - radius - 1.5, x + 0.7 * radius, h - 0.8, z - 0.75 * radius, 0.25);
          });
    }
    kit.matte(Palette.YELLOW).rod(-w, 0.8, 0, w, 0.8, 0, 0.28);
    kit.at(0, 0, -d - 3.5, Math.PI / 2, () -> Vehicles.tanker(kit));
  }

  static void barracks(Kit kit, double w, double d, double h) {
    double eaves = 0.7 * h;
    kit.matte(Palette.STONE).block(w + 0.1, d + 0.1, -1, 0.5);
    kit.matte(Palette.PLASTER.times(0.8f)).block(w, d, 0.5, eaves);
    kit.tiled(kit.accent).taper(w + 0.7, d + 0.7, eaves, Math.max(w - d, 0.2), 0.05, h);
    for (double floor = 0; floor + 2.9 < eaves; floor += 3) {
      double sill = floor + 1.2;
      Kit.bays(w - 1, 3, x -> windows(kit, x, sill, sill + 1.4, d));
    }
    kit.matte(Palette.CONCRETE).box(-1.8, 0, -d - 1.6, 1.8, 3, -d);
    kit.matte(Palette.DARK).box(-0.9, 0, -d - 1.65, 0.9, 2.3, -d);
  }

  /** A boarded cabin with a porch and a stove pipe. */
  static void hut(Kit kit, double w, double d, double h) {
    double eaves = 0.6 * h;
    kit.matte(Palette.STONE).block(w + 0.1, d + 0.1, -2, 0.3);
    kit.at(
        0,
        0,
        0,
        Math.PI / 2,
        () -> {
          kit.ribbed(kit.accent).prism(-w, w, -d, 0.3, d, 0.3, d, eaves, 0, h, -d, eaves);
          kit.ribbed(Palette.TIN).pitched(d + 0.5, -w - 0.4, w + 0.4, eaves - 0.25, h + 0.02);
        });
    Kit.bays(w - 0.4, 2.8, x -> windows(kit, x, 1.1, eaves - 0.6, d));
    kit.matte(Palette.WHITE).box(-0.6, 0.3, -d - 0.13, 0.6, eaves - 0.4, -d);
    kit.ribbed(Palette.PLANK).box(-w, -1, -d - 1.8, w, 0.28, -d);
    kit.ribbed(Palette.TIN).box(-0.5 * w, eaves - 0.35, -d - 1.9, 0.5 * w, eaves - 0.25, -d);
    kit.matte(Palette.WHITE);
    for (int side = -1; side <= 1; side += 2) {
      kit.rod(side * 0.45 * w, 0, -d - 1.7, side * 0.45 * w, eaves - 0.3, -d - 1.7, 0.08);
    }
    kit.matte(Palette.DARK).rod(0.55 * w, eaves, 0.4 * d, 0.55 * w, h + 0.6, 0.4 * d, 0.13);
    kit.matte(Palette.SILVER).rod(-w - 0.2, 0, 0, -w - 0.2, h + 3.5, 0, 0.05);
  }

  /** A fuel tank on a cradle, drums, and a pick-up. */
  static void depot(Kit kit, double w, double d) {
    kit.glossy(Palette.WHITE).rod(-w, 1.5, 0.5 * d, 4 - w, 1.5, 0.5 * d, 0.85);
    kit.matte(Palette.SLATE)
        .box(0.5 - w, 0, 0.5 * d - 0.7, 0.8 - w, 1, 0.5 * d + 0.7)
        .box(3.2 - w, 0, 0.5 * d - 0.7, 3.5 - w, 1, 0.5 * d + 0.7);
    for (int i = 0; i < 7; i++) {
      int row = i / 4;
      kit.glossy(i % 3 == 0 ? Palette.RED : kit.accent)
          .drum(1 - w + 0.7 * (i % 4), -1 - 0.7 * row, 0, 0.3, 0.9, 0.3);
    }
    kit.at(0.5 * w, 0, 0, 0.3, () -> Vehicles.pickUp(kit, Palette.PLASTER));
  }
}
