package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Membership;
import fulmar.ecs.Rows;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Breed;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;

/** The system that sounds the cockpit's horns, chimes and switches, whichever camera is in use. */
final class Alerts implements Body {
  // A dive that is worth a warning, as on the HUD: metres a second, and seconds from the ground.
  private static final float DIVING = 12;
  private static final float DIVE_SECONDS = 4;

  // A descent with the wheels up is a mistake under so many metres and times the stall speed.
  private static final float GEAR_HEIGHT = 50;
  private static final float GEAR_SPEED = 1.75f;
  private static final float REMINDER_SECONDS = 2.5f;

  // Metres a second of climb over which a variometer's beeps rise, and of sink at which it drones.
  private static final double WEAKEST_LIFT = 0.2;
  private static final double STRONGEST_LIFT = 5;
  private static final double STRONG_SINK = 3;

  private final Sounds sounds;
  private final Ear ear;
  private final Own own;
  private final Membership autopilot;
  private final IntField.Lookup onGround;
  private final IntField.Lookup stalling;
  private final FloatField.Lookup climb;
  private final FloatField.Lookup height;
  private final FloatField.Lookup altitude;
  private final FloatField.Lookup airspeed;
  private final FloatField.Lookup running;
  private final IntField.Lookup gear;
  private final IntField.Lookup belts;
  private final IntField.Lookup lights;
  private final IntField.Lookup lapsing;
  private boolean wasAutomatic;
  private int wereBelts;
  private int wereSwitches;
  private int wereLapsing;
  private double untilReminder;

  Alerts(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    own = new Own(access);
    autopilot = access.lookup(Autopilot.ENGAGED);
    onGround = access.lookup(Instruments.ON_GROUND);
    stalling = access.lookup(Instruments.STALL_WARNING);
    climb = access.lookup(Instruments.CLIMB);
    height = access.lookup(Instruments.HEIGHT);
    altitude = access.lookup(Instruments.ALTITUDE);
    airspeed = access.lookup(Instruments.AIRSPEED);
    running = access.lookup(Aircraft.RUNNING);
    gear = access.lookup(Controls.GEAR);
    belts = access.lookup(Controls.BELTS);
    lights = access.lookup(Controls.LIGHTS);
    lapsing = access.lookup(Cabin.LAPSING);
  }

  @Override
  public void run(Rows rows) {
    if (!own.find()) {
      return;
    }
    long aircraft = own.entity;
    boolean aloft = onGround.get(aircraft) == 0;
    boolean automatic = autopilot.has(aircraft);
    int switches =
        lights.get(aircraft) + (own.model().spec().retractable() ? 2 * gear.get(aircraft) : 0);
    if (own.flown && !own.fresh) {
      chime(aircraft, switches, aloft && wasAutomatic && !automatic);
    }
    wasAutomatic = automatic;
    wereBelts = belts.get(aircraft);
    wereSwitches = switches;
    wereLapsing = lapsing.get(aircraft);
    untilReminder -= rows.dt();
    if (own.flown && aloft && !ear.held()) {
      warn(aircraft, own.model(), automatic);
    }
  }

  private void chime(long aircraft, int switches, boolean disconnected) {
    if (belts.get(aircraft) != wereBelts) {
      sounds.play(Sound.BELT_CHIME);
      sounds.cue(Sound.BELT_BUCKLE).after(0.5).play(aircraft);
    }
    if (switches != wereSwitches || (autopilot.has(aircraft) && !wasAutomatic)) {
      sounds.play(Sound.SWITCH);
    }
    if (disconnected) {
      sounds.play(Sound.AUTOPILOT_OFF);
    }
    if ((lapsing.get(aircraft) & ~wereLapsing) != 0) {
      remind();
    }
  }

  private void warn(long aircraft, FlightModel model, boolean automatic) {
    float rising = climb.get(aircraft);
    float clear = height.get(aircraft);
    if (-rising > Math.max(DIVING, clear / DIVE_SECONDS)) {
      sounds.cue(Sound.WARNING).loop(aircraft, 0);
    } else if (stalling.get(aircraft) != 0) {
      boolean shaker = model.breed() == Breed.AIRLINER || model.breed() == Breed.TRANSPORT;
      sounds.cue(shaker ? Sound.STICK_SHAKER : Sound.STALL_HORN).loop(aircraft, 0);
    } else if (model.glider() || (model.breed() == Breed.SAILPLANE && running.get(aircraft) == 0)) {
      double lift = Ramp.between(rising, WEAKEST_LIFT, STRONGEST_LIFT);
      sounds.cue(Sound.VARIO_CLIMB).gain(lift > 0 ? 1 : 0).pitch(0.8 + lift).loop(aircraft, 0);
      double sink = Ramp.between(-rising, STRONG_SINK, 2 * STRONG_SINK);
      sounds.cue(Sound.VARIO_SINK).gain(sink).pitch(1 - 0.2 * sink).loop(aircraft, 0);
    }
    boolean overLand = altitude.get(aircraft) - clear > 1;
    boolean wheelsUp = model.spec().retractable() && gear.get(aircraft) == 0;
    boolean slow = airspeed.get(aircraft) < GEAR_SPEED * model.flapStallSpeed();
    if (wheelsUp && overLand && slow && clear < GEAR_HEIGHT && rising < -0.5 && !automatic) {
      remind();
    }
  }

  private void remind() {
    if (untilReminder <= 0) {
      untilReminder = REMINDER_SECONDS;
      sounds.play(Sound.CAUTION);
    }
  }
}
