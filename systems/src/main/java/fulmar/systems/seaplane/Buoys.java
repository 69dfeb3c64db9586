package fulmar.systems.seaplane;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import fulmar.systems.seaplane.internal.Afloat;
import org.joml.Vector3f;

/** The markers that are laid on the water. They are soft, and nothing is harmed by hitting one. */
final class Buoys {
  private static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:buoy"), -1).with(Afloat.AFLOAT);

  private static final Color ORANGE = Color.srgb(0xFF7A10);
  private static final Color CREAM = Color.srgb(0xFFF4D8);

  private final int pillar;
  private final int ball;

  Buoys(Models models) {
    pillar = models.register(Id.base("pillar-buoy"), Buoys::pillar);
    ball = models.register(Id.base("ball-buoy"), Buoys::ball);
  }

  /** An inflated cone in bands, as marks a race course. */
  private static Model pillar() {
    MeshBuilder mesh = new MeshBuilder();
    int bands = 5;
    for (int band = 0; band < bands; band++) {
      mesh.color(band % 2 == 0 ? ORANGE : CREAM)
          .cylinder(
              new Vector3f(0, 1.1f * band - 0.5f, 0),
              1.7f - 0.26f * band,
              new Vector3f(0, 1.1f * band + 0.6f, 0),
              1.44f - 0.26f * band,
              16);
    }
    mesh.color(ORANGE).sphere(new Vector3f(0, 5, 0), 0.4f, 12);
    return Model.of("pillar-buoy", mesh.build(), Material.glow(Color.WHITE, 0.8f));
  }

  private static Model ball() {
    MeshBuilder mesh = new MeshBuilder().color(ORANGE).sphere(new Vector3f(0, 0.4f, 0), 1, 14);
    mesh.color(CREAM)
        .cylinder(new Vector3f(0, 0.3f, 0), 1.03f, new Vector3f(0, 0.6f, 0), 1.01f, 14);
    return Model.of("ball-buoy", mesh.build(), Material.glow(Color.WHITE, 1.1f));
  }

  void layPillar(Run run, Spot at, float size) {
    lay(run, at, pillar, size);
  }

  /** Lays a circle of balls, each so many metres in radius. */
  void layCircle(Run run, Spot centre, double radius, int count, float size) {
    for (int i = 0; i < count; i++) {
      lay(run, centre.facing(Math.TAU * i / count).moved(radius, 0, 0), ball, size);
    }
  }

  private static void lay(Run run, Spot at, int model, float size) {
    long buoy = run.spawnForStep(PREFAB);
    run.world().set(buoy, Pose.POSITION, at.x(), 0, at.z());
    run.world().set(buoy, Visible.MODEL, model);
    run.world().set(buoy, Visible.SCALE, size);
  }
}
