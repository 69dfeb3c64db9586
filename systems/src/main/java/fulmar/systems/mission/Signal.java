package fulmar.systems.mission;

/** A named event of a mission, to which an {@code [[on]]} of its file can react. */
public final class Signal {
  private final Variable times;

  Signal(Variable times) {
    this.times = times;
  }

  /** Says that it has happened. */
  public void raise() {
    times.add(1);
  }

  /** How often it has happened in this attempt. */
  public int times() {
    return times.count();
  }
}
