package fulmar.assets.aircraft;

/** The channels of an aircraft's model. With all at zero it is parked, dark and off its wheels. */
public final class Channels {
  /** From -1 to 1, which rolls right. */
  public static final int AILERONS = 0;

  /** From -1 to 1, which raises the nose. */
  public static final int ELEVATOR = 1;

  /** From -1 to 1, which yaws right. */
  public static final int RUDDER = 2;

  /** From 0 to 1, fully down. */
  public static final int FLAPS = 3;

  /** The first propeller's or fan's angle in radians, clockwise as the pilot sees it. */
  public static final int PROPELLER_ANGLE = 4;

  /** From 0, where the blades are sharp, to 1, where only their disc shows. */
  public static final int PROPELLER_BLUR = 5;

  /** The steered wheel's angle in radians; positive turns the aircraft right. */
  public static final int STEERING = 6;

  /** The angle in radians through which the wheels have rolled forward. */
  public static final int WHEEL_ANGLE = 7;

  /** The first of three: how far each of {@link Airframe#wheels()} is pushed up, in metres. */
  public static final int COMPRESSION = 8;

  /** From 0 to 1, wide open. */
  public static final int DOORS = 11;

  /** From 0 to 1, where retractable gear is stowed. */
  public static final int GEAR_UP = 12;

  /** From 0 to 1: the red, green and white position lights. */
  public static final int NAVIGATION_LIGHTS = 13;

  /** From 0 to 1: the strobes. Pulse it to make them flash. */
  public static final int STROBES = 14;

  /** From 0 to 1. */
  public static final int LANDING_LIGHT = 15;

  /** From 0 to 1, fully out. */
  public static final int SPOILERS = 16;

  /** From 0 to 1, where the arresting hook is down. */
  public static final int HOOK = 17;

  /** From 0 to 1, where a jet's reversers are open. */
  public static final int REVERSERS = 18;

  /** From 0 to 1: the flame in a fighter's nozzles. */
  public static final int REHEAT = 19;

  /** The radians by which the nose is up, which a bogie undoes to keep its wheels level. */
  public static final int BOGIE_TILT = 20;

  /** From 0 to 1: the red beacon. */
  public static final int BEACON = 21;

  /** How many propellers turn on their own. Further ones turn with these, in order. */
  public static final int PROPELLERS = 4;

  /** The angle and the blur of each propeller but the first. */
  private static final int MORE_PROPELLERS = 22;

  /** 0, or 1 where no pilot is to be seen under the canopy. */
  public static final int VACANT = 28;

  /** 0, or 1 while the camera is in the cockpit, which takes away what would be in its way. */
  public static final int INSIDE = 29;

  private Channels() {}

  /** The channel that is {@link #PROPELLER_ANGLE} for one of {@link Airframe#engines()}. */
  public static int propellerAngle(int engine) {
    int own = engine % PROPELLERS;
    return own == 0 ? PROPELLER_ANGLE : MORE_PROPELLERS + 2 * (own - 1);
  }

  /** The channel that is {@link #PROPELLER_BLUR} for one of {@link Airframe#engines()}. */
  public static int propellerBlur(int engine) {
    return propellerAngle(engine) + 1;
  }
}
