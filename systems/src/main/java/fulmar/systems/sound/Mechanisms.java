package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.Rows;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Cue;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;

/** The system that sounds the gear, flaps, hook and doors of the player's aircraft. */
final class Mechanisms implements Body {
  /** A part counts as moving for so many seconds after it did, since not every frame has a tick. */
  private static final double RUN_ON = 0.06;

  /** The seconds in which a motor comes up to speed, so that an assist's nudges are not heard. */
  private static final double SPIN_UP = 0.35;

  /** A part that goes further than this share of its travel in a frame has been put there. */
  private static final double PUT = 0.5;

  /** Something that travels from 0 to 1. */
  private final class Part {
    private final FloatField.Lookup position;
    float was;
    float is;
    private double running;
    private double spun;

    Part(Access access, FloatField field) {
      position = access.lookup(field);
    }

    void follow(double seconds) {
      was = is;
      is = position.get(own.entity);
      if (own.fresh || sounds.leapt() || Math.abs(is - was) > PUT) {
        was = is;
        running = 0;
      }
      running = is != was ? RUN_ON : running - seconds;
      spun = running > 0 ? Math.min(1, spun + seconds / SPIN_UP) : 0;
    }

    void whirr(Sound motor) {
      if (!ear.held()) {
        cue(motor).gain(spun * spun).pitch(0.8 + 0.2 * spun).loop(own.entity, 0);
      }
    }

    boolean reached(float end) {
      return is == end && was != end;
    }
  }

  private final Sounds sounds;
  private final Ear ear;
  private final Own own;
  private final Part gear;
  private final Part flaps;
  private final Part hook;
  private final Part doors;

  Mechanisms(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    own = new Own(access);
    gear = new Part(access, Aircraft.GEAR_POSITION);
    flaps = new Part(access, Aircraft.FLAP_POSITION);
    hook = new Part(access, Aircraft.HOOK_POSITION);
    doors = new Part(access, Aircraft.DOOR_POSITION);
  }

  @Override
  public void run(Rows rows) {
    if (!own.find()) {
      return;
    }
    gear.follow(rows.dt());
    flaps.follow(rows.dt());
    hook.follow(rows.dt());
    doors.follow(rows.dt());
    gear.whirr(Sound.GEAR_MOTOR);
    if (gear.reached(0) || gear.reached(1)) {
      cue(Sound.GEAR_LOCK).play(own.entity);
    }
    if (!own.model().glider()) {
      flaps.whirr(Sound.FLAP_MOTOR);
    }
    if ((hook.reached(0) || hook.reached(1)) && own.model().airframe().hook().isPresent()) {
      cue(Sound.GEAR_LOCK).gain(0.5).pitch(1.3).subtitle("").play(own.entity);
    }
    if (doors.was == 0 && doors.is > 0) {
      cue(Sound.DOOR_OPEN).play(own.entity);
    } else if (doors.reached(0)) {
      cue(Sound.DOOR_CLOSE).play(own.entity);
    }
  }

  /** In the cockpit these are in the airframe round the listener, and not beyond it. */
  private Cue cue(Sound sound) {
    Cue cue = sounds.cue(sound);
    return ear.enclosed() > 0 ? cue.gain(0.7).below(2500) : own.carries(cue);
  }
}
