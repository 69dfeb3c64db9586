package fulmar.systems.particles;

import fulmar.assets.Content;
import fulmar.assets.particles.Plume;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Rows;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Particles;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that keeps the world's own plumes going. */
final class Plumes implements Body {
  /** A plume is left out when it is this many of its largest particles away: under half a pixel. */
  private static final double SIZES_SEEN = 2500;

  /** Metres either side of its middle over which an airway's trail comes and goes. */
  private static final double AIRWAY_REACH = 70_000;

  private static final double AIRWAY_FADE = 0.3;

  /** Plugins count their emitters from 0, so those without an entity count down from here. */
  private static final int FIRST_NUMBER = -2;

  private record Source(Plume.Vent vent, int kind, float scale, double seenFrom) {}

  private final Particles particles;
  private final Camera camera;
  private final Source[] sources;
  private final Vector3d position = new Vector3d();
  private final Vector3f velocity = new Vector3f();

  Plumes(Access access) {
    particles = access.writesResource(Particles.class);
    camera = access.resource(Camera.class);
    Landscape landscape = access.resource(Landscape.class);
    List<Source> all = new ArrayList<>();
    for (Plume plume : access.resource(Content.class).plumes().values()) {
      int kind = particles.kinds().indexOf(plume.particles());
      double largest =
          particles.kinds().get(kind).layers().stream()
              .mapToDouble(layer -> Math.max(layer.size(), layer.finalSize()))
              .max()
              .orElseThrow();
      for (Plume.Vent vent : plume.vents(landscape)) {
        all.add(new Source(vent, kind, plume.scale(), SIZES_SEEN * largest * plume.scale()));
      }
    }
    sources = all.toArray(Source[]::new);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < sources.length; i++) {
      Source source = sources[i];
      if (Double.isFinite(source.vent.period())) {
        fly(source, FIRST_NUMBER - i, rows.shownSeconds());
      } else if (source.vent.position().distance(camera.position()) < source.seenFrom) {
        particles
            .at(source.vent.position())
            .scaled(source.scale)
            .established()
            .emit(source.kind, Entity.NONE, FIRST_NUMBER - i);
      }
    }
  }

  private void fly(Source source, int number, double seconds) {
    double period = source.vent.period();
    double since = seconds - period * Math.rint(seconds / period);
    double lasting = Math.min(period / 2, AIRWAY_REACH / source.vent.velocity().length());
    particles
        .at(position.set(source.vent.position()).fma(since, source.vent.velocity()))
        .moving(velocity.set(source.vent.velocity()))
        .scaled(source.scale)
        .strength((float) ((1 - Math.abs(since) / lasting) / AIRWAY_FADE))
        .emit(source.kind, Entity.NONE, number);
  }
}
