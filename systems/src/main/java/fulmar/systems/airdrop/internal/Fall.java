package fulmar.systems.airdrop.internal;

import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.AirProbe;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.mission.Run;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A thing that falls through the wind. Loads and their sight share it. A work area. */
public final class Fall {
  /** Seconds in a step of a forecast, and the most that it looks ahead. */
  private static final double STRIDE = 0.05;

  private static final double LONGEST = 90;

  // Seconds of flight before a place: from which a pass is near, and about which a load leaves.
  private static final double NEAR = 12;
  private static final double THROW = 2.5;

  /** Metres that a forecast falls before a level stops it, so that no sight is in the sky. */
  private static final double LEAST_FALL = 20;

  public final Vector3d position = new Vector3d();
  public final Vector3d velocity = new Vector3d();

  /** The air's velocity at the last step. */
  public final Vector3d air = new Vector3d();

  /** Seconds since it was let go. */
  public double age;

  private double lowest;
  private final Terrain terrain;
  private final Vector3d before = new Vector3d();

  /** Falls on to a terrain, and the sea round it. */
  public Fall(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Lets it go from the mission's aircraft, with that's velocity. */
  public Fall leave(Run run) {
    position.set(run.position());
    velocity.set(run.velocity());
    age = 0;
    return this;
  }

  /** Returns the height of the land or the sea under it. */
  public double floor() {
    return Math.max(lowest, terrain.height(position.x, position.z));
  }

  /** Moves it on, and returns whether it has met the floor, where it is then left. */
  public boolean step(Drag drag, Vector3dc wind, double dt) {
    double height = position.y - floor();
    before.set(position);
    wind.mul(AirProbe.gradient(height), air);
    position.fma(dt / 2, velocity);
    // Drag is taken implicitly, so that a canopy that snaps open is stable at any step.
    double slowing = 1 + dt * drag.factor(age + dt / 2) * velocity.sub(air).length();
    velocity.sub(0, Atmosphere.GRAVITY * dt, 0).div(slowing).add(air);
    position.fma(dt / 2, velocity);
    age += dt;
    double left = position.y - floor();
    if (left > 0) {
      return false;
    }
    position.lerp(before, height > 0 ? left / (left - height) : 0).y = floor();
    return true;
  }

  /**
   * Returns the metres to the right by which the wind would carry it, on a pass over a place at so
   * many metres above that, or at the aircraft's own height once it is near.
   */
  public double drift(Run run, Drag drag, Spot place, double height) {
    double speed = run.velocity().length();
    double seconds = -RunIn.along(place, run.position()) / (speed + 1);
    double y = seconds > NEAR || seconds < 0 ? place.y() + height : run.position().y();
    velocity.set(speed * place.east(), 0, speed * place.south());
    position.set(place.x(), y, place.z()).fma(-THROW, velocity);
    age = 0;
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    return RunIn.across(place, forecast(drag, wind, place.y()));
  }

  /**
   * Follows it down, and returns where it lands or passes a level. A sight that stops at its
   * target's level holds steady over the valleys on the way.
   */
  public Vector3dc forecast(Drag drag, Vector3dc wind, double level) {
    lowest = Math.max(0, Math.min(level, position.y - LEAST_FALL));
    boolean down = false;
    while (!down && age < LONGEST) {
      down = step(drag, wind, STRIDE);
    }
    lowest = 0;
    return position;
  }
}
