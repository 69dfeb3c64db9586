package fulmar.systems.cockpit;

import fulmar.assets.aircraft.cockpit.Readouts;
import fulmar.assets.aircraft.cockpit.Speeds;
import fulmar.assets.mesh.Model;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Turns an aircraft's state into its cockpit's {@link Readouts}. */
final class Sensors {
  private static final float FOOT = 0.3048f;
  private static final float STANDARD_TURN = (float) Math.toRadians(3);

  /** The sine of the sideslip that puts the ball at the end of its tube. */
  private static final float FULL_SLIP = 0.18f;

  /** Per second: of a damped needle, and of a hand on a control. */
  private static final float DAMPED = 5;

  private static final float HAND = 14;

  /** The lights at night, as shares of the day's, and the sines of the sun's height between. */
  private static final float NIGHT_BACKLIGHT = 0.55f;

  private static final float NIGHT_CABIN = 0.22f;
  private static final float DARK = -0.1f;
  private static final float LIGHT = 0.12f;

  final float[] readouts = new float[Model.CHANNELS];

  private final Sun sun;
  private final FloatField.Reader airspeed;
  private final FloatField.Reader altitude;
  private final FloatField.Reader heading;
  private final FloatField.Reader climb;
  private final FloatField.Reader sideslip;
  private final FloatField.Reader load;
  private final IntField.Reader stall;
  private final IntField.Reader onGround;
  private final Vec3Field.Reader spin;
  private final FloatField.Reader power;
  private final FloatField.Reader running;
  private final IntField.Reader failed;
  private final FloatField.Reader fuel;
  private final FloatField.Reader gear;
  private final FloatField.Reader flaps;
  private final FloatField.Reader doors;
  private final FloatField.Reader pitch;
  private final FloatField.Reader roll;
  private final FloatField.Reader yaw;
  private final FloatField.Reader throttle;
  private final FloatField.Reader flapLever;
  private final FloatField.Reader spoilerLever;
  private final IntField.Reader gearLever;
  private final Vector3f axis = new Vector3f();
  private float dt;

  Sensors(Query aircraft, Sun sun) {
    this.sun = sun;
    airspeed = aircraft.reads(Instruments.AIRSPEED);
    altitude = aircraft.reads(Instruments.ALTITUDE);
    heading = aircraft.reads(Instruments.HEADING);
    climb = aircraft.reads(Instruments.CLIMB);
    sideslip = aircraft.reads(Instruments.SIDESLIP);
    load = aircraft.reads(Instruments.LOAD_FACTOR);
    stall = aircraft.reads(Instruments.STALL_WARNING);
    onGround = aircraft.reads(Instruments.ON_GROUND);
    spin = aircraft.reads(Motion.SPIN);
    power = aircraft.reads(Aircraft.POWER);
    running = aircraft.reads(Aircraft.RUNNING);
    failed = aircraft.reads(Aircraft.FAILED_ENGINES);
    fuel = aircraft.reads(Aircraft.FUEL);
    gear = aircraft.reads(Aircraft.GEAR_POSITION);
    flaps = aircraft.reads(Aircraft.FLAP_POSITION);
    doors = aircraft.reads(Aircraft.DOOR_POSITION);
    pitch = aircraft.reads(Controls.PITCH);
    roll = aircraft.reads(Controls.ROLL);
    yaw = aircraft.reads(Controls.YAW);
    throttle = aircraft.reads(Controls.THROTTLE);
    flapLever = aircraft.reads(Controls.FLAPS);
    spoilerLever = aircraft.reads(Controls.SPOILERS);
    gearLever = aircraft.reads(Controls.GEAR);
  }

  /** Reads one aircraft, so many seconds after the last time. */
  void read(int row, Quaternionfc orientation, Panel panel, float seconds) {
    dt = seconds;
    airData(row, panel.speeds);
    gyros(row, orientation);
    machinery(row, panel);
    controls(row);
    float day = Math.clamp((sun.direction().y() - DARK) / (LIGHT - DARK), 0, 1);
    readouts[Readouts.BACKLIGHT] = NIGHT_BACKLIGHT + (1 - NIGHT_BACKLIGHT) * day;
    readouts[Readouts.CABIN_LIGHT] = NIGHT_CABIN + (1 - NIGHT_CABIN) * day;
  }

  private void airData(int row, Speeds speeds) {
    float knots = Math.clamp(airspeed.get(row) / Panel.KNOT, 0, speeds.fullScale());
    readouts[Readouts.AIRSPEED] = knots;
    readouts[Readouts.AIRSPEED_TENS] = Math.floorDiv(Math.round(knots), 10);
    readouts[Readouts.AIRSPEED_UNITS] = Math.round(knots) % 10;
    float thousands = Math.max(0, altitude.get(row)) / (1000 * FOOT);
    readouts[Readouts.ALTITUDE] = thousands;
    readouts[Readouts.ALTITUDE_WHOLE] = (float) Math.floor(thousands);
    readouts[Readouts.ALTITUDE_PART] = thousands % 1;
    ease(Readouts.CLIMB, climb.get(row) * 60 / FOOT / speeds.fullClimb(), -1, 1, DAMPED);
    // On the ground a crosswind is no slip.
    ease(Readouts.SLIP, onGround.get(row) == 0 ? sideslip.get(row) / FULL_SLIP : 0, -1, 1, DAMPED);
    ease(Readouts.LOAD, onGround.get(row) == 0 ? load.get(row) : 1, -4, 10, DAMPED);
    readouts[Readouts.STALL] = stall.get(row);
  }

  private void gyros(int row, Quaternionfc orientation) {
    // The world's up, in the aircraft's axes.
    orientation.transformInverse(axis.set(0, 1, 0));
    readouts[Readouts.PITCH] = (float) Math.atan2(-axis.z, Vector2f.length(axis.x, axis.y));
    readouts[Readouts.BANK] = (float) Math.atan2(-axis.x, axis.y);
    readouts[Readouts.HEADING] = heading.get(row);
    float turning = -axis.dot(spin.x(row), spin.y(row), spin.z(row));
    ease(Readouts.TURN, turning / STANDARD_TURN, -2, 2, DAMPED);
  }

  private void machinery(int row, Panel panel) {
    for (int i = 0; i < panel.engines.length; i++) {
      boolean dead = (failed.get(row) >> panel.engines[i] & 1) != 0;
      ease(Readouts.POWER + i, dead ? 0 : running.get(row) * power.get(row), 0, 1, DAMPED);
    }
    readouts[Readouts.FUEL] = panel.fullFuel > 0 ? Math.min(1, fuel.get(row) / panel.fullFuel) : 0;
    readouts[Readouts.GEAR_DOWN] = gear.get(row) >= 1 ? 1 : 0;
    readouts[Readouts.GEAR_MOVING] = gear.get(row) > 0 && gear.get(row) < 1 ? 1 : 0;
    readouts[Readouts.FLAPS] = flaps.get(row);
    readouts[Readouts.DOORS] = doors.get(row);
  }

  private void controls(int row) {
    ease(Readouts.STICK_PITCH, pitch.get(row), -1, 1, HAND);
    ease(Readouts.STICK_ROLL, roll.get(row), -1, 1, HAND);
    ease(Readouts.PEDALS, yaw.get(row), -1, 1, HAND);
    ease(Readouts.THROTTLE, throttle.get(row), 0, 1, HAND);
    ease(Readouts.FLAP_LEVER, flapLever.get(row), 0, 1, HAND);
    ease(Readouts.SPOILER_LEVER, spoilerLever.get(row), 0, 1, HAND);
    ease(Readouts.GEAR_LEVER, gearLever.get(row), 0, 1, HAND);
  }

  /** A control may hold anything, and one NaN would stay in an eased value for good. */
  private void ease(int channel, float goal, float least, float most, float stiffness) {
    float within = Float.isNaN(goal) ? 0 : Math.clamp(goal, least, most);
    readouts[channel] += (within - readouts[channel]) * (float) Ramp.eased(stiffness, dt);
  }
}
