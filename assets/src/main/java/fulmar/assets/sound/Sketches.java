package fulmar.assets.sound;

/** A plain buzz of a given pitch. */
final class Sketches {
  private static final int RATE = 32_000;

  private Sketches() {}

  static Clip tone(int hertz, boolean loops) {
    var samples = new short[RATE];
    for (int i = 0; i < RATE; i++) {
      double phase = Math.TAU * hertz * i / RATE;
      double level = loops ? 4000 : 12_000 * StrictMath.exp(-8.0 * i / RATE);
      samples[i] = (short) (level * StrictMath.sin(phase + StrictMath.sin(phase)));
    }
    return new Clip(samples, RATE, loops);
  }
}
