package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;

/** The system that sounds the air over the player's aircraft: its rush, and its buffeting. */
final class Slipstream implements Body {
  // The metres a second that the two clips were made for, and those over which one gives way.
  private static final double SOFT_SPEED = 30;
  private static final double STRONG_SPEED = 100;
  private static final double BLEND_FROM = 35;
  private static final double BLEND_TO = 110;

  /** The metres a second at which the rush is half as loud as it can be. */
  private static final double HALF_LOUD = 75;

  /** The spans within which a camera has all of it. */
  private static final double CLOSE = 3;

  /** With no engine to listen to, a glider's pilot flies by it. */
  private static final double GLIDER = 2.2;

  private final Sounds sounds;
  private final Ear ear;
  private final Own own;
  private final FloatField.Lookup airspeed;
  private final FloatField.Lookup sideslip;
  private final FloatField.Lookup load;
  private final IntField.Lookup stalling;
  private final FloatField.Lookup gear;
  private final FloatField.Lookup spoilers;
  private final FloatField.Lookup doors;

  Slipstream(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    own = new Own(access);
    airspeed = access.lookup(Instruments.AIRSPEED);
    sideslip = access.lookup(Instruments.SIDESLIP);
    load = access.lookup(Instruments.LOAD_FACTOR);
    stalling = access.lookup(Instruments.STALL_WARNING);
    gear = access.lookup(Aircraft.GEAR_POSITION);
    spoilers = access.lookup(Aircraft.SPOILER_POSITION);
    doors = access.lookup(Aircraft.DOOR_POSITION);
  }

  @Override
  public void run(Rows rows) {
    if (!own.find() || !own.flown) {
      return;
    }
    FlightModel model = own.model();
    long aircraft = own.entity;
    double speed = Math.max(0, airspeed.get(aircraft));
    double spans = ear.distance(own.position) / model.spec().span();
    double near = spans > CLOSE ? CLOSE * CLOSE / (spans * spans) : 1;
    double loud = near * speed * speed / (speed * speed + HALF_LOUD * HALF_LOUD);
    double rush = Math.min(1, loud * (model.glider() ? GLIDER : 1)) * (1 + doors.get(aircraft));
    double strong = Ramp.between(speed, BLEND_FROM, BLEND_TO);
    double lean = Ramp.limit(2 * sideslip.get(aircraft), 0.6);
    Wide.loop(
        sounds, Sound.WIND_SOFT, rush * Math.sqrt(1 - strong), pitch(speed, SOFT_SPEED), lean);
    Wide.loop(
        sounds, Sound.WIND_STRONG, rush * Math.sqrt(strong), pitch(speed, STRONG_SPEED), lean);

    double draggy =
        spoilers.get(aircraft)
            + doors.get(aircraft)
            + (model.spec().retractable() ? 0.35 * gear.get(aircraft) : 0)
            + Ramp.between(Math.abs(load.get(aircraft)), 3, 8);
    double buffet = Math.min(1, loud * draggy + 0.6 * near * stalling.get(aircraft));
    Wide.loop(sounds, Sound.BUFFET, buffet, 1, 0);
  }

  private static double pitch(double speed, double madeFor) {
    return Ramp.clamp(Math.sqrt(speed / madeFor), 0.7, 1.4);
  }
}
