package fulmar.systems.assist.internal;

import fulmar.ecs.Access;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.ConfigurationReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;

/** Seats a pilot in one aircraft after another: loads a row into a {@link Craft}, and stores it. */
public final class Cockpit {
  /** The aircraft that was last entered. */
  public final Craft craft = new Craft();

  private final FlightModels models;
  private final ConfigurationReader configurations;
  private final BodyReader bodies;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final FloatField.Writer pitch;
  private final FloatField.Writer roll;
  private final FloatField.Writer yaw;
  private final FloatField.Writer throttle;
  private final FloatField.Writer brakes;
  private final FloatField.Writer flaps;

  /** Declares that a system reads whole aircraft, and writes nothing of them but their controls. */
  public Cockpit(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    models = access.resource(FlightModels.class);
    configurations = new ConfigurationReader(access, models.fields());
    bodies = new BodyReader(access);
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    pitch = access.writes(Controls.PITCH);
    roll = access.writes(Controls.ROLL);
    yaw = access.writes(Controls.YAW);
    throttle = access.writes(Controls.THROTTLE);
    brakes = access.writes(Controls.BRAKES);
    flaps = access.writes(Controls.FLAPS);
  }

  /** Loads a row into the craft, and returns its type's model. */
  public FlightModel enter(int row) {
    FlightModel model = models.get(type.get(row));
    bodies.load(row, craft.body);
    craft.onGround = onGround.get(row) != 0;
    configurations.load(row, craft.state);
    craft.height = craft.state.height;
    craft.power = craft.state.power;
    craft.flapPosition = craft.state.flaps;
    craft.pitch = pitch.get(row);
    craft.roll = roll.get(row);
    craft.yaw = yaw.get(row);
    craft.throttle = throttle.get(row);
    craft.brakes = brakes.get(row);
    craft.flaps = flaps.get(row);
    craft.air.measure(model, craft.body, craft.state);
    return model;
  }

  /** Stores the craft's controls in a row. */
  public void leave(int row) {
    pitch.set(row, (float) craft.pitch);
    roll.set(row, (float) craft.roll);
    yaw.set(row, (float) craft.yaw);
    throttle.set(row, (float) craft.throttle);
    brakes.set(row, (float) craft.brakes);
    flaps.set(row, (float) craft.flaps);
  }
}
