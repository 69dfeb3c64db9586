package fulmar.systems.aerobatics;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Prefab;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import java.util.function.DoubleFunction;
import org.joml.Vector3f;

/** The shape of the figure that is asked for, drawn in glowing beads where it is to be flown. */
final class SkySigns {
  private static final Prefab PREFAB = Visible.showing(Prefab.named("fulmar:figure-sign"), -1);
  private static final Material GLOW = Material.glow(Color.srgb(0xFF7008), 0.8f).withOpacity(0.9f);

  // Metres.
  private static final float BEAD = 4.5f;
  private static final float LOOP_RADIUS = 170;
  private static final float LOOP_RUN = 420;
  private static final float ROLL_RADIUS = 32;
  private static final float ROLL_RUN = 520;
  private static final float BAR = 1.1f;

  /** Radians by which a loop is turned off the line, so that it is a loop to one who runs in. */
  private static final float ASKEW = 0.7f;

  private static final int BEADS = 56;
  private static final int ARCHES = 6;

  private final int loop;
  private final int roll;
  private final int arch;

  SkySigns(Models models) {
    loop = models.register(Id.base("sign-loop"), () -> beads("sign-loop", SkySigns::onLoop));
    roll = models.register(Id.base("sign-roll"), () -> beads("sign-roll", SkySigns::onRoll));
    arch = models.register(Id.base("sign-arch"), SkySigns::arch);
  }

  private static Vector3f onLoop(double share) {
    double angle = Math.TAU * share;
    return new Vector3f(
            0,
            (float) (LOOP_RADIUS * (1 - Trig.cos(angle))),
            (float) (LOOP_RUN * (0.5 - share) - LOOP_RADIUS * Trig.sin(angle)))
        .rotateY(ASKEW);
  }

  private static Vector3f onRoll(double share) {
    double angle = 2 * Math.TAU * share;
    return new Vector3f(
        (float) (ROLL_RADIUS * Trig.sin(angle)),
        (float) (ROLL_RADIUS * Trig.cos(angle)),
        (float) (ROLL_RUN * (0.5 - share)));
  }

  private static Model beads(String name, DoubleFunction<Vector3f> line) {
    var mesh = new MeshBuilder();
    for (int i = 0; i <= BEADS; i++) {
      mesh.sphere(line.apply((double) i / BEADS), BEAD, 10);
    }
    return Model.of(name, mesh.build(), GLOW);
  }

  /** Its origin is the middle of its bar. The legs go on down, into the ground or the sea. */
  private static Model arch() {
    var mesh = new MeshBuilder();
    float half = (float) Figure.LowPass.HALF_WIDTH;
    mesh.cylinder(new Vector3f(-half, 0, 0), BAR, new Vector3f(half, 0, 0), BAR, 8);
    for (int side = -1; side <= 1; side += 2) {
      var top = new Vector3f(side * half, 0, 0);
      mesh.sphere(top, 2 * BAR, 10).cylinder(top, BAR, new Vector3f(top).sub(0, 200, 0), BAR, 8);
    }
    return Model.of("sign-arch", mesh.build(), GLOW);
  }

  void show(Run run, Manoeuvre.Kind kind, Spot centre, double below) {
    if (kind != Manoeuvre.Kind.LOW_PASS) {
      Marks.put(
          run.world(),
          run.spawnForStep(PREFAB),
          kind == Manoeuvre.Kind.LOOP ? loop : roll,
          centre,
          1);
      return;
    }
    Terrain terrain = run.world().resource(Landscape.class).terrain();
    for (int i = 0; i < ARCHES; i++) {
      Spot at = centre.moved(Figure.LowPass.HALF_LENGTH * (2.0 * i / (ARCHES - 1) - 1), 0, 0);
      double top = Math.max(0, terrain.height(at.x(), at.z())) + below;
      Marks.put(run.world(), run.spawnForStep(PREFAB), arch, at.moved(0, 0, top - at.y()), 1);
    }
  }
}
