package fulmar.assets.sound.internal;

/** Seeded random numbers (SplitMix64), the same in every version of Java. */
public final class Dice {
  private long state;

  public Dice(long seed) {
    state = seed;
  }

  /** Returns a number from 0 up to 1. */
  public double next() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return ((bits ^ (bits >>> 31)) >>> 11) * 0x1p-53;
  }

  /** Returns a number from -1 up to 1. */
  public double signed() {
    return 2 * next() - 1;
  }

  /** Returns a number in a range. */
  public double between(double low, double high) {
    return low + (high - low) * next();
  }

  /** Returns a number in a positive range, each octave of which is as likely as another. */
  public double octaves(double low, double high) {
    return low * StrictMath.pow(high / low, next());
  }

  /** Returns a value, off by up to a share of itself. */
  public double about(double value, double share) {
    return value * (1 + share * signed());
  }

  /** Returns a size from 0 to 1 that is usually small, as those of drops and stones are. */
  public double size() {
    double share = next();
    return share * share * share;
  }

  /** Returns the wait for the next of independent events that come so many times a second. */
  public double gap(double perSecond) {
    return -StrictMath.log(1 - next()) / perSecond;
  }

  /** Returns a whole number from 0 up to a bound. */
  public int below(int bound) {
    return (int) (next() * bound);
  }

  /** Returns true with a probability. */
  public boolean chance(double probability) {
    return next() < probability;
  }
}
