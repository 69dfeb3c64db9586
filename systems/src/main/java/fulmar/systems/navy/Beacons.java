package fulmar.systems.navy;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3f;

/** What the navy puts out to be flown at: rafts that smoke, and frames down a glide path. */
final class Beacons {
  /** Metres: a raft's height. */
  static final float MAST = 18;

  private static final Prefab RAFT =
      Emitter.emitting(Visible.showing(Prefab.named("fulmar:target-raft"), -1), -1);

  static final Prefab FRAME =
      Visible.showing(Prefab.named("fulmar:approach-frame"), -1).with(Pose.MOVING);

  private static final Color ORANGE = Color.srgb(0xFF6A10);

  private Beacons() {}

  static long moor(Run run, Spot at, int model, int flare) {
    long raft = run.spawnForStep(RAFT);
    World world = run.world();
    world.set(raft, Pose.POSITION, at.x(), at.y(), at.z());
    world.set(raft, Visible.MODEL, model);
    world.set(raft, Emitter.KIND, flare);
    world.set(raft, Emitter.OFFSET, 0, MAST, 0);
    world.set(raft, Emitter.ESTABLISHED, 1);
    return raft;
  }

  /** Two pontoons under a pair of crossed boards. */
  static Model raft() {
    var hull = new MeshBuilder().box(-9, 1.5f, -9, 9, 2.2f, 9);
    for (int side = -1; side <= 1; side += 2) {
      hull.cylinder(new Vector3f(7 * side, 0, -13), 2, new Vector3f(7 * side, 0, 13), 2, 10);
    }
    hull.cylinder(new Vector3f(0, 2, 0), 0.5f, new Vector3f(0, MAST, 0), 0.4f, 6);
    var boards = new MeshBuilder();
    for (int i = 0; i < 3; i++) {
      float low = 4 + 4 * i;
      boards.color(i == 1 ? Color.grey(0.8f) : ORANGE);
      boards.box(-8, low, -0.2f, 8, low + 4, 0.2f).box(-0.2f, low, -8, 0.2f, low + 4, 8);
    }
    return new Model(
        "target-raft",
        List.of(
            new Part("hull", hull.build(), Material.matte(Color.grey(0.1f))),
            new Part("boards", boards.build(), Material.glow(Color.WHITE, 0.6f))));
  }

  /** A pair of brackets, 1 to each side of the glide path. */
  static Model frame() {
    var mesh = new MeshBuilder();
    for (int side = -1; side <= 1; side += 2) {
      mesh.box(side - 0.025f, -0.45f, -0.02f, side + 0.025f, 0.45f, 0.02f);
      for (int end = -1; end <= 1; end += 2) {
        float x = 0.8f * side;
        float y = 0.45f * end;
        mesh.box(x - 0.225f, y - 0.025f, -0.02f, x + 0.225f, y + 0.025f, 0.02f);
      }
    }
    Material glow = Material.glow(Color.srgb(0xFF7008), 0.9f).withOpacity(0.9f);
    return Model.of("approach-frame", mesh.build(), glow);
  }
}
