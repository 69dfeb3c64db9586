package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.assets.terrain.Surface;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.EntityField;
import fulmar.ecs.Event;
import fulmar.ecs.IntField;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.GroundEvents;
import fulmar.systems.present.Cue;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import fulmar.systems.sound.internal.Ear;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The systems that sound any aircraft's touchdowns, crashes, catapult shots and traps. */
final class Blows {
  /** Metres a second of sink that make the loudest thump. */
  private static final double FIRM_SINK = 3;

  // Metres a second over which spinning a tyre up makes it chirp.
  private static final double CHIRP_FROM = 10;
  private static final double CHIRP_FULL = 28;

  // Metres a second of impact over which a crash grows to its loudest.
  private static final double GENTLE = 5;
  private static final double VIOLENT = 45;

  /** Within so many metres, a sound that came late would seem a fault. */
  private static final double AT_ONCE = 120;

  private final Sounds sounds;
  private final Ear ear;
  private final FlightModels models;
  private final IntField.Lookup type;
  private final Vec3dField.Lookup shown;
  private final Vec3Field.Lookup motion;
  private final Vector3d position = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private long aircraft;

  private Blows(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    models = access.resource(FlightModels.class);
    type = access.lookup(Aircraft.TYPE);
    shown = access.lookup(Visible.POSITION);
    motion = access.lookup(Motion.VELOCITY);
  }

  static Body touchdowns(Access access) {
    access.events(GroundEvents.TOUCHDOWN);
    var blows = new Blows(access);
    var floors = access.resource(Floors.class);
    var aircraft = access.reads(GroundEvents.TOUCHDOWN_AIRCRAFT);
    var sink = access.reads(GroundEvents.TOUCHDOWN_SINK);
    var arrival = access.reads(GroundEvents.TOUCHDOWN_ARRIVAL);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (blows.find(aircraft.get(i))) {
          blows.touch(Arrival.of(arrival.get(i)), Ramp.between(sink.get(i), 0, FIRM_SINK), floors);
        }
      }
    };
  }

  private void touch(Arrival arrival, double firmness, Floors floors) {
    if (arrival == Arrival.WATER || arrival == Arrival.DITCHED) {
      boolean plunge = arrival == Arrival.DITCHED || firmness > 0.6;
      play(plunge ? Sound.SPLASH : Sound.WATER_SLAP, 0.3 + 0.5 * firmness);
      return;
    }
    play(Sound.TOUCHDOWN, arrival == Arrival.BELLY ? 1 : 0.15 + 0.85 * firmness);
    Surface surface = floors.surface(position.x, position.y, position.z);
    if (arrival == Arrival.WHEELS && (surface.sealed() || surface == Surface.DECK)) {
      double spin = Ramp.between(velocity.length(), CHIRP_FROM, CHIRP_FULL);
      play(Sound.TYRE_CHIRP, spin * (0.3 + 0.5 * firmness));
    }
  }

  static Body crashes(Access access) {
    access.events(GroundEvents.CRASH);
    var blows = new Blows(access);
    var aircraft = access.reads(GroundEvents.CRASH_AIRCRAFT);
    var reason = access.reads(GroundEvents.CRASH_REASON);
    var speed = access.reads(GroundEvents.CRASH_SPEED);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (blows.find(aircraft.get(i))) {
          blows.crash(Crash.of(reason.get(i)), Ramp.between(speed.get(i), GENTLE, VIOLENT));
        }
      }
    };
  }

  private void crash(Crash reason, double violence) {
    velocity.zero();
    play(Sound.CRASH, (reason.inWater() ? 0.4 : 1) * (0.5 + 0.4 * violence));
    if (reason.inWater()) {
      play(Sound.SPLASH, 1);
    } else if (burns(reason)) {
      play(Sound.EXPLOSION, 0.4 + 0.6 * violence);
    }
  }

  static Body fires(Access access) {
    var blows = new Blows(access);
    var reason = access.reads(Aircraft.CRASH);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (blows.find(rows.entity(i)) && blows.burns(Crash.of(reason.get(i)))) {
          blows.velocity.zero();
          blows.cue(Sound.FIRE).loop(rows.entity(i), 0);
        }
      }
    };
  }

  static Body launches(Access access) {
    return onEvent(access, GroundEvents.LAUNCH, GroundEvents.LAUNCH_AIRCRAFT, Sound.CATAPULT);
  }

  static Body traps(Access access) {
    return onEvent(access, GroundEvents.TRAP, GroundEvents.TRAP_AIRCRAFT, Sound.WIRE);
  }

  private static Body onEvent(Access access, Event event, EntityField which, Sound sound) {
    access.events(event);
    var blows = new Blows(access);
    var aircraft = access.reads(which);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (blows.find(aircraft.get(i))) {
          // The aircraft's speed is about to change wholly, and its camera's with it.
          blows.velocity.zero();
          blows.play(sound, 1);
        }
      }
    };
  }

  private boolean find(long entity) {
    aircraft = entity;
    if (type.has(entity)) {
      shown.get(entity, position);
      motion.get(entity, velocity);
    }
    return type.has(entity);
  }

  private FlightModel model() {
    return models.get(type.get(aircraft));
  }

  private boolean burns(Crash reason) {
    return !reason.inWater() && !model().glider();
  }

  private Cue cue(Sound sound) {
    return sounds.cue(sound).at(position).moving(velocity).reach(Own.size(model()));
  }

  private void play(Sound sound, double gain) {
    double distance = ear.distance(position);
    if (distance < model().spec().span() && ear.enclosed() > 0) {
      sounds.cue(sound).gain(0.8 * gain).below(2500).play();
    } else {
      cue(sound).gain(gain).after((distance - AT_ONCE) / Ear.SPEED_OF_SOUND).play();
    }
  }
}
