package fulmar.systems.flight;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Powerplant;
import fulmar.systems.flight.internal.Ramp;

/** The system that moves engines, flaps, gear and doors after their levers, and burns the fuel. */
final class Machinery implements Body {
  // Seconds for the full travel.
  private static final double FLAP_SECONDS = 4;
  private static final double GEAR_SECONDS = 5;
  private static final double SPOILER_SECONDS = 1;
  private static final double DOOR_SECONDS = 1.5;
  private static final double HOOK_SECONDS = 1.5;
  private static final double REVERSER_SECONDS = 1.2;

  /** A tick's fuel would be lost in the rounding of a full tank, so it is taken in larger sips. */
  private static final int TICKS_A_SIP = 32;

  private final FlightModels models;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final IntField.Reader onWater;
  private final FloatField.Reader altitude;
  private final FloatField.Reader throttle;
  private final FloatField.Reader flapLever;
  private final FloatField.Reader spoilerLever;
  private final IntField.Reader gearLever;
  private final IntField.Reader reverseLever;
  private final IntField.Reader ignition;
  private final IntField.Reader hookLever;
  private final IntField.Reader doorLever;
  private final IntField.Reader failed;
  private final FloatField.Reader payload;
  private final FloatField.Writer running;
  private final FloatField.Writer power;
  private final FloatField.Writer reverser;
  private final FloatField.Writer flaps;
  private final FloatField.Writer gear;
  private final FloatField.Writer spoilers;
  private final FloatField.Writer doors;
  private final FloatField.Writer hook;
  private final FloatField.Writer fuel;
  private final FloatField.Writer mass;

  Machinery(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    models = access.resource(FlightModels.class);
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    onWater = access.reads(Instruments.ON_WATER);
    altitude = access.reads(Instruments.ALTITUDE);
    throttle = access.reads(Controls.THROTTLE);
    flapLever = access.reads(Controls.FLAPS);
    spoilerLever = access.reads(Controls.SPOILERS);
    gearLever = access.reads(Controls.GEAR);
    reverseLever = access.reads(Controls.REVERSE);
    ignition = access.reads(Controls.ENGINES);
    hookLever = access.reads(Controls.HOOK);
    doorLever = access.reads(Controls.DOORS);
    failed = access.reads(Aircraft.FAILED_ENGINES);
    payload = access.reads(Aircraft.PAYLOAD);
    running = access.writes(Aircraft.RUNNING);
    power = access.writes(Aircraft.POWER);
    reverser = access.writes(Aircraft.REVERSER_POSITION);
    flaps = access.writes(Aircraft.FLAP_POSITION);
    gear = access.writes(Aircraft.GEAR_POSITION);
    spoilers = access.writes(Aircraft.SPOILER_POSITION);
    doors = access.writes(Aircraft.DOOR_POSITION);
    hook = access.writes(Aircraft.HOOK_POSITION);
    fuel = access.writes(Aircraft.FUEL);
    mass = access.writes(Aircraft.MASS);
  }

  @Override
  public void run(Rows rows) {
    double dt = rows.dt();
    boolean sipping = rows.tick() % TICKS_A_SIP == 0;
    for (int i = 0; i < rows.count(); i++) {
      FlightModel model = models.get(type.get(i));
      runEngines(i, model.powerplant(), dt);
      moveParts(i, model, dt);
      if (sipping) {
        burn(i, model.powerplant(), TICKS_A_SIP * dt);
      }
      double load = Ramp.clamp(fuel.get(i), 0, 1e9) + Ramp.clamp(payload.get(i), 0, 1e9);
      mass.set(i, (float) (model.emptyMass() + load));
    }
  }

  private void runEngines(int i, Powerplant engines, double dt) {
    boolean lit = ignition.get(i) != 0 && fuel.get(i) > 0 && engines.sound(failed.get(i)) > 0;
    if (running.get(i) != (lit ? 1 : 0)) {
      move(running, i, lit ? 1 : 0, dt / engines.startSeconds());
    }
    double asked = lit && running.get(i) == 1 ? Ramp.clamp(throttle.get(i), 0, 1) : 0;
    power.set(i, (float) engines.spool(power.get(i), asked, dt));
    boolean reversed = reverseLever.get(i) != 0 && onGround.get(i) != 0 && engines.reverse() > 0;
    move(reverser, i, reversed ? 1 : 0, dt * (1 / REVERSER_SECONDS));
  }

  private void moveParts(int i, FlightModel model, double dt) {
    // A switch on the legs keeps them locked while they carry the weight.
    boolean standing = onGround.get(i) != 0 && onWater.get(i) == 0 && gear.get(i) == 1;
    boolean down = gearLever.get(i) != 0 || standing || !model.spec().retractable();
    move(gear, i, down ? 1 : 0, dt * (1 / GEAR_SECONDS));
    move(flaps, i, flapLever.get(i), dt * (1 / FLAP_SECONDS));
    move(spoilers, i, spoilerLever.get(i), dt * (1 / SPOILER_SECONDS));
    move(doors, i, doorLever.get(i), dt * (1 / DOOR_SECONDS));
    move(hook, i, hookLever.get(i), dt * (1 / HOOK_SECONDS));
  }

  private void burn(int i, Powerplant engines, double seconds) {
    double flow = engines.fuelFlow(power.get(i), Atmosphere.density(altitude.get(i)));
    double burnt = flow * seconds * running.get(i) * engines.sound(failed.get(i));
    fuel.set(i, (float) Ramp.clamp(fuel.get(i) - burnt, 0, 1e9));
  }

  private static void move(FloatField.Writer part, int row, float lever, double step) {
    if (part.get(row) != lever) {
      double moved = Ramp.towards(part.get(row), Ramp.clamp(lever, 0, 1), step);
      part.set(row, (float) Ramp.clamp(moved, 0, 1));
    }
  }
}
