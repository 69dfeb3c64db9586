package fulmar.systems.weather;

/** Random numbers that depend on a count alone, so that they need no state and replay exactly. */
final class Chance {
  private Chance() {}

  /** Returns a number from 0 up to 1, by SplitMix64's finaliser. Each stream is independent. */
  static double unit(long count, int stream) {
    long bits = (count * 16 + stream + 1) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return ((bits ^ (bits >>> 31)) >>> 11) * 0x1.0p-53;
  }

  /** Wanders smoothly between -1 and 1, with a new value at each whole {@code time}. */
  static double wander(double time, int stream) {
    long whole = (long) Math.floor(time);
    double part = time - (double) whole;
    double from = unit(whole, stream);
    return 2 * (from + (unit(whole + 1, stream) - from) * part * part * (3 - 2 * part)) - 1;
  }
}
