package fulmar.assets.airports.internal;

import fulmar.assets.mesh.Color;
import java.util.function.DoubleUnaryOperator;

/** What aircraft are kept in. Each takes half its width and depth, and its height. */
final class Hangars {
  private Hangars() {}

  /** A barrel roof of ribbed tin, with rooflights. */
  static void barrel(Kit kit, double w, double d, double h) {
    double eaves = 0.6 * h;
    DoubleUnaryOperator top = x -> h - (h - eaves) * x * x / (w * w);
    kit.matte(Palette.CONCRETE).block(w + 0.1, d + 0.1, -2, 0.8);
    kit.ribbed(kit.cladding).underVault(-w, w, -d, d, 0.8, top);
    kit.ribbed(kit.cladding.times(0.6f)).vault(-w - 0.6, w + 0.6, -d - 0.7, d + 0.7, 0.3, top);
    Kit.bays(
        d - 1,
        8,
        z -> {
          kit.matte(kit.cladding.times(1.3f));
          kit.vault(0.2 * w, 0.62 * w, z - 1, z + 1, 0.2, x -> top.applyAsDouble(x) + 0.12);
          kit.vault(-0.62 * w, -0.2 * w, z - 1, z + 1, 0.2, x -> top.applyAsDouble(x) + 0.12);
          kit.glazed(Palette.PANE)
              .box(-w - 0.06, 0.6 * eaves, z - 2.6, w + 0.06, 0.82 * eaves, z + 2.6);
        });
    doors(kit, 0.9 * w, -d, 0.92 * eaves);
    kit.glazed(Palette.PANE)
        .box(-0.3 * w, eaves + 0.8, -d - 0.06, 0.3 * w, eaves + 0.3 * (h - eaves) + 0.8, 0);
  }

  static void gabled(Kit kit, double w, double d, double h) {
    double eaves = 0.64 * h;
    kit.matte(Palette.CONCRETE).block(w + 0.1, d + 0.1, -2, 0.4);
    kit.ribbed(kit.cladding).prism(-d, d, -w, 0.4, w, 0.4, w, eaves, 0, h, -w, eaves);
    kit.ribbed(kit.accent.times(0.75f)).pitched(w + 0.5, -d - 0.5, d + 0.5, eaves - 0.1, h + 0.02);
    kit.matte(Palette.TIN).box(-0.3, h, -d, 0.3, h + 0.4, d);
    doors(kit, 0.88 * w, -d, 0.9 * eaves);
    Kit.bays(
        d - 1, 5, z -> kit.glazed(Palette.PANE).box(-w - 0.06, 1.6, z - 1, w + 0.06, 2.6, z + 1));
  }

  /** A box that hangs from trusses, with a slot over its doors for a fin. */
  static void great(Kit kit, double w, double d, double h) {
    double roof = 0.8 * h;
    kit.matte(Palette.CONCRETE).block(w + 0.2, d + 0.2, -1, 2.5);
    kit.ribbed(kit.cladding).block(w, d, 2.5, roof);
    kit.ribbed(kit.accent).block(w + 0.4, d + 0.9, roof - 3, roof - 0.3);
    kit.matte(kit.cladding.times(0.55f)).block(w - 0.6, d - 0.6, roof, roof + 0.1);
    kit.glazed(Palette.TINTED).block(w + 0.1, d - 4, 0.5 * h, 0.58 * h);
    doors(kit, 0.94 * w, -d, roof - 3.6);
    kit.ribbed(kit.cladding).box(-3, roof - 3.6, -d - 1.1, 3, roof + 2, -0.4 * d);
    Kit.bays(
        d,
        d / 2,
        z -> {
          truss(kit, w, z, roof, h);
          Kit.bays(
              w - 6,
              16,
              x ->
                  kit.glazed(Palette.TINTED).box(x - 4.5, roof, z + 3, x + 4.5, roof + 0.6, z + 6));
        });
  }

  private static void truss(Kit kit, double w, double z, double foot, double top) {
    long count = Math.max(2, Math.round(w / 5));
    double half = w / count;
    kit.matte(kit.cladding.times(1.3f)).rod(half - w, top, z, w - half, top, z, 0.4);
    for (int i = 0; i < count; i++) {
      double x = half * (2 * i + 1) - w;
      kit.rod(x - half, foot, z, x, top, z, 0.28).rod(x, top, z, x + half, foot, z, 0.28);
    }
    kit.rod(-w - 0.5, 0, z, -w - 0.5, foot, z, 0.5).rod(w + 0.5, 0, z, w + 0.5, foot, z, 0.5);
  }

  static void tees(Kit kit, double w, double d, double h) {
    double eaves = 0.78 * h;
    kit.at(
        0,
        0,
        0,
        Math.PI / 2,
        () -> {
          kit.ribbed(kit.cladding).prism(-w, w, -d, -1, d, -1, d, eaves, 0, h, -d, eaves);
          kit.ribbed(kit.cladding.times(0.6f))
              .pitched(d + 0.5, -w - 0.3, w + 0.3, eaves - 0.05, h + 0.02);
        });
    Kit.bays(
        w,
        13,
        x -> {
          kit.ribbed(kit.accent.times(Math.round(x / 13) % 2 == 0 ? 1 : 1.35f));
          kit.box(x - 5.4, 0, -d - 0.12, x + 5.4, eaves - 0.4, d + 0.12);
        });
  }

  /** A concrete arch under turf, with blast doors in front and an exhaust flue behind. */
  static void shelter(Kit kit, double w, double d, double h) {
    DoubleUnaryOperator arch =
        x -> (h + 0.6) * (1 - x * x * (0.5 + 0.5 * x * x / (w * w)) / (w * w)) - 0.6;
    kit.matte(Palette.TURF).vault(-w, w, 2.5 - d, d - 4, 0.5, x -> arch.applyAsDouble(x) - 0.15);
    kit.matte(Palette.CONCRETE).vault(-w, w, -d, 2.5 - d, 1.4, arch);
    kit.matte(Palette.CONCRETE.times(0.75f))
        .underVault(-w, w, 1.2 - d, d - 4, -1, x -> arch.applyAsDouble(x) - 0.3);
    for (int side = -1; side <= 1; side += 2) {
      kit.ribbed(kit.accent)
          .prism(
              -d + 0.4,
              1.2 - d,
              side * 0.1,
              0,
              side * 0.72 * w,
              0,
              side * 0.6 * w,
              0.5 * h,
              side * 0.1,
              0.76 * h);
    }
    kit.matte(Palette.YELLOW).box(-0.7 * w, 0.2, 0.35 - d, 0.7 * w, 0.5, 1 - d);
    kit.at(
        0,
        0,
        d - 3,
        0,
        () -> {
          kit.matte(Palette.CONCRETE).taper(4.5, 3, -1, 3.5, 2, 0.5 * h);
          kit.matte(Palette.DARK).block(2.8, 1.3, 0.5 * h, 0.5 * h + 0.05);
        });
  }

  /** Leaves that slide on two tracks, each with a row of panes. */
  private static void doors(Kit kit, double half, double front, double top) {
    int leaves = 2 * (int) Math.max(2, Math.round(half / Math.max(4, 0.6 * top)));
    double wide = 2 * half / leaves;
    for (int leaf = 0; leaf < leaves; leaf++) {
      double left = leaf * wide - half;
      double face = front - (leaf % 2 == 0 ? 0.55 : 0.3);
      Color colour = top > 12 ? kit.cladding.times(1.25f) : kit.accent;
      kit.ribbed(colour.times(leaf % 2 == 0 ? 1.1f : 0.9f))
          .box(left, 0, face, left + wide - 0.08, top, front);
      kit.glazed(Palette.PANE)
          .box(left + 0.15 * wide, 0.62 * top, face - 0.05, left + 0.85 * wide, 0.76 * top, front);
    }
    kit.matte(Palette.WHITE).box(-half - 0.5, top, front - 0.7, half + 0.5, top + 0.45, front);
  }
}
