package fulmar.systems.mission;

/** A number that belongs to one attempt at a mission. It starts at 0, and snapshots keep it. */
public sealed class Variable permits Measure {
  private double value;

  Variable() {}

  /** Its value. */
  public final double get() {
    return value;
  }

  /** Its value as a whole number. */
  public final int count() {
    return (int) value;
  }

  /** Gives it a value. */
  public final void set(double newValue) {
    value = newValue;
  }

  /** Adds to it. */
  public final void add(double more) {
    value += more;
  }
}
