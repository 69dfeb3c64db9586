package fulmar.systems.walker;

import fulmar.assets.pilot.Figure;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Visible;

/** The system that poses the pilot's limbs: one cycle that grows from standing to a sprint. */
final class Gait implements Body {
  /** Radians of the hip's swing to each side. */
  private static final double WALK_SWING = 0.5;

  private static final double RUN_SWING = 0.82;

  /** Metres for two steps. */
  private static final double WALK_CYCLE = 1.7;

  private static final double RUN_CYCLE = 3.9;

  /** How quickly, per second, a jump or a swim takes over the pose. */
  private static final double BLEND_RATE = 11;

  private static final double BREATHS_A_SECOND = 0.25;
  private static final double PADDLES_A_SECOND = 0.5;

  private final Vec3Field.Reader pace;
  private final IntField.Reader footing;
  private final FloatArrayField.Writer channels;
  private final Footfalls footfalls;
  private double phase;
  private double airborne;
  private double swimming;
  private double moving;
  private double running;
  private double tilt;

  Gait(Access access) {
    pace = access.reads(Walker.PACE);
    footing = access.reads(Walker.FOOTING);
    channels = access.writes(Visible.CHANNELS);
    footfalls = new Footfalls(access);
  }

  @Override
  public void run(Rows rows) {
    double speed = Math.hypot(pace.x(0), pace.z(0));
    double blend = Ramp.eased(BLEND_RATE, rows.dt());
    airborne += ((footing.get(0) == Stride.AIR ? 1 : 0) - airborne) * blend;
    swimming += ((footing.get(0) == Stride.WATER ? 1 : 0) - swimming) * blend;
    moving += (Ramp.between(speed, 0, Stride.WALK) - moving) * blend;
    running += (Ramp.between(speed, Stride.WALK, Stride.RUN) - running) * blend;
    double cycles = speed / mix(WALK_CYCLE, RUN_CYCLE, running) * (1 - airborne);
    phase =
        (phase + Math.TAU * rows.dt() * mix(cycles, PADDLES_A_SECOND + cycles / 3, swimming))
            % Math.TAU;
    footfalls.follow(footing.get(0), phase, speed, rows.dt());

    double breath = Math.sin(Math.TAU * BREATHS_A_SECOND * rows.shownSeconds());
    tilt = mix(0.04 * moving + 0.2 * running, 0.35 + 0.95 * moving, swimming);
    double longest = Math.max(poseSide(0, phase), poseSide(1, phase + Math.PI));
    // The lower foot stays on the ground, but for a runner's moment of flight.
    double flight = 0.09 * running * Math.abs(Math.sin(phase));
    double rise = (longest - 2 * Figure.LEG_BONE + flight) * (1 - airborne);
    set(Figure.RISE, mix(rise, 0.22 * moving - 0.17, swimming));
    set(Figure.TILT, tilt);
    set(Figure.TWIST, -(0.1 * moving + 0.14 * running) * Math.sin(phase));
    set(Figure.NOD, 0.7 * tilt + 0.02 * breath);
    set(
        Figure.SCARF,
        (0.25 * moving + 0.85 * running) * (1 + 0.14 * Math.sin(4 * phase)) + 0.4 * airborne);
  }

  /** Poses a leg and the arm on its side, and returns how far the ankle is below the hip. */
  private double poseSide(int side, double at) {
    double swing = moving * mix(WALK_SWING, RUN_SWING, running);
    double forward = Math.sin(at);
    // The knee folds while the leg swings through, and gives a little while it carries.
    double through = Math.max(0, Math.cos(at + 0.45 + 0.15 * running));
    double carrying = Math.max(0, -Math.cos(at + 0.5));
    double hip = swing * forward + 0.1 * moving + 0.32 * running;
    double knee =
        -0.05
            - (1.05 * moving + 0.85 * running) * through * Math.sqrt(through)
            - (0.2 * moving + 0.5 * running) * carrying;
    double shoulder = -(0.8 + 0.3 * running) * swing * forward;
    double elbow = 0.2 + 0.2 * moving + 1.05 * running + 0.25 * Math.max(0, shoulder);

    hip =
        mix(
            mix(hip, side == 0 ? 0.85 : -0.1, airborne),
            0.3 * Math.sin(2 * at + Math.PI * side),
            swimming);
    knee =
        mix(
            mix(knee, side == 0 ? -1.1 : -0.8, airborne),
            -0.4 - 0.3 * Math.cos(2 * at + Math.PI * side),
            swimming);
    shoulder =
        mix(
            mix(shoulder, side == 0 ? -0.7 : 0.9, airborne),
            1.1 + (0.4 + moving) * forward + 0.5 * moving,
            swimming);
    elbow = mix(mix(elbow, 1, airborne), 0.7 + 0.6 * Math.cos(at), swimming);
    set(Figure.HIP + side, hip);
    set(Figure.KNEE + side, knee);
    set(Figure.ANKLE + side, Ramp.clamp(tilt - hip - knee, -0.25, 0.3) * (1 - swimming) - swimming);
    set(Figure.SHOULDER + side, shoulder);
    set(Figure.ELBOW + side, elbow);
    return Figure.LEG_BONE * (Math.cos(hip - tilt) + Math.cos(hip + knee - tilt));
  }

  private void set(int channel, double value) {
    channels.set(0, channel, (float) value);
  }

  private static double mix(double from, double to, double share) {
    return from + share * (to - from);
  }
}
