package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.internal.Curves.softMin;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;

/** The ground under water: sandy shelves, lagoons with coral heads, reefs and their drop-offs. */
final class SeaBed {
  /** Metres of water over the top of a reef. */
  private static final double REEF_DEPTH = 0.7;

  private static final double BEACH_SLOPE = 0.03;
  private static final double CLIFF_FOOT_SLOPE = 0.12;
  private static final double FJORD_SLOPE = 0.35;
  private static final double FJORD_DEPTH = 40;

  /** Metres of open water over which the wind raises a swell. */
  private static final double FETCH = 2000;

  private static final int RAYS = 16;

  private final Coast coast;

  /** The share of land within some hundreds of metres. */
  private final Field shelter;

  /** The share of the horizon that land hides. */
  private final Field landlocked;

  private final Noise wander;
  private final Noise banks;
  private final Noise heads;
  private final Noise passes;

  SeaBed(Coast coast, Noise noise, Workers workers) {
    this.coast = coast;
    Field inland = coast.inland;
    shelter =
        inland
            .blank()
            .fill(workers, (x, z) -> ramp(-40, 40, inland.linear(x, z)))
            .blurred(workers, 12)
            .blurred(workers, 12);
    landlocked = inland.blank().fill(workers, this::landlockedAt).blurred(workers, 3);
    wander = noise.named("reef line");
    banks = noise.named("banks");
    heads = noise.named("coral");
    passes = noise.named("passes");
  }

  private double landlockedAt(double x, double z) {
    double inland = coast.inland.linear(x, z);
    if (inland < -FETCH / 2 || inland > 0) {
      // Ashore it is as along a straight coast, so that the blur leaves those alone.
      return inland > 0 ? 0.58 : 0;
    }
    int hidden = 0;
    for (int ray = 0; ray < RAYS; ray++) {
      double east = StrictMath.sin(Math.TAU * ray / RAYS);
      double south = StrictMath.cos(Math.TAU * ray / RAYS);
      // The distance to the shore is a step that cannot cross it.
      for (double out = 0; out < FETCH; ) {
        double clear = -coast.inland.linear(x + out * east, z + out * south);
        hidden += clear <= 0 ? 1 : 0;
        out += clear <= 0 ? FETCH : clear + 40;
      }
    }
    return (double) hidden / RAYS;
  }

  /** Returns the metres from the reef's ragged crest: positive on the lagoon side. */
  double behindReef(double x, double z) {
    double smooth = coast.behindReef.linear(x, z);
    return Math.abs(smooth) > Coast.SHELF ? smooth : smooth + 55 * wander.fractal(x, z, 330, 4);
  }

  /**
   * Returns the depth of the water.
   *
   * @param offshore metres from the shore
   * @param cliff 1 off a cliff, and 0 off a beach
   */
  double depth(double x, double z, double offshore, double cliff) {
    double behind = behindReef(x, z);
    double deepest = -Grid.SEA_FLOOR;
    if (offshore > Coast.SHELF && behind < -Coast.SHELF) {
      return deepest;
    }
    double bank = banks.fractal(x, z, 420, 4);
    // Walls that shut water in go on down under it.
    double fjord = ramp(0.25, 0.55, shelter.linear(x, z)) * ramp(0.2, 0.5, cliff);
    double slope = mix(mix(BEACH_SLOPE, CLIFF_FOOT_SLOPE, cliff), FJORD_SLOPE, fjord);
    double nearShore = offshore * slope * (1 + 0.5 * bank);
    double out = offshore * (1 + 0.45 * bank * ramp(Coast.SHELF * 0.9, 300, offshore));
    double shelf = mix(3.5, 13, cliff) + 0.012 * out + 3 * bank + FJORD_DEPTH * fjord;
    double open = mix(shelf, deepest, ramp(mix(190, 40, cliff), Coast.SHELF * 0.85, out));

    double lagoon = 1.3 + (5.5 + 7 * bank) * ramp(70, 420, behind) + 0.9 * bank;
    double foreReef = REEF_DEPTH + 9 * ramp(0, -150, behind) + deepest * ramp(-60, -760, behind);
    double reef =
        behind < 0 ? foreReef : mix(REEF_DEPTH, Math.max(lagoon, 1), ramp(25, 90, behind));
    reef += 8 * pass(x, z) * ramp(420, 60, Math.abs(behind));

    double depth = Math.min(Math.min(open, reef), deepest);
    depth = mix(depth, Math.max(0.7 * depth, Math.min(depth, REEF_DEPTH)), heads(x, z, depth));
    return softMin(nearShore, depth, Math.min(0.02 * offshore + 1e-3, Math.min(depth, 2)))
            * ramp(Coast.SHELF, 300, offshore)
        + depth * ramp(300, Coast.SHELF, offshore);
  }

  /** Returns how much of the bed is coral or rock, not sand. */
  double coral(double x, double z, double depth, double offshore, double cliff) {
    if (depth > 45) {
      return 0;
    }
    double behind = behindReef(x, z);
    double barrier = ramp(85, 15, behind) * ramp(-260, -60, behind) * (1 - pass(x, z));
    double patches = heads(x, z, depth) * ramp(25, 70, offshore);
    return Math.max(Math.max(0.8 * barrier, patches), cliff * ramp(130, 10, offshore));
  }

  /** Returns how much of the open sea's swell arrives. */
  double swell(double x, double z, double depth) {
    // Water with land on most sides of it is a fjord or a harbour.
    double sheltered =
        Math.max(ramp(-10, 110, behindReef(x, z)), ramp(0.56, 0.72, landlocked.linear(x, z)));
    return mix(1, 0.16, sheltered) * mix(0.55, 1, ramp(0, 9, depth));
  }

  private double pass(double x, double z) {
    return ramp(0.075, 0.02, Math.abs(passes.at(x, z, 1900)));
  }

  private double heads(double x, double z, double depth) {
    if (depth > 30) {
      return 0;
    }
    double growth = 0.7 * heads.fractal(x, z, 58, 3) + heads.fractal(z, x, 520, 2);
    return ramp(0.05, 0.95, growth) * ramp(30, 14, depth);
  }
}
