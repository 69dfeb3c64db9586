package fulmar.assets.aircraft.cockpit;

/** The channels of a cockpit's model. Readings are in the units that its dials are marked in. */
public final class Readouts {
  /** Knots, up to {@link Speeds#fullScale}. */
  public static final int AIRSPEED = 0;

  /** The whole tens of the same, for a display's digits. */
  public static final int AIRSPEED_TENS = 1;

  /** Its last digit. */
  public static final int AIRSPEED_UNITS = 2;

  /** Radians, nose up. */
  public static final int PITCH = 3;

  /** Radians, right wing down. */
  public static final int BANK = 4;

  /** Thousands of feet. */
  public static final int ALTITUDE = 5;

  /** The whole part of the same. */
  public static final int ALTITUDE_WHOLE = 6;

  /** The rest, from 0 to 1. */
  public static final int ALTITUDE_PART = 7;

  /** Radians clockwise from north. */
  public static final int HEADING = 8;

  /** From -1 to 1, which is {@link Speeds#fullClimb}. */
  public static final int CLIMB = 9;

  /** Standard turns, of 3 degrees a second, to the right; from -2 to 2. */
  public static final int TURN = 10;

  /** From -1 to 1, where the ball is hard right and the yaw string hard left. */
  public static final int SLIP = 11;

  /** The first of {@link #ENGINES}, from left to right: from 0, stopped, to 1. */
  public static final int POWER = 12;

  /** The most engines that have a gauge and a lever. */
  public static final int ENGINES = 4;

  /** From 0 to 1, full. */
  public static final int FUEL = 16;

  /** The lamp for gear that is down and locked: 0 or 1. */
  public static final int GEAR_DOWN = 17;

  /** The lamp for gear on its way: 0 or 1. */
  public static final int GEAR_MOVING = 18;

  /** Where the flaps are, from 0 to 1. */
  public static final int FLAPS = 19;

  /** The lamp that warns of a stall: 0 or 1. */
  public static final int STALL = 20;

  /** The load, in g. */
  public static final int LOAD = 21;

  /** How bright the instruments are: 1 by day. */
  public static final int BACKLIGHT = 22;

  /** How bright all else is: 1 by day. */
  public static final int CABIN_LIGHT = 23;

  /** From -1 to 1, pulled. */
  public static final int STICK_PITCH = 24;

  /** From -1 to 1, to the right. */
  public static final int STICK_ROLL = 25;

  /** From -1 to 1, right foot forward. */
  public static final int PEDALS = 26;

  /** From 0 to 1. */
  public static final int THROTTLE = 27;

  /** From 0 to 1. */
  public static final int FLAP_LEVER = 28;

  /** From 0, up, to 1. */
  public static final int GEAR_LEVER = 29;

  /** From 0 to 1. */
  public static final int SPOILER_LEVER = 30;

  /** From 0 to 1, wide open. */
  public static final int DOORS = 31;

  private Readouts() {}
}
