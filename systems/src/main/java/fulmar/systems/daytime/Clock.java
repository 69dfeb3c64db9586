package fulmar.systems.daytime;

import fulmar.ecs.App;
import fulmar.ecs.Stateful;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The resource that holds the time of day. By default a day takes 24 real minutes. */
public final class Clock implements Stateful {
  /** The seconds in a day. */
  public static final double DAY = 86_400;

  private static final double MORNING = 9 * 3600;
  private static final double MINUTE_A_SECOND = 60;

  private double timeOfDay = MORNING;
  private double rate = MINUTE_A_SECOND;

  private Clock() {}

  /** The application's clock. */
  public static Clock of(App app) {
    return app.resource(Clock.class, Clock::new);
  }

  /** Seconds since midnight. */
  public double timeOfDay() {
    return timeOfDay;
  }

  /** Sets the seconds since midnight. A time outside the day wraps into it. */
  public void setTimeOfDay(double seconds) {
    timeOfDay = finite(seconds) - DAY * Math.floor(seconds / DAY);
  }

  /** The clock's seconds in each simulated second. */
  public double rate() {
    return rate;
  }

  /** Sets the clock's seconds in each simulated second; 0 stops it. */
  public void setRate(double rate) {
    this.rate = finite(rate);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeDouble(timeOfDay);
    out.writeDouble(rate);
  }

  @Override
  public void read(DataInput in) throws IOException {
    timeOfDay = in.readDouble();
    rate = in.readDouble();
  }

  private static double finite(double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("The clock needs a finite number, not " + value);
    }
    return value;
  }
}
