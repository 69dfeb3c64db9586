package fulmar.systems.particles;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.UnknownIdException;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Wind;
import fulmar.systems.particles.internal.EyeMotion;
import fulmar.systems.particles.internal.WindHistory;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Particles;
import fulmar.systems.present.internal.Emission;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmittersTest {
  private static long emitter(Show show, String kind, double x) {
    Prefab prefab = Emitter.emitting(Prefab.named("test:emitter"), show.particles.kind(kind));
    long entity = show.world.spawn(prefab);
    show.world.set(entity, Pose.POSITION, x, 50, 0);
    return entity;
  }

  /** Emits a contrail round a circle of 500 m at 300 m/s, 100 km out. */
  private static Plugin circling() {
    return app ->
        app.system(
            "test:circle",
            Phase.PRESENT,
            access -> {
              var particles = access.writesResource(Particles.class);
              int contrail = particles.kind("contrail");
              return rows -> particles.at(onCircle(rows.tick() / 120.0)).emit(contrail, 7, 0);
            });
  }

  private static Vector3d onCircle(double seconds) {
    return new Vector3d(500, 0, 0).rotateY(0.6 * seconds).add(100_000, 0, 0);
  }

  @Test
  void aStillEmitterIsOneEmissionThatHasItsWholePlumeInTheFirstFrame() {
    try (var show = new Show(Rig.PLAIN)) {
      emitter(show, "smoke", 0);
      Emission first = show.run(0.01).of("smoke").getFirst();
      float life = show.particles.kinds().get("smoke").life();
      assertEquals(life, first.to().seconds() - first.from().seconds(), 1e-3);
      assertEquals(1, show.run(20).of("smoke").size());
    }
  }

  @Test
  void oneThatIsLitLaterStartsFromNothingAndItsPlumeOutlivesIt() {
    try (var show = new Show(Rig.PLAIN).run(1)) {
      long entity = emitter(show, "dust", 0);
      assertEquals(1, show.run(1).of("dust").getFirst().from().seconds(), 0.05);
      show.world.despawn(entity);
      Emission last = show.run(1).of("dust").getLast();
      assertEquals(2, last.to().seconds(), 0.1);
      assertEquals(0, last.to().strength());
      assertEquals(Set.of(), show.run(4).kinds());
    }
  }

  @Test
  void aChangeOfStrengthLeavesWhatWasEmittedAsItWas() {
    try (var show = new Show(Rig.PLAIN)) {
      long entity = emitter(show, "smoke", 0);
      show.run(2).world.set(entity, Emitter.STRENGTH, 0.3f);
      List<Emission> all = show.run(2).of("smoke");
      assertEquals(1, all.getFirst().to().strength());
      assertEquals(0.3f, all.getLast().from().strength());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void aFastTrailIsUnbrokenAndOnItsPathAtAnyFrameRate(int ticksPerFrame) {
    try (var show = new Show(Rig.PLAIN, circling())) {
      show.ticksPerFrame = ticksPerFrame;
      List<Emission> trail = show.run(7).of("contrail");
      assertEquals(30, trail.size(), 3);
      for (int i = 1; i < trail.size(); i++) {
        Emission.Moment start = trail.get(i).from();
        assertEquals(trail.get(i - 1).to().position(), start.position());
        assertEquals(trail.get(i - 1).to().seconds(), start.seconds());
        assertEquals(0, onCircle(start.seconds()).distance(start.position()), 1e-3);
        assertEquals(300, trail.get(i).to().velocity().length(), 0.1);
      }
    }
  }

  @Test
  void aTeleportDrawsNoLineBetweenThePlaces() {
    try (var show = new Show(Rig.PLAIN)) {
      long entity = emitter(show, "contrail", 0);
      show.run(1).world.set(entity, Pose.POSITION, 900, 50, 0);
      for (Emission stretch : show.run(1).of("contrail")) {
        assertEquals(stretch.from().position(), stretch.to().position());
      }
      assertEquals(900, show.of("contrail").getLast().to().position().x());
    }
  }

  @Test
  void aPauseHoldsTheTrailsTheWindAndTheEyesMotion() {
    try (var show = new Show(Rig.PLAIN, circling())) {
      show.world.resource(Wind.class).set(0, 5);
      for (int frame = 0; frame < 60; frame++) {
        show.world.resource(Camera.class).place(frame, 0, 0, 0, 0);
        show.run(1 / 60.0);
      }
      int count = show.particles.count();
      var travel = new Vector2d(show.world.resource(WindHistory.class).travel());
      for (int frame = 0; frame < 100; frame++) {
        show.world.present(0, 1);
      }
      assertEquals(count, show.particles.count());
      assertTrue(show.of("contrail").getLast().open());
      assertEquals(travel, show.world.resource(WindHistory.class).travel());
      assertEquals(60, show.world.resource(EyeMotion.class).velocity().x(), 0.01);
    }
  }

  @Test
  void theWindsHistoryRemembersAChange() {
    try (var show = new Show(Rig.PLAIN)) {
      show.world.resource(Wind.class).set(0, 4);
      show.run(1).world.resource(Wind.class).set(Math.PI / 2, 10);
      WindHistory history = show.run(2).world.resource(WindHistory.class);
      double age = history.latestAge() + 20 * WindHistory.INTERVAL;
      assertEquals(-20, history.eastSince(20), 1e-3);
      assertEquals(4 * (age - 2), history.southSince(20), 1e-3);
    }
  }

  @Test
  void aFullPoolKeepsItsEmittersGoingAndRecovers() {
    try (var show = new Show(Rig.PLAIN, circling()).run(0.5)) {
      int puff = show.particles.kind("tyre-smoke");
      for (int i = 0; i < 2 * Particles.CAPACITY; i++) {
        show.particles.at(i, 0, 0).burst(puff);
      }
      assertEquals(Particles.CAPACITY, show.run(1).particles.count());
      assertEquals(1.5, show.of("contrail").getLast().to().seconds(), 1e-3);
      assertEquals(Set.of("contrail"), show.run(4).kinds());
    }
  }

  @Test
  void mistakesAreRefusedWithWhatToDo() {
    try (var show = new Show(Rig.PLAIN)) {
      Particles particles = show.particles;
      String unknown =
          assertThrows(UnknownIdException.class, () -> particles.kind("smok")).getMessage();
      assertTrue(unknown.contains("smoke"), unknown);
      assertThrows(IllegalArgumentException.class, () -> particles.at(0, 0, 0).burst(-1));
      assertThrows(IllegalArgumentException.class, () -> particles.at(0, Double.NaN, 0));
      assertThrows(IllegalArgumentException.class, () -> particles.at(0, 0, 0).scaled(0));
    }
  }
}
