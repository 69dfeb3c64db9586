package fulmar.assets.airports.internal;

import fulmar.assets.internal.Curves;
import java.util.function.DoubleUnaryOperator;

/** The buildings that passengers see. Each takes half its width and depth, and its height. */
final class Terminals {
  private static final double DEPARTURES_FLOOR = 5;

  private Terminals() {}

  /** A glass hall under a row of vaults, which rise towards the middle. */
  static void vaulted(Kit kit, double w, double d, double h) {
    serviceFloor(kit, w, d);
    long count = Math.max(1, Math.round(w / 23));
    double half = w / count;
    for (int i = 0; i < count; i++) {
      double middle = half * (2 * i + 1) - w;
      double crown = h * (1 - 0.3 * Math.abs(middle) / w);
      double spring = Math.max(0.5 * h, DEPARTURES_FLOOR + 3);
      DoubleUnaryOperator top = x -> crown - (crown - spring) * x * x / (half * half);
      kit.at(middle, 0, 0, 0, () -> vault(kit, half, d, top));
    }
    kerb(kit, w, d);
  }

  private static void vault(Kit kit, double half, double d, DoubleUnaryOperator top) {
    kit.glazed(Palette.TINTED)
        .underVault(-half, half, -d, d, DEPARTURES_FLOOR, x -> top.applyAsDouble(x) - 0.6);
    kit.ribbed(Palette.SILVER).vault(-half, half, -d - 4, d + 8, 0.8, top);
    kit.matte(Palette.WHITE)
        .vault(-half, half, -d - 5, -d - 4, 1.3, x -> top.applyAsDouble(x) + 0.2);
    kit.vault(-half, half, d + 8, d + 9, 1.3, x -> top.applyAsDouble(x) + 0.2);
    Kit.bays(
        d - 4,
        15,
        z ->
            kit.glazed(Palette.TINTED)
                .vault(-4, 4, z - 5.5, z + 5.5, 0.5, x -> top.applyAsDouble(x) + 0.4));
    kit.matte(Palette.WHITE).box(-half, 10, -d - 0.2, half, 10.4, d + 0.2);
    Kit.bays(
        half,
        5,
        x ->
            kit.box(
                x - 0.17,
                DEPARTURES_FLOOR,
                -d - 0.3,
                x + 0.17,
                top.applyAsDouble(x) - 0.7,
                d + 0.3));
    for (int side = -1; side <= 1; side += 2) {
      double x = side * 0.8 * half;
      kit.rod(side * half, 0, d + 7, x, top.applyAsDouble(x) - 0.6, d + 7, 0.4);
    }
  }

  /** A glass hall under two rows of tents, like the peaks behind it. */
  static void peaked(Kit kit, double w, double d, double h) {
    double eaves = Math.max(0.42 * h, DEPARTURES_FLOOR + 3);
    serviceFloor(kit, w, d);
    kit.glazed(Palette.TINTED).block(w, d, DEPARTURES_FLOOR, eaves);
    kit.matte(Palette.WHITE);
    Kit.bays(w, 5, x -> kit.box(x - 0.17, DEPARTURES_FLOOR, -d - 0.3, x + 0.17, eaves, d + 0.3));
    kit.ribbed(Palette.TIMBER).block(w + 2, d + 2.5, eaves, eaves + 1.2);
    kit.matte(Palette.SLATE).block(w + 1.6, d + 2.1, eaves + 1.2, eaves + 1.3);
    Kit.bays(
        w,
        d,
        x -> {
          for (int side = -1; side <= 1; side += 2) {
            double rise =
                (h - eaves)
                    * (1 - 0.45 * Math.abs(x) / w)
                    * (0.88 + 0.12 * side * StrictMath.cos(x / 9));
            kit.at(x, eaves + 1.3, side * d / 2, 0, () -> tent(kit, d / 2, rise));
          }
        });
    kerb(kit, w, d);
  }

  private static void tent(Kit kit, double half, double rise) {
    double[] reach = {1, 0.56, 0.25, 0.04};
    double[] height = {0, 0.2, 0.53, 1};
    kit.matte(Palette.WHITE);
    for (int i = 0; i < 3; i++) {
      double foot = half * reach[i];
      double head = half * reach[i + 1];
      kit.taper(foot, foot, rise * height[i], head, head, rise * height[i + 1]);
    }
    kit.matte(Palette.TIN).rod(0, rise, 0, 0, rise + 2.5, 0, 0.2);
  }

  /** The floor under the departures hall, with its roller doors. */
  private static void serviceFloor(Kit kit, double w, double d) {
    kit.matte(Palette.CONCRETE).block(w - 0.6, d - 0.6, -1, DEPARTURES_FLOOR - 0.8);
    kit.matte(kit.accent).block(w + 0.4, d + 0.4, DEPARTURES_FLOOR - 0.8, DEPARTURES_FLOOR);
    kit.ribbed(Palette.SLATE);
    Kit.bays(w - 2, 14, x -> kit.box(x - 2.5, 0, -d + 0.5, x + 2.5, 3.4, 0));
    kit.glazed(Palette.PANE).box(-w + 4, 0.4, 0, w - 4, 3.6, d - 0.5);
  }

  /** A canopy on the landward side, and the buses and taxis that wait there. */
  private static void kerb(Kit kit, double w, double d) {
    kit.matte(Palette.WHITE).box(-0.7 * w, 4.3, d, 0.7 * w, 4.6, d + 6);
    Kit.bays(
        0.6 * w,
        34,
        x ->
            kit.at(
                x,
                0,
                d + 15,
                Math.PI / 2,
                () -> {
                  if (Math.round(x / 34) % 2 == 0) {
                    Vehicles.bus(kit, kit.accent);
                  } else {
                    Vehicles.car(kit, Palette.YELLOW);
                  }
                }));
  }

  /** A gallery of gates, which ends in a rotunda. */
  static void pier(Kit kit, double w, double d, double h) {
    double eaves = 0.8 * h;
    double tip = w - d;
    kit.matte(Palette.CONCRETE).box(-w + 2, -1, tip, w - 2, 4.2, d);
    kit.matte(kit.accent)
        .box(-w - 0.2, 4.2, tip, w + 0.2, 5, d)
        .drum(0, tip, 4.1, w + 4, 5.1, w + 4);
    kit.glazed(Palette.TINTED).box(-w, 5, tip, w, eaves, d).drum(0, tip, 5, w + 3.6, h, w + 4.6);
    DoubleUnaryOperator top = x -> h - (h - eaves) * x * x / ((w + 1.5) * (w + 1.5));
    kit.ribbed(Palette.SILVER).vault(-w - 1.5, w + 1.5, tip, d, 0.6, top);
    kit.matte(Palette.SILVER)
        .drum(0, tip, h, w + 6, h + 0.6, w + 6)
        .drum(0, tip, h + 0.6, w + 5.5, h + 2.4, 4);
    kit.glazed(Palette.TINTED).drum(0, tip, h + 2.4, 4, h + 3.6, 0.5);
    kit.matte(Palette.CONCRETE).drum(0, tip, -1, w, 4.2, w);
    Kit.bays(
        d - w - 3,
        6,
        z -> kit.matte(Palette.WHITE).box(-w - 0.25, 0, z + w + 2.8, w + 0.25, eaves, z + w + 3.2));
    Kit.bays(
        d - w - 5,
        24,
        z -> {
          kit.glazed(Palette.TINTED).box(-1.6, h - 0.5, z + w - 4, 1.6, h + 0.4, z + w + 10);
          kit.matte(Palette.TIN).box(3, h - 1, z + w + 12, 6.5, h + 1, z + w + 16);
        });
  }

  /** A jet bridge, in a stand's axes, drawn back from an aircraft's left front door. */
  static void jetBridge(Kit kit, double span, double toWall) {
    double rootX = -0.36 * span;
    double rootZ = 4 - toWall;
    double cabX = -0.07 * span - 4;
    double cabZ = Math.max(-0.36 * span, rootZ + 3);
    double length = Curves.length(cabX - rootX, cabZ - rootZ);
    kit.matte(Palette.TIN)
        .drum(rootX, rootZ, 4.6, 2.2, 7.9, 2.2)
        .drum(rootX, rootZ, 0, 0.6, 4.6, 0.6);
    kit.box(rootX - 1.4, 4.8, rootZ - 5, rootX + 1.4, 7.6, rootZ);
    kit.at(
        rootX,
        0,
        rootZ,
        StrictMath.atan2(cabX - rootX, rootZ - cabZ),
        () -> {
          kit.ribbed(Palette.WHITE).box(-1.3, 4.8, -0.55 * length, 1.3, 7.5, 0);
          kit.box(-1.55, 4.6, -length, 1.55, 7.7, -0.5 * length);
          kit.glazed(Palette.PANE).box(-1.6, 5.9, 1.5 - length, 1.6, 6.9, -0.55 * length);
          kit.matte(Palette.SLATE).box(-2.2, 0, -0.8 * length - 0.5, 2.2, 0.9, -0.8 * length + 0.5);
          kit.rod(-1.7, 0.5, -0.8 * length, -1.7, 8.2, -0.8 * length, 0.22)
              .rod(1.7, 0.5, -0.8 * length, 1.7, 8.2, -0.8 * length, 0.22);
        });
    kit.matte(kit.accent).drum(cabX, cabZ, 4.5, 2.2, 7.9, 2.2);
    kit.matte(Palette.DARK).box(cabX, 4.7, cabZ - 1.5, cabX + 3, 7.6, cabZ + 1.5);
    kit.at(
        0.3 * span,
        0,
        Math.max(-0.56 * span - 2.5, 2 - toWall),
        Math.PI / 2,
        () -> Vehicles.baggageTrain(kit));
  }

  /** A great hall between smaller pavilions, which galleries join. */
  static void tropical(Kit kit, double w, double d, double h) {
    pavilion(kit, 0.27 * w, d, h);
    for (int side = -1; side <= 1; side += 2) {
      kit.at(side * 0.53 * w, 0, 0, 0, () -> pavilion(kit, 0.17 * w, 0.72 * d, 0.72 * h));
      kit.at(side * 0.87 * w, 0, 0, 0, () -> pavilion(kit, 0.12 * w, 0.6 * d, 0.6 * h));
    }
    kit.glazed(Palette.TINTED).block(0.85 * w, 3, 0, 3.4);
    kit.tiled(Palette.TILE).taper(0.86 * w, 5, 3.4, 0.85 * w, 0.1, 5.6);
    kit.at(
        0,
        0,
        d + 7,
        0,
        () -> {
          kit.tiled(Palette.TILE).taper(11, 7, 4.6, 4, 0.1, 8);
          posts(kit, 10, 6, 4.6);
        });
    kit.at(22, 0, d + 14, Math.PI / 2, () -> Vehicles.bus(kit, kit.accent));
    kit.at(-20, 0, d + 13, Math.PI / 2, () -> Vehicles.car(kit, Palette.YELLOW));
  }

  /** A veranda's low roof, a row of louvres, and a steep roof above them. */
  private static void pavilion(Kit kit, double w, double d, double h) {
    double eaves = 0.34 * h;
    double waist = 0.55 * Math.min(w, d);
    kit.matte(Palette.CONCRETE).block(w, d, -1, 0.3);
    kit.matte(Palette.WHITE).block(w - 3, d - 3, 0.3, eaves + 1);
    kit.glazed(Palette.PANE);
    Kit.bays(w - 3.5, 3.6, x -> kit.box(x - 1.25, 0.5, 2.9 - d, x + 1.25, eaves - 0.9, d - 2.9));
    Kit.bays(d - 3.5, 3.6, z -> kit.box(2.9 - w, 1.1, z - 1.1, w - 2.9, eaves - 0.9, z + 1.1));
    posts(kit, w - 0.4, d - 0.4, eaves);
    kit.matte(kit.accent).block(w + 1, d + 1, eaves - 0.3, eaves);
    kit.tiled(Palette.TILE).taper(w + 1.3, d + 1.3, eaves, w - waist, d - waist, 0.54 * h);
    kit.ribbed(kit.accent).block(w - waist - 0.2, d - waist - 0.2, 0.54 * h, 0.62 * h);
    double ridge = Math.max(w - d, 0) + 0.15 * waist;
    kit.tiled(Palette.TILE.times(0.85f))
        .taper(w - waist + 1.4, d - waist + 1.4, 0.62 * h, ridge, 0.1, h);
    kit.matte(Palette.WHITE).block(ridge + 0.6, 0.22, h - 0.15, h + 0.25);
  }

  private static void posts(Kit kit, double w, double d, double top) {
    kit.matte(Palette.WHITE);
    for (double side : new double[] {-1, 1}) {
      Kit.bays(w + 1.6, 3.6, x -> kit.rod(x, 0, side * d, x, top, side * d, 0.22));
    }
  }

  /** A boarded hall on a stone footing, with a glazed gable towards the apron. */
  static void lodge(Kit kit, double w, double d, double h) {
    double eaves = 0.48 * h;
    kit.matte(Palette.STONE).block(w + 0.15, d - 0.85, -2, 0.7);
    kit.at(
        0,
        0,
        0,
        Math.PI / 2,
        () -> {
          kit.ribbed(kit.accent)
              .prism(-w, w, 1 - d, 0.7, d - 1, 0.7, d - 1, eaves, 0, 0.88 * h, 1 - d, eaves);
          kit.tiled(Palette.SLATE).pitched(d, -w - 0.7, w + 0.7, eaves - 0.4, 0.88 * h);
        });
    Kit.bays(w - 1, 3.2, x -> Sheds.windows(kit, x, 1.2, eaves - 0.9, d - 1));
    double half = Math.min(0.3 * w, 0.9 * h);
    kit.glazed(Palette.TINTED)
        .prism(-d, d, -half, 0, half, 0, half, eaves, 0, h - 0.2, -half, eaves);
    kit.tiled(Palette.SLATE).pitched(half + 1, -d - 1.4, d + 1.4, eaves - 0.6, h);
    kit.matte(Palette.WHITE).pitched(half + 1.05, -d - 1.6, -d - 1.4, eaves - 0.7, h - 0.05);
    kit.box(-half, 2.7, -d - 0.12, half, 2.95, d + 0.12);
    Kit.bays(
        half + 0.8,
        2,
        x ->
            kit.box(
                x - 0.1,
                0,
                -d - 0.12,
                x + 0.1,
                h - 0.3 - (h - eaves) * Math.abs(x) / half,
                d + 0.12));
    kit.matte(Palette.STONE).box(0.6 * w, eaves, 0.5, 0.6 * w + 1.2, h + 0.4, 1.7);
  }
}
