package fulmar.systems.flight;

import fulmar.ecs.Editor;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.AirProbe;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Airstream;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Configuration;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Stability;
import fulmar.systems.flight.internal.Trig;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How an aircraft is set up at its start: as good as new, and in steady flight if it is aloft.
 *
 * @param indicated its airspeed
 * @param airspeed the same, true
 * @param path radians above the horizon at which it flies; a glider's is below
 * @param pitch the nose's angle above the horizon
 * @param wind the air's velocity there
 */
record Trim(
    boolean aloft,
    double indicated,
    double airspeed,
    double path,
    double pitch,
    double trim,
    double power,
    Vector3dc wind) {
  // Multiples of the stall speed.
  private static final double USUAL_SPEED = 2;
  private static final double LEAST_SPEED = 1.3;

  /** At rest. */
  static Trim parked(FlightModel model, Vector3dc wind) {
    return new Trim(false, 0, 0, 0, model.parkedPitch(), 0, 0, wind);
  }

  /** At twice the stall speed, or at its cruise if that is slower, with the gear up. */
  static Trim flying(FlightModel model, double altitude, double height, Vector3dc runwayWind) {
    double stall = model.cleanStallSpeed();
    double indicated = Math.clamp(model.cruiseSpeed(), LEAST_SPEED * stall, USUAL_SPEED * stall);
    double speed =
        indicated * Math.sqrt(Atmosphere.SEA_LEVEL_DENSITY / Atmosphere.density(altitude));
    var state = new Configuration();
    state.mass = model.mass();
    state.height = height;
    var body = new RigidBody();
    body.position.y = altitude;
    var air = new Airflow();
    double angle = 0;
    // Thrust carries a little of the weight and blows on the tail, so it takes a few rounds.
    for (int round = 0; round < 6; round++) {
      body.velocity.set(0, -speed * Trig.sin(angle), -speed * Trig.cos(angle));
      air.measure(model, body, state);
      state.power = air.throttleFor(air.drag / Trig.cos(angle));
      angle = air.angleFor(model, air.weight() - air.thrust * Trig.sin(angle));
    }
    return new Trim(
        true,
        indicated,
        speed,
        model.glider() ? -air.drag / air.weight() : 0,
        angle + (model.glider() ? -air.drag / air.weight() : 0),
        Ramp.limit(air.elevatorFor(0) / Stability.TRIM_SHARE, 1),
        model.glider() ? 0 : state.power,
        runwayWind.mul(AirProbe.gradient(height), new Vector3d()));
  }

  /** Returns its velocity over the ground on a heading. */
  Vector3d velocity(double heading) {
    if (!aloft) {
      return new Vector3d();
    }
    return new Vector3d(Trig.sin(heading), path, -Trig.cos(heading)).mul(airspeed).add(wind);
  }

  /** Sets the levers, the machinery, the load, and the instruments that read the air. */
  void set(Editor editor, long aircraft, FlightModel model) {
    int gear = aloft && model.spec().retractable() ? 0 : 1;
    editor.set(aircraft, Controls.PITCH, 0);
    editor.set(aircraft, Controls.ROLL, 0);
    editor.set(aircraft, Controls.YAW, 0);
    editor.set(aircraft, Controls.TRIM, (float) trim);
    editor.set(aircraft, Controls.THROTTLE, (float) power);
    editor.set(aircraft, Controls.BRAKES, aloft ? 0 : 1);
    editor.set(aircraft, Controls.FLAPS, 0);
    editor.set(aircraft, Controls.SPOILERS, 0);
    editor.set(aircraft, Controls.GEAR, gear);
    editor.set(aircraft, Controls.REVERSE, 0);
    editor.set(aircraft, Controls.ENGINES, 1);
    editor.set(aircraft, Controls.HOOK, 0);
    editor.set(aircraft, Controls.DOORS, 0);

    editor.set(aircraft, Aircraft.POWER, (float) power);
    editor.set(aircraft, Aircraft.RUNNING, model.glider() ? 0 : 1);
    editor.set(aircraft, Aircraft.REVERSER_POSITION, 0);
    editor.set(aircraft, Aircraft.FLAP_POSITION, 0);
    editor.set(aircraft, Aircraft.GEAR_POSITION, gear);
    editor.set(aircraft, Aircraft.SPOILER_POSITION, 0);
    editor.set(aircraft, Aircraft.DOOR_POSITION, 0);
    editor.set(aircraft, Aircraft.HOOK_POSITION, 0);
    editor.set(aircraft, Aircraft.MASS, (float) model.mass());
    editor.set(aircraft, Aircraft.FUEL, (float) model.fuel());
    editor.set(aircraft, Aircraft.PAYLOAD, (float) model.payload());
    editor.set(aircraft, Aircraft.ICE, 0);
    editor.set(aircraft, Aircraft.FAILED_ENGINES, 0);

    editor.set(aircraft, Instruments.AIRSPEED, (float) indicated);
    editor.set(aircraft, Instruments.CLIMB, (float) (path * airspeed));
    editor.set(aircraft, Instruments.ANGLE_OF_ATTACK, aloft ? (float) (pitch - path) : 0);
    editor.set(aircraft, Instruments.SIDESLIP, 0);
    editor.set(aircraft, Instruments.LOAD_FACTOR, 1);
    editor.set(aircraft, Instruments.STALL_WARNING, 0);
    editor.set(aircraft, Instruments.WIND, (float) wind.x(), 0, (float) wind.z());
    editor.set(aircraft, Airstream.COMING_WIND, (float) wind.x(), 0, (float) wind.z());
    editor.set(aircraft, Airstream.SWIRL, 0);
    editor.set(aircraft, Airstream.RAIN, 0);
  }
}
