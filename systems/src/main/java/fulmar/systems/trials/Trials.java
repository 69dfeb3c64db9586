package fulmar.systems.trials;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import java.util.Optional;

/**
 * Flies one type through test cards, with no assists, in still standard air. Each result is
 * measured from the aircraft's motion, and is empty if the card does not apply or cannot be flown.
 */
public final class Trials implements AutoCloseable {
  private final Range range;
  private final AirCards air;
  private final GroundCards ground;

  /** Sets up a range for a type: a long runway at sea level, or calm water if it floats. */
  public Trials(Content content, Id type, int threads) {
    range = new Range(content, type, threads);
    air = new AirCards(range);
    ground = new GroundCards(range);
  }

  /**
   * Returns the indicated stall speed at 1 g. The trace is the lift coefficient against the angle
   * of attack.
   */
  public Reading stall(boolean flaps) {
    return air.stall(flaps ? 1 : 0);
  }

  /**
   * Returns the true airspeed that cruise power holds at the file's cruise altitude. The trace is
   * the acceleration in level flight against that speed.
   */
  public Optional<Reading> cruise() {
    return range.model.glider() ? Optional.empty() : air.cruise();
  }

  /** Returns the best rate of climb at sea level. The trace is the rate against airspeed. */
  public Optional<Reading> climb() {
    return range.model.glider() ? Optional.empty() : Optional.of(air.climb());
  }

  /** Returns the best glide ratio with the engines stopped. The trace is it against airspeed. */
  public Reading glide() {
    return air.glide();
  }

  /**
   * Returns the radians a second of a roll with full aileron, at twice the stall speed. The trace
   * is that rate against time.
   */
  public Reading roll() {
    return air.roll();
  }

  /** Returns the metres from rest to lift-off. The trace is speed against distance. */
  public Optional<Reading> takeOff() {
    return range.model.glider() ? Optional.empty() : ground.takeOff();
  }

  /** Returns the metres from touchdown to rest. The trace is speed against distance. */
  public Optional<Reading> landing() {
    return ground.landing();
  }

  @Override
  public void close() {
    range.close();
  }
}
