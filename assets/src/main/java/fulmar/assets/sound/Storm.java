package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** Rain and thunder. */
final class Storm {
  private static final double SOUND_SPEED = 340;
  private static final double SEGMENT_METRES = 4;

  /** Most of real thunder lies below this, where it would use up the range and not be heard. */
  private static final double SMALL_SPEAKER_HERTZ = 400;

  /** The pressure from a short stretch of the channel: a jump up, a ramp down, and a jump back. */
  private static final Curve N_WAVE = u -> 1 - 2 * u;

  private Storm() {}

  /** Returns rain outdoors: far drops merge into a hiss, and near ones tick and plink. */
  static Wave rain(Dice dice) {
    Wave rain = Wave.loop(6);
    rain.rush(dice, 150, 1200, rain.churn(dice, 0.6, 0.12).times(0.3));
    rain.rush(dice, 1100, 7000, rain.churn(dice, 0.7, 0.12).times(0.5));
    rain.add(Grains.clicks(rain, dice, 260, 1200, 9000), 5);
    rain.add(Grains.pings(rain, dice, 70, 700, 3500, 2.5), 5);
    return rain.add(Grains.bubbles(rain, dice, 35, 1400, 6000), 3);
  }

  /** Returns drops drumming on a sheet of acrylic, from beneath it. */
  static Wave rainOnCanopy(Dice dice) {
    Wave rain = Wave.loop(5);
    rain.add(Grains.pings(rain, dice, 130, 280, 1500, 3), 1);
    rain.add(Grains.clicks(rain, dice, 420, 600, 5000), 0.7);
    rain.resonate(420, 4, 1.8).resonate(1150, 5, 2).times(rain.wander(dice, 1, 0.25));
    return rain.rush(dice, 120, 1800, Curve.flat(0.08));
  }

  /**
   * Returns the thunder of a stroke so many metres off. Every stretch of a crooked channel sends an
   * N-wave, loudest sideways; stretches that lie across the line of sight arrive together, as
   * claps.
   */
  static Wave thunder(Dice dice, double metres) {
    boolean near = metres < 1000;
    Wave sky = Wave.of(near ? 24_000 : 8000, 9, false);
    for (int branch = 0; branch < 4; branch++) {
      channel(sky, dice, metres, branch);
    }
    // Air takes the treble from sound that has come farther, and so later.
    double clearHertz = near ? 9000 : 800;
    sky.low(t -> 380 + clearHertz / (1 + (near ? 2 * t * t + 2 * t : 0.5 * t)));
    sky.slope(SMALL_SPEAKER_HERTZ).room(3.5, 4, 0.9).level(0.1);
    sky.rush(dice, 50, 300, Curve.hit(0.1, 0.8, 2.2).times(sky.churn(dice, 1.6, 0.6)).times(0.07));
    // Near thunder overloads the ear, and is expected to.
    return sky.times(near ? 1.5 : 1).limit().times(Curve.gate(0, near ? 0.004 : 0.6, 9, 3));
  }

  private static void channel(Wave sky, Dice dice, double metres, int branch) {
    double beyond = dice.between(30, 260) * branch;
    double slant = 0;
    double lean = 0;
    for (int segment = 0; segment < 1300; segment++) {
      if (dice.chance(0.014)) {
        lean = dice.between(-0.15, 1);
      }
      slant += 0.25 * (lean + 0.7 * dice.signed() - slant);
      beyond = Math.abs(beyond + SEGMENT_METRES * slant);
      double spread = metres / (metres + beyond) * StrictMath.exp(-beyond / 2200);
      double level = spread * dice.next() / (1 + 14 * slant * slant);
      // A shock lengthens as it travels.
      double seconds = dice.octaves(0.0007, 0.007) * (1 + (0.5 * metres + 2 * beyond) / 1100);
      sky.pulse(0.01 + beyond / SOUND_SPEED, seconds, N_WAVE, level / Math.sqrt(seconds));
    }
  }
}
