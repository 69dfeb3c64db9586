package fulmar.systems.daytime;

import fulmar.ecs.App;
import fulmar.ecs.Stateful;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The resource that holds the day and its time. By default a day takes 24 real minutes. */
public final class Clock implements Stateful {
  /** The seconds in a day. */
  public static final double DAY = 86_400;

  private static final double MORNING = 9 * 3600;
  private static final double MINUTE_A_SECOND = 60;

  /** Seconds from noon to sunset, at the islands' latitude and season. */
  private static final double HALF_DAYLIGHT = 7.1 * 3600;

  private double timeOfDay = MORNING;
  private long day;
  private double rate = MINUTE_A_SECOND;
  private boolean frozen;

  /** How far the last tick moved it. This only smooths the picture, and is no part of the state. */
  private double lastStep;

  private Clock() {}

  /** The application's clock. */
  public static Clock of(App app) {
    return app.resource(Clock.class, Clock::new);
  }

  /** Seconds since midnight. */
  public double timeOfDay() {
    return timeOfDay;
  }

  /** Whether the sun is down. Unlike {@link Sun}, this may be asked in a tick. */
  public boolean isNight() {
    return Math.abs(timeOfDay - DAY / 2) > HALF_DAYLIGHT;
  }

  /** Sets the seconds since midnight. A time outside the day wraps into it; the day stays. */
  public void setTimeOfDay(double seconds) {
    double wrapped = finite(seconds) % DAY;
    // The second remainder is for a time so little before midnight that the sum rounds up to it.
    timeOfDay = wrapped < 0 ? (wrapped + DAY) % DAY : wrapped;
    lastStep = 0;
  }

  /** The midnights that have passed. It decides the moon's phase, which is full on day 0. */
  public long day() {
    return day;
  }

  /** Sets the day, which may be before day 0. */
  public void setDay(long day) {
    this.day = day;
  }

  /** Moves the clock on by so many of its seconds, or back, and counts the midnights passed. */
  public void advance(double seconds) {
    double unwrapped = timeOfDay + finite(seconds);
    setTimeOfDay(unwrapped);
    day += Math.round((unwrapped - timeOfDay) / DAY);
  }

  /** The clock's seconds in each simulated second. */
  public double rate() {
    return rate;
  }

  /** Sets the clock's seconds in each simulated second; 0 stops it. */
  public void setRate(double rate) {
    this.rate = finite(rate);
  }

  /** Whether it stands still, whatever its rate. */
  public boolean frozen() {
    return frozen;
  }

  /** Stops it, or lets it run on at its rate. A frozen clock can still be set and wound. */
  public void setFrozen(boolean frozen) {
    this.frozen = frozen;
  }

  void tick(double seconds) {
    advance(seconds);
    lastStep = seconds;
  }

  /** The seconds from this day's midnight to a frame that lies between the last two ticks. */
  double shownTime(float blend) {
    return timeOfDay - lastStep * (1 - blend);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeDouble(timeOfDay);
    out.writeDouble(rate);
    out.writeLong(day);
    out.writeBoolean(frozen);
  }

  @Override
  public void read(DataInput in) throws IOException {
    timeOfDay = in.readDouble();
    rate = in.readDouble();
    day = in.readLong();
    frozen = in.readBoolean();
    lastStep = 0;
  }

  private static double finite(double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("The clock needs a finite number, not " + value);
    }
    return value;
  }
}
