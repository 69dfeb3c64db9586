package fulmar.systems.particles;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.ground.GroundEvents;
import fulmar.systems.present.Particles;
import fulmar.systems.sea.Sea;
import org.joml.Vector3d;

/** The systems of a crash: its blast or splash, the fire that follows, and clearing them away. */
final class Wrecks {
  // Metres a second of impact over which a blast grows from its least size to its full one.
  private static final double GENTLE = 5;
  private static final double VIOLENT = 45;
  private static final float LEAST_BLAST = 0.55f;

  private Wrecks() {}

  static Body strike(Access access) {
    access.events(GroundEvents.CRASH);
    var particles = access.writesResource(Particles.class);
    var models = access.resource(FlightModels.class);
    var sea = access.resource(Sea.class);
    var aircraft = access.reads(GroundEvents.CRASH_AIRCRAFT);
    var reason = access.reads(GroundEvents.CRASH_REASON);
    var speed = access.reads(GroundEvents.CRASH_SPEED);
    var type = access.lookup(Aircraft.TYPE);
    var position = access.lookup(Pose.POSITION);
    var crashed = access.lookup(Aircraft.CRASHED);
    int splash = particles.kind("splash");
    int debris = particles.kind("debris");
    int fireball = particles.kind("fireball");
    var at = new Vector3d();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        long wreck = aircraft.get(i);
        if (!crashed.has(wreck)) {
          continue;
        }
        FlightModel model = models.get(type.get(wreck));
        float violence = (float) Ramp.between(speed.get(i), GENTLE, VIOLENT);
        float scale = Craft.scale(model) * (LEAST_BLAST + (1 - LEAST_BLAST) * violence);
        position.get(wreck, at);
        if (Crash.of(reason.get(i)).inWater()) {
          at.y = sea.height(at.x, at.z, rows.shownSeconds());
          particles.at(at).scaled(scale).burst(splash, wreck);
          continue;
        }
        particles.at(at).scaled(scale).burst(debris, wreck);
        if (burns(model, reason.get(i))) {
          particles.at(at).scaled(scale).burst(fireball, wreck);
        }
      }
    };
  }

  static Body burn(Access access) {
    var particles = access.writesResource(Particles.class);
    var models = access.resource(FlightModels.class);
    var reason = access.reads(Aircraft.CRASH);
    var type = access.reads(Aircraft.TYPE);
    var position = access.reads(Pose.POSITION);
    int fire = particles.kind("fire");
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        FlightModel model = models.get(type.get(i));
        if (burns(model, reason.get(i))) {
          particles
              .at(position.x(i), position.y(i), position.z(i))
              .scaled(Craft.scale(model))
              .emit(fire, rows.entity(i), 0);
        }
      }
    };
  }

  static Body clear(Access access) {
    access.events(Aircraft.RESTART);
    var particles = access.writesResource(Particles.class);
    var restarted = access.reads(Aircraft.RESTARTED);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        particles.clear(restarted.get(i));
      }
    };
  }

  /** A glider carries no fuel. */
  private static boolean burns(FlightModel model, int reason) {
    return !Crash.of(reason).inWater() && !model.airframe().engines().isEmpty();
  }
}
