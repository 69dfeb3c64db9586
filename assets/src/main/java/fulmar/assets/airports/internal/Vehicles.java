package fulmar.assets.airports.internal;

import fulmar.assets.mesh.Color;

/** What is parked at airports. Each stands on the origin, facing -z. */
final class Vehicles {
  private Vehicles() {}

  /** As many of an airport's vehicles as fit side by side. */
  static void row(Kit kit, double half) {
    Kit.bays(
        half,
        4.6,
        x ->
            kit.at(
                x,
                0,
                0,
                0,
                () -> {
                  switch (Math.floorMod(Math.round(x / 4.6 + 0.25), 6)) {
                    case 0 -> tanker(kit);
                    case 1 -> stairs(kit);
                    case 2 -> pickUp(kit, Palette.YELLOW);
                    case 3 -> baggageTrain(kit);
                    case 4 -> lorry(kit, kit.accent);
                    default -> tug(kit);
                  }
                }));
  }

  static void car(Kit kit, Color colour) {
    kit.matte(Palette.DARK).block(0.9, 1.6, 0, 0.4);
    kit.glossy(colour).taper(0.88, 2.15, 0.3, 0.85, 2.05, 0.88);
    kit.at(
        0,
        0,
        0.3,
        0,
        () -> {
          kit.glazed(Palette.PANE).taper(0.82, 1.35, 0.88, 0.68, 0.8, 1.38);
          kit.glossy(colour).block(0.68, 0.8, 1.38, 1.43);
        });
  }

  static void pickUp(Kit kit, Color colour) {
    axles(kit, 0.95, 0.38, -1.6, 1.5);
    kit.glossy(colour).block(0.92, 2.6, 0.45, 1.1).box(-0.76, 1.7, -0.8, 0.76, 1.77, 0.4);
    kit.at(0, 0, -0.3, 0, () -> kit.glazed(Palette.PANE).taper(0.88, 0.9, 1.1, 0.75, 0.6, 1.7));
    kit.matte(Palette.DARK).box(-0.8, 1.1, 0.75, 0.8, 1.12, 2.45);
  }

  static void bus(Kit kit, Color colour) {
    axles(kit, 1.3, 0.5, -3.6, 3.2);
    kit.glossy(colour).block(1.27, 6, 0.35, 1.4);
    kit.glazed(Palette.PANE).block(1.24, 5.95, 1.4, 2.5);
    kit.glossy(Palette.WHITE).block(1.27, 6, 2.5, 2.95).block(0.8, 1.4, 2.95, 3.2);
  }

  static void lorry(Kit kit, Color load) {
    chassis(kit, Palette.WHITE);
    kit.ribbed(load).box(-1.27, 1.1, -2.2, 1.27, 3.7, 4.4);
  }

  static void tanker(Kit kit) {
    chassis(kit, Palette.YELLOW);
    kit.glossy(Palette.WHITE).rod(0, 2.1, -2.1, 0, 2.1, 4.4, 1.15);
    kit.matte(Palette.RED).box(-0.3, 3.2, -1.5, 0.3, 3.35, 3.8);
  }

  static void tender(Kit kit) {
    chassis(kit, Palette.RED);
    kit.glossy(Palette.RED).box(-1.35, 0.9, -2.3, 1.35, 3.1, 4.4);
    kit.ribbed(Palette.SILVER)
        .box(-1.4, 1.3, -1.2, 1.4, 2.6, 3.6)
        .rod(0, 3.2, -2.6, 0, 3.7, -4.2, 0.14);
  }

  static void stairs(Kit kit) {
    pickUp(kit, Palette.WHITE);
    kit.at(
        0,
        0,
        0,
        Math.PI / 2,
        () -> {
          kit.ribbed(Palette.SILVER).prism(-0.7, 0.7, 3, 0.5, 3, 0.9, -2, 3.9, -2, 3.5);
          kit.glossy(kit.accent);
          for (double z : new double[] {-0.78, 0.7}) {
            kit.prism(z, z + 0.08, 3, 0.5, 3, 1.6, -2, 4.7, -3, 4.7, -3, 3.6);
          }
        });
  }

  static void tug(Kit kit) {
    axles(kit, 1.25, 0.5, -1.5, 1.5);
    kit.glossy(Palette.YELLOW).block(1.2, 2.6, 0.3, 1.15).box(-1.05, 1.85, -2.3, 0.25, 1.93, -1);
    kit.glazed(Palette.PANE).box(-1, 1.15, -2.25, 0.2, 1.85, -1.05);
  }

  static void baggageTrain(Kit kit) {
    kit.matte(Palette.DARK).block(0.6, 4.6, 0, 0.4);
    kit.glossy(Palette.WHITE).box(-0.65, 0.3, -4.8, 0.65, 1, -2.7);
    kit.glazed(Palette.PANE).box(-0.6, 1, -3.8, 0.6, 1.8, -2.8);
    for (int cart = 0; cart < 3; cart++) {
      kit.ribbed(cart == 1 ? kit.accent : Palette.SILVER)
          .box(-0.75, 0.4, 2.4 * cart - 2.2, 0.75, 1.8, 2.4 * cart - 0.2);
    }
  }

  private static void chassis(Kit kit, Color cab) {
    axles(kit, 1.3, 0.55, -3.2, 1.9, 3.2);
    kit.block(1, 4.3, 0.55, 1.1);
    kit.glossy(cab).box(-1.22, 0.7, -4.5, 1.22, 1.9, -2.4).box(-1.2, 2.7, -4.3, 1.2, 2.95, -2.4);
    kit.glazed(Palette.PANE).box(-1.18, 1.9, -4.4, 1.18, 2.7, -2.45);
  }

  private static void axles(Kit kit, double half, double radius, double... places) {
    kit.matte(Palette.DARK);
    for (double z : places) {
      kit.rod(-half, radius, z, half, radius, z, radius);
    }
  }
}
