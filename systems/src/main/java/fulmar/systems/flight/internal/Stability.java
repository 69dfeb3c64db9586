package fulmar.systems.flight.internal;

/**
 * How an aircraft holds its attitude, and what its controls can do. Forces here are dynamic
 * pressure times wing area, in newtons.
 *
 * @param trimAngle the angle of attack that a centred elevator holds, at cruise and below
 * @param elevatorAngle how far full elevator moves that angle
 * @param pitchStiffness the pitching moment coefficient per radian away from it
 * @param pitchDamping that coefficient per unit of pitch rate, in half chords flown
 * @param heavyForce beyond this the air load keeps the elevator from its full travel
 * @param trimForce beyond this a centred elevator pulls no more g
 * @param washForce what the propellers' full static thrust adds at the tail
 * @param weathervane the yawing moment coefficient per radian of sideslip
 * @param rudder the yawing moment coefficient of full rudder
 * @param dihedralEffect the rolling moment coefficient per radian of sideslip
 * @param wingDrop the rolling moment coefficient when one wing stalls first
 * @param rollRate radians a second with full aileron
 * @param fullRollSpeed the airspeed below which that rate falls in proportion
 * @param swing metres by which a propeller's thrust moves right, per radian of angle of attack
 */
public record Stability(
    double trimAngle,
    double elevatorAngle,
    double pitchStiffness,
    double pitchDamping,
    double heavyForce,
    double trimForce,
    double washForce,
    double weathervane,
    double rudder,
    double dihedralEffect,
    double wingDrop,
    double rollRate,
    double fullRollSpeed,
    double swing) {
  /** The share of the elevator's travel that full trim stands for. */
  public static final double TRIM_SHARE = 0.5;

  /** The rolling moment coefficient per unit of the wing tip's speed over the airspeed. */
  static final double ROLL_DAMPING = 0.47;

  /** Yaw damping over the weathervane's stiffness: both come from the fin. */
  static final double YAW_DAMPING = 2;
}
