package fulmar.systems.navy;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3dc;

/** A radar's ceiling, seen as a red net over the aircraft and heard as a lock gathers. */
final class RadarNet {
  private static final Component NET = Component.named("fulmar:radar-net");

  /** From 0 to 1 while the aircraft is above it; otherwise 0. */
  private static final FloatField LOCK = NET.floatField("lock", 0);

  static final Prefab PREFAB = Visible.showing(Prefab.named("fulmar:radar-net"), -1).with(NET);

  // Metres.
  private static final float MESH = 120;
  private static final float CORD = 0.55f;

  /** The meshes from its middle to its rim. */
  private static final int REACH = 14;

  /** It fades outwards in so many steps, so that its rim is not seen to move. */
  private static final int BANDS = 4;

  private RadarNet() {}

  /** It moves by whole meshes, and so seems to stand still. */
  static void spread(Run run, long net, double ceiling, double lock) {
    Vector3dc at = run.position();
    double x = MESH * Math.rint(at.x() / MESH);
    run.world().set(net, Pose.POSITION, x, ceiling, MESH * Math.rint(at.z() / MESH));
    run.world().set(net, LOCK, (float) lock);
  }

  static Model model() {
    List<MeshBuilder> bands = Stream.generate(MeshBuilder::new).limit(BANDS).toList();
    for (int column = -REACH; column <= REACH; column++) {
      for (int row = -REACH; row <= REACH; row++) {
        int band = (int) (BANDS * Vector2f.length(column, row) / REACH);
        if (band < BANDS) {
          float x = column * MESH;
          float z = row * MESH;
          float cord = CORD * (1 + band / 2f);
          bands.get(band).box(x - MESH / 2, -cord, z - cord, x + MESH / 2, cord, z + cord);
          bands.get(band).box(x - cord, -cord, z - MESH / 2, x + cord, cord, z + MESH / 2);
        }
      }
    }
    var parts = new ArrayList<Part>();
    for (int band = 0; band < BANDS; band++) {
      Material red =
          Material.glow(Color.srgb(0xFF2818), 1.2f).withOpacity(0.7f * (BANDS - band) / BANDS);
      parts.add(
          new Part("band " + band, bands.get(band).build(), red).withDial(new Dial.Brightness(0)));
    }
    return new Model("radar-net", parts);
  }

  static Body glow(Access access) {
    Sounds sounds = access.writesResource(Sounds.class);
    var lock = access.reads(LOCK);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        channels.set(i, 0, lock.get(i) > 0 ? 3 : 1);
        if (lock.get(i) > 0) {
          sounds
              .cue(Sound.VARIO_CLIMB)
              .pitch(1.6 + 1.4 * lock.get(i))
              .subtitle("navy.lock")
              .loop(rows.entity(i), 0);
        }
      }
    };
  }
}
