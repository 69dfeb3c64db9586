package fulmar.systems.flight;

import fulmar.ecs.Component;
import fulmar.ecs.DoubleField;
import fulmar.ecs.EntityField;
import fulmar.ecs.Event;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Airstream;
import fulmar.systems.present.Visible;

/** What makes an entity an aircraft. Spawn one through the {@link Fleet}. */
public final class Aircraft {
  /** The SIMULATE system that moves engines, flaps and gear. Override a control before it. */
  public static final String MACHINERY = "fulmar:aircraft-machinery";

  /** The SIMULATE system that adds the air's and the engines' forces, and reads the instruments. */
  public static final String FORCES = "fulmar:aircraft-forces";

  /** The SIMULATE system that moves aircraft. Add your own forces to {@link Motion} before it. */
  public static final String MOVE = "fulmar:aircraft-move";

  /**
   * An aircraft's type and machinery. Its first chunks are small, to divide evenly among the cores.
   */
  public static final Component AIRCRAFT = Component.named("fulmar:aircraft").chunkRows(128, 1024);

  /** An index into the content's catalog of aircraft. */
  public static final IntField TYPE = AIRCRAFT.intField("type", 0);

  /** What the engines give, from 0 to 1. It follows the throttle. */
  public static final FloatField POWER = AIRCRAFT.floatField("power", 0);

  /** From 0, where the engines have stopped, to 1, where they idle or better. */
  public static final FloatField RUNNING = AIRCRAFT.floatField("running", 1);

  /** From 0 to 1, where the thrust is turned backwards. */
  public static final FloatField REVERSER_POSITION = AIRCRAFT.floatField("reverser_position", 0);

  /** Where the flaps are, from 0 to 1. They follow their lever. */
  public static final FloatField FLAP_POSITION = AIRCRAFT.floatField("flap_position", 0);

  /** Where the gear is, from 0, stowed, to 1, down and locked. */
  public static final FloatField GEAR_POSITION = AIRCRAFT.floatField("gear_position", 1);

  /** Where the spoilers are, from 0 to 1, fully out. */
  public static final FloatField SPOILER_POSITION = AIRCRAFT.floatField("spoiler_position", 0);

  /** Where the doors are, from 0 to 1, wide open. */
  public static final FloatField DOOR_POSITION = AIRCRAFT.floatField("door_position", 0);

  /** Where the hook is, from 0 to 1, fully down. */
  public static final FloatField HOOK_POSITION = AIRCRAFT.floatField("hook_position", 0);

  /** Kilograms, with the fuel and the payload. Change those, and this follows. */
  public static final FloatField MASS = AIRCRAFT.floatField("mass", 1);

  /** Kilograms of fuel. */
  public static final FloatField FUEL = AIRCRAFT.floatField("fuel", 0);

  /** Kilograms of passengers and cargo. */
  public static final FloatField PAYLOAD = AIRCRAFT.floatField("payload", 0);

  /** The ice on the wings, from 0 to 1. */
  public static final FloatField ICE = AIRCRAFT.floatField("ice", 0);

  /** A bit for each engine that has failed, in the order of the airframe's. */
  public static final IntField FAILED_ENGINES = AIRCRAFT.intField("failed_engines", 0);

  /** A wreck, which stays where it struck until it is restarted. */
  public static final Component CRASHED = Component.named("fulmar:crashed");

  /**
   * An aircraft on chocks, which the flight model passes over. Opening a door, starting the
   * engines, or giving it to the player or the autopilot takes them away.
   */
  public static final Component CHOCKED = Component.named("fulmar:chocked");

  /** Why: a {@link Crash#code}. */
  public static final IntField CRASH = CRASHED.intField("reason", 0);

  /**
   * Returns an aircraft to where it was spawned, as good as new. Send it to ask for that, and read
   * it to reset state of your own.
   */
  public static final Event RESTART = Event.named("fulmar:restart");

  /** The aircraft to restart. */
  public static final EntityField RESTARTED = RESTART.entityField("aircraft");

  static final Component ORIGIN = Component.named("fulmar:origin");
  static final Vec3dField ORIGIN_POSITION = ORIGIN.vec3dField("position");
  static final DoubleField ORIGIN_HEADING = ORIGIN.doubleField("heading", 0);
  static final IntField ORIGIN_ALOFT = ORIGIN.intField("aloft", 0);

  /** Every aircraft. Add your components to it with {@code app.extend}. */
  public static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:aircraft"), -1)
          .with(
              Pose.MOVING,
              Motion.MOTION,
              Controls.CONTROLS,
              Instruments.INSTRUMENTS,
              Airstream.AIRSTREAM,
              AIRCRAFT,
              ORIGIN);

  private Aircraft() {}
}
