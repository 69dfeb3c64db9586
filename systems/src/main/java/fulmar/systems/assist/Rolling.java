package fulmar.systems.assist;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;

/** The assists on the ground and the water: steering, rotation and the parking brake. */
final class Rolling {
  private static final double TAXI_TURN_RATE = 0.6;

  /** Metres a second squared of cornering for a full turn. */
  private static final double TAXI_PULL = 2.8;

  // Metres a second under which a closed throttle sets the brakes, with assists and without.
  private static final double PARKING_SPEED = 1.5;
  private static final double STANDSTILL = 0.3;

  /** Metres a second from which arcade keeps to a runway. */
  private static final double RUNNING_SPEED = 6;

  // Seconds in which a trainer makes good an error; larger aircraft take longer.
  private static final double OFFSET_SECONDS = 2.5;
  private static final double HEADING_SECONDS = 0.6;
  private static final double BANK_SECONDS = 0.35;

  // Radians a second at which a trainer's nose is raised and lowered.
  private static final double ROTATION_RATE = 0.14;
  private static final double LOWERING_RATE = 0.09;

  /** Radians kept between the tail and the ground. */
  private static final double TAIL_MARGIN = 0.03;

  /** The share of the stall's angle of attack that a full pull goes to. */
  private static final double ROTATION_SHARE = 0.72;

  /** The share of a taildragger's weight that its wing is given, to stay down. */
  private static final double STAYING = 0.55;

  /** About what full brakes hold back with, for each unit of load, which tips the nose down. */
  private static final double BRAKING = 0.3;

  // Radians of nose-up on the water: running on the step, and the most for leaving it.
  private static final double PLANING_PITCH = 0.07;
  private static final double UNSTICK_PITCH = 0.16;

  /** The share of the stall speed under which a pull would only hold a seaplane back. */
  private static final double UNSTICK_SPEED = 0.9;

  private final Craft craft;
  private final Situation now;
  private final Finals finals;

  Rolling(Craft craft, Situation now, Finals finals) {
    this.craft = craft;
    this.now = now;
    this.finals = finals;
  }

  /** Replaces the stick's positions in the craft's controls with deflections. */
  void apply(FlightModel model, AssistLevel level) {
    double speed = now.groundSpeed();
    boolean assisted = level != AssistLevel.REALISTIC;
    if (now.lever == 0 && speed < (assisted ? PARKING_SPEED : STANDSTILL)) {
      craft.brakes = 1;
    }
    if (!assisted) {
      return;
    }
    Hands hands = craft.hands;
    double steer = Ramp.limit(craft.yaw + craft.roll, 1);
    double fastest = Math.min(TAXI_TURN_RATE, TAXI_PULL / (speed + 1));
    boolean keeping = level == AssistLevel.ARCADE && finals.found() && speed > RUNNING_SPEED;
    double resting = keeping ? Ramp.limit(turnToRunway(model, speed), fastest) : 0;
    double pedals = hands.pedalsFor(model, steer * fastest + (1 - Math.abs(steer)) * resting);
    // At a standstill the surfaces follow the stick, so that the player sees what each key does.
    craft.yaw = steer + Ramp.between(speed, 0, PARKING_SPEED) * (pedals - steer);
    double blown = Ramp.between(craft.air.indicated, 0.25 * now.stall, 0.6 * now.stall);
    craft.roll += blown * (hands.aileronFor(model, -craft.body.bank() / BANK_SECONDS) - craft.roll);
    craft.pitch += blown * (elevator(model) - craft.pitch);
  }

  private double turnToRunway(FlightModel model, double speed) {
    double agility = Hands.agility(model);
    double intercept = Trig.atan2(finals.astray(), speed * OFFSET_SECONDS / agility);
    // Keels slide, so a seaplane goes by its track as much as by its nose.
    double askew =
        (Trig.wrap(craft.body.heading() - finals.heading)
                + Trig.atan2(finals.drift, finals.closing))
            / 2;
    return -(intercept + askew) * agility / HEADING_SECONDS;
  }

  /** A full pull raises the nose as far as neither scrapes the tail nor stalls. */
  private double elevator(FlightModel model) {
    Airflow air = craft.air;
    double pull = Math.max(0, craft.pitch);
    if (now.afloat) {
      double unstick = pull * Ramp.between(air.indicated, UNSTICK_SPEED * now.stall, now.stall);
      return attitude(
          model, PLANING_PITCH + unstick * (UNSTICK_PITCH - PLANING_PITCH), ROTATION_RATE);
    }
    double slope = now.over.y / Math.max(now.groundSpeed(), 1);
    double gradient =
        finals.found() ? finals.runway().gradient() : Math.min(slope, 2 * TAIL_MARGIN);
    double parked = model.parkedPitch();
    double flying = ROTATION_SHARE * air.stallAngle(model);
    if (model.airframe().wheels().getFirst().contact().z() > 0) {
      // The tail is kept as low as the speed allows without flying, where its wheel can steer.
      double down =
          Ramp.clamp(air.angleFor(model, STAYING * air.weight()), 0, parked + 2 * TAIL_MARGIN);
      double raised = Math.max(down, Math.min(flying, parked));
      return attitude(model, gradient + down + pull * (raised - down), ROTATION_RATE);
    }
    if (pull == 0 && craft.body.pitch() < gradient + parked + TAIL_MARGIN / 2) {
      return craft.pitch;
    }
    double lowest = parked - TAIL_MARGIN / 2;
    double highest = Math.min(model.rotationLimit() - TAIL_MARGIN, flying);
    return attitude(
        model,
        gradient + lowest + pull * (highest - lowest),
        pull > 0 ? ROTATION_RATE : LOWERING_RATE);
  }

  private double attitude(FlightModel model, double pitch, double fastest) {
    return craft.hands.elevatorForAttitude(
        model, pitch, fastest, !now.afloat, BRAKING * craft.brakes);
  }
}
