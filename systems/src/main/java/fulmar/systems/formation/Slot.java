package fulmar.systems.formation;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3f;

/** The frames that mark a wingman's place. They change colour while the player is within them. */
final class Slot {
  private static final Component SLOT = Component.named("fulmar:formation-slot");
  static final IntField HELD = SLOT.intField("held", 0);
  static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:formation-slot"), -1).with(Pose.MOVING, SLOT);

  // How far it reaches ahead and behind, and up and down, over how far it reaches to each side.
  static final float LENGTH = 1.8f;
  static final float HEIGHT = 0.7f;

  private static final float BAR = 0.011f;
  private static final float CORNER = 0.4f;
  private static final Color IN = Color.srgb(0x30F0D0);
  private static final Color OUT = Color.srgb(0xFF7808);

  private Slot() {}

  /** The model reaches 1 to each side: a whole frame at its front, and corners behind that. */
  static Model model() {
    var mesh = new MeshBuilder();
    for (int corner = 0; corner < 4; corner++) {
      float x = corner % 2 == 0 ? -1 : 1;
      float y = corner < 2 ? -HEIGHT : HEIGHT;
      bar(mesh, new Vector3f(x, y, -LENGTH), new Vector3f(x, y, LENGTH), BAR / 2);
      for (int frame = -1; frame <= 1; frame++) {
        var at = new Vector3f(x, y, frame * LENGTH);
        float kept = frame < 0 ? 0 : 1 - CORNER;
        bar(mesh, at, new Vector3f(at).mul(kept, 1, 1), BAR);
        bar(mesh, at, new Vector3f(at).mul(1, kept, 1), BAR);
      }
    }
    Material glow = Material.glow(Color.WHITE, 0.9f).withOpacity(0.9f);
    return new Model(
        "formation-slot",
        List.of(new Part("frames", mesh.build(), glow).withDial(new Dial.Tint(0))));
  }

  private static void bar(MeshBuilder mesh, Vector3f from, Vector3f to, float radius) {
    mesh.cylinder(from, radius, to, radius, 6);
  }

  static Body tint(Access access) {
    var held = access.reads(HELD);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        Color colour = held.get(i) != 0 ? IN : OUT;
        channels.set(i, 0, colour.red());
        channels.set(i, 1, colour.green());
        channels.set(i, 2, colour.blue());
      }
    };
  }
}
