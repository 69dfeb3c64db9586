package fulmar.systems.flight;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Vec3Field;

/** An aircraft's readings, in SI, as of the start of the last tick. */
public final class Instruments {
  /** The panel. */
  public static final Component INSTRUMENTS = Component.named("fulmar:instruments");

  /** Indicated airspeed. */
  public static final FloatField AIRSPEED = INSTRUMENTS.floatField("airspeed", 0);

  /** Of the wheels, above the sea. */
  public static final FloatField ALTITUDE = INSTRUMENTS.floatField("altitude", 0);

  /** Of the wheels, above the ground or the sea. */
  public static final FloatField HEIGHT = INSTRUMENTS.floatField("height", 0);

  /** Metres a second upwards. */
  public static final FloatField CLIMB = INSTRUMENTS.floatField("climb", 0);

  /** Radians clockwise from north, from 0 to 2π. */
  public static final FloatField HEADING = INSTRUMENTS.floatField("heading", 0);

  /** Radians between the fuselage and the air that meets it. */
  public static final FloatField ANGLE_OF_ATTACK = INSTRUMENTS.floatField("angle_of_attack", 0);

  /** 1 when the wing is stalled or nearly so in flight; otherwise 0. */
  public static final IntField STALL_WARNING = INSTRUMENTS.intField("stall_warning", 0);

  /** What a passenger weighs, in g: 1 in level flight, and more in a pull. */
  public static final FloatField LOAD_FACTOR = INSTRUMENTS.floatField("load_factor", 1);

  /** The sine of the angle by which the aircraft moves through the air to the right of its nose. */
  public static final FloatField SIDESLIP = INSTRUMENTS.floatField("sideslip", 0);

  /** The air's velocity where the aircraft is, in world axes, with its lift and turbulence. */
  public static final Vec3Field WIND = INSTRUMENTS.vec3Field("wind");

  /** 1 while a float or the hull is in the water; otherwise 0. */
  public static final IntField ON_WATER = INSTRUMENTS.intField("on_water", 0);

  /** 1 while a wheel touches, or it is {@link #ON_WATER}; otherwise 0. */
  public static final IntField ON_GROUND = INSTRUMENTS.intField("on_ground", 0);

  private Instruments() {}
}
