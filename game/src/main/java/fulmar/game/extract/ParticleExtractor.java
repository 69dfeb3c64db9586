package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.ParticleList;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.particles.internal.EyeMotion;
import fulmar.systems.particles.internal.WindHistory;
import fulmar.systems.present.Particles;
import fulmar.systems.present.internal.Emission;
import org.joml.Vector3dc;

/** Copies the particles' sources into the frame, with the wind's past and the eye's motion. */
final class ParticleExtractor {
  private final RenderFrame frame;
  private final Particles particles;
  private final WindHistory wind;
  private final EyeMotion eye;

  ParticleExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    particles = world.resource(Particles.class);
    wind = world.resource(WindHistory.class);
    eye = world.resource(EyeMotion.class);
  }

  void extract() {
    ParticleList out = frame.particles;
    out.eyeVelocity.set(eye.velocity());
    out.airTravel.set(wind.travel());
    out.latestWindAge = (float) wind.latestAge();
    for (int i = 0; i < ParticleList.WIND_SAMPLES; i++) {
      out.blown[2 * i] = (float) wind.eastSince(i);
      out.blown[2 * i + 1] = (float) wind.southSince(i);
    }
    for (int i = 0; i < particles.count() && out.count() < ParticleList.CAPACITY; i++) {
      Emission emission = particles.get(i);
      ParticleList.Source source = out.add(particles.kinds().get(emission.kind()));
      copy(emission.from(), source.from);
      copy(emission.to(), source.to);
      source.aim.set(emission.aim());
      source.seed = emission.seed();
      source.burst = emission.burst();
    }
  }

  private void copy(Emission.Moment moment, ParticleList.End end) {
    Vector3dc at = moment.position();
    end.position.set(at.x() - frame.camera.x, at.y() - frame.camera.y, at.z() - frame.camera.z);
    end.velocity.set(moment.velocity());
    end.seconds = moment.seconds();
    end.scale = moment.scale();
    end.strength = moment.strength();
  }
}
