package fulmar.assets.airports.internal;

import fulmar.assets.airports.Windsock;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Vector3f;

/** The tall things that pilots steer by. Each takes half its width and depth, and its height. */
final class Towers {
  /** Metres of height from which a control tower has a round shaft. */
  private static final double TALL = 30;

  private static final float SECONDS_A_TURN = 5;

  private Towers() {}

  /** Offices, a shaft, and a cab whose windows lean out. */
  static void control(Kit kit, double w, double d, double h) {
    double cab = Math.clamp(0.11 * h + 1.4, 2.8, 8);
    double floor = h - 0.5 * cab - 2.6;
    double shaft = 0.55 * cab;
    double offices = h < TALL ? 3.6 : 7;
    kit.matte(Palette.PLASTER).block(0.8 * w, 0.7 * d, -1, offices);
    Sheds.flatRoof(kit, 0.8 * w, 0.7 * d, offices);
    for (double sill = 1.1; sill < offices - 2; sill += 3.3) {
      kit.glazed(Palette.PANE)
          .block(0.8 * w + 0.06, 0.55 * d, sill, sill + 1.4)
          .block(0.65 * w, 0.7 * d + 0.06, sill, sill + 1.4);
    }
    if (h < TALL) {
      kit.matte(Palette.WHITE).block(shaft + 0.4, shaft + 0.4, offices, floor);
    } else {
      kit.matte(Palette.WHITE).drum(0, 0, offices, 1.25 * shaft, 0.65 * floor, 0.85 * shaft);
      kit.drum(0, 0, 0.65 * floor, 0.85 * shaft, floor - 8, shaft)
          .drum(0, 0, floor - 8, shaft, floor - 4, cab);
      kit.glazed(Palette.TINTED).drum(0, 0, floor - 4, cab - 0.2, floor - 1.5, cab);
    }
    kit.glazed(Palette.PANE).box(-0.55, offices + 1, -1.25 * shaft - 0.1, 0.55, floor - 2, 0);
    kit.matte(Palette.WHITE).drum(0, 0, floor - 1.5, cab, floor, 1.25 * cab);
    kit.matte(kit.accent).drum(0, 0, floor, 0.95 * cab, floor + 1, cab);
    double roof = h - 0.6;
    kit.glazed(Palette.TINTED).drum(0, 0, floor + 1, cab, roof, 1.17 * cab);
    kit.matte(Palette.WHITE)
        .drum(0, 0, roof, 1.3 * cab, h - 0.2, 1.3 * cab)
        .drum(0, 0, h - 0.2, 1.25 * cab, h + 0.5, 0.3 * cab);
    for (int i = 0; i < 12; i++) {
      kit.at(
          0,
          0,
          0,
          Math.TAU * i / 12,
          () -> {
            kit.rod(0, floor + 1, cab, 0, roof, 1.18 * cab, 0.09);
            kit.rod(0, floor, 1.22 * cab, 0, floor + 1.1, 1.22 * cab, 0.04)
                .rod(
                    -0.33 * cab,
                    floor + 1.1,
                    1.22 * cab,
                    0.33 * cab,
                    floor + 1.1,
                    1.22 * cab,
                    0.04);
          });
    }
    kit.ball(0.4 * cab, h + 0.9, 0, 0.16 * cab);
    kit.matte(Palette.RED).drum(0, 0, h, 0.16, h + cab, 0.05);
  }

  /** A lattice in red and white. Its aerial turns, and is a model apart. */
  static void radar(Kit kit, double w, double h) {
    int stages = (int) Math.max(2, Math.round(h / 4.5));
    for (int stage = 0; stage < stages; stage++) {
      double foot = h * stage / stages;
      double head = h * (stage + 1) / stages;
      double low = 0.6 * w * (1 - 0.55 * stage / stages);
      double high = 0.6 * w * (1 - 0.55 * (stage + 1) / stages);
      kit.matte(stage % 2 == 0 ? Palette.RED : Palette.WHITE);
      for (int side = 0; side < 4; side++) {
        kit.at(
            0,
            0,
            0,
            side * Math.PI / 2,
            () ->
                kit.rod(low, foot, low, high, head, high, 0.22)
                    .rod(-low, foot, low, high, head, high, 0.12)
                    .rod(-high, head, high, high, head, high, 0.12));
      }
    }
    kit.matte(Palette.TIN).block(0.42 * w, 0.42 * w, h - 0.3, h);
    kit.matte(Palette.WHITE).block(2, 1.5, 0, 2.6);
  }

  /** A radar's aerial, which turns on its foot. */
  static Model aerial() {
    var kit = new Kit(Palette.ORANGE);
    kit.matte(Palette.TIN).drum(0, 0, 0, 0.6, 1.4, 0.4).rod(0, 1.2, 0, 0, 1.8, -2.4, 0.12);
    for (int panel = -2; panel <= 2; panel++) {
      kit.matte(panel % 2 == 0 ? Palette.ORANGE : Palette.WHITE);
      double tall = 1.4 - 0.25 * Math.abs(panel);
      kit.at(0, 2.5, -5, -0.27 * panel, () -> kit.box(-0.78, -tall, 5.5, 0.78, tall, 5.65));
    }
    kit.matte(Palette.WHITE).box(-3.6, 4, 0.3, 3.6, 4.4, 0.6);
    Part still = kit.parts().getFirst();
    var turn =
        new Joint.Hinge(
            Prop.CLOCK, new Vector3f(), new Vector3f(0, -1, 0), (float) Math.TAU / SECONDS_A_TURN);
    return new Model(
        "radar", List.of(new Part("aerial", still.mesh(), still.material(), Part.NO_PARENT, turn)));
  }

  static void radome(Kit kit, double w, double h) {
    double radius = Math.min(0.85 * w, 0.4 * h);
    double neck = h - 1.75 * radius;
    kit.matte(Palette.CONCRETE).drum(0, 0, -1, 0.7 * radius, neck, 0.62 * radius);
    kit.matte(Palette.TIN).drum(0, 0, neck - 0.4, 0.9 * radius, neck, 0.9 * radius);
    kit.matte(Palette.WHITE).ball(0, h - radius, 0, radius);
    kit.matte(Palette.PLASTER).box(-2.5, 0, -w, 2.5, 3, 0);
  }

  /** A windsock's mast. The sock moves, so the game adds it. */
  static void mast(Kit kit) {
    kit.matte(Palette.WHITE).drum(0, 0, -1, 0.5, 0.08, 0.5);
    double top = Windsock.HEIGHT + 0.55;
    for (int band = 0; band < 5; band++) {
      double radius = 0.11 - 0.012 * band;
      kit.matte(band % 2 == 0 ? Palette.RED : Palette.WHITE)
          .drum(0, 0, top * band / 5, radius, top * (band + 1) / 5, radius - 0.012);
    }
  }
}
