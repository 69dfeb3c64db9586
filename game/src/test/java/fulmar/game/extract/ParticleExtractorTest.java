package fulmar.game.extract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.assets.particles.ParticleLayer;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.render.frame.ParticleList;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Wind;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Particles;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParticleExtractorTest {
  @Test
  void aFarEmitterReachesTheFramePreciselyOnItsClockAndWithItsWind() {
    try (var game = new Game(Stage.bare(Content.load(Mods.base())).app(1).start())) {
      World world = game.world();
      Particles particles = world.resource(Particles.class);
      long entity =
          world.spawn(Emitter.emitting(Prefab.named("test:fire"), particles.kind("fire")));
      world.set(entity, Pose.POSITION, 100_000.003, 50, 0);
      world.resource(Camera.class).place(100_000.001, 50, 0, 0, 0);
      world.resource(Wind.class).set(0, 6);
      game.advance(0.1);
      game.advance(0.013);

      var frame = new RenderFrame();
      frame.camera.set(world.resource(Camera.class).position());
      new ParticleExtractor(world, frame).extract();
      ParticleList list = frame.particles;
      ParticleList.Source fire =
          IntStream.range(0, list.count())
              .mapToObj(list::get)
              .filter(source -> source.kind().id().name().equals("fire"))
              .findFirst()
              .orElseThrow();
      assertEquals(0.002, fire.to.position.x, 1e-6);
      assertEquals(game.shownSeconds(), fire.to.seconds, 1e-7);
      int last = ParticleList.WIND_SAMPLES - 1;
      double age = list.latestWindAge + last * ParticleList.WIND_INTERVAL;
      assertTrue(age > ParticleLayer.LONGEST_LIFE + 1);
      assertEquals(6 * age, list.blown[2 * last + 1], 1e-3);
    }
  }
}
