package fulmar.systems.ghost;

import fulmar.ecs.App;
import org.jspecify.annotations.Nullable;

/**
 * The resource that says which flight the player races. The ghost waits until the player sets off,
 * and again after each restart. It is only seen: nothing that ticks can tell that it is there.
 */
public final class Ghost {
  private @Nullable PoseTrack track;
  private double setsOff;
  private double startedAt = Double.NaN;

  private Ghost() {}

  /** Returns the application's ghost. */
  public static Ghost of(App app) {
    return app.resource(Ghost.class, Ghost::new);
  }

  /** Has it fly a track, in place of any other. */
  public void race(PoseTrack flight) {
    track = flight;
    setsOff = flight.setsOff();
    await();
  }

  /** Has it fly a track whose first moment falls at a simulated time, whatever the player does. */
  public void race(PoseTrack flight, double from) {
    track = flight;
    setsOff = 0;
    startedAt = from;
  }

  /** Takes it away. */
  public void dismiss() {
    track = null;
  }

  /** Returns the track that it flies, if any. */
  public @Nullable PoseTrack track() {
    return track;
  }

  /** Returns what puts it back in step with this flight, after the world has shown another time. */
  public Runnable bookmark() {
    double started = startedAt;
    return () -> startedAt = started;
  }

  void await() {
    startedAt = Double.NaN;
  }

  /** Returns the time on its track at a simulated time. A rewind takes it back with the player. */
  double seconds(double now, boolean playerHasSetOff) {
    if (Double.isNaN(startedAt) || now < startedAt) {
      startedAt = playerHasSetOff ? now : Double.NaN;
    }
    return setsOff + (Double.isNaN(startedAt) ? 0 : now - startedAt);
  }
}
