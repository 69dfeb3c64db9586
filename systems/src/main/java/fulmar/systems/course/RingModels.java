package fulmar.systems.course;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The rings that are seen: the next one glows, a few after it are pale, and passed ones are gone.
 */
final class RingModels {
  static final Component RING = Component.named("fulmar:ring");
  static final Prefab PREFAB = Visible.showing(Prefab.named("fulmar:ring"), -1).with(RING);
  private static final int SHOWN_AHEAD = 2;
  private static final int STUDS = 12;
  private static final int HOOP_CHANNEL = 0;
  private static final int STUD_CHANNEL = 3;
  private static final Color HOOP = Color.srgb(0xFF8A10);
  private static final Color STUD = Color.srgb(0xFFF0C0);

  // To many eyes orange is the colour of a forest. Yellow with deep blue is like nothing else.
  private static final Color SAFE_HOOP = Color.srgb(0xFFF040);
  private static final Color SAFE_STUD = Color.srgb(0x0828A0);

  private final int nextModel;
  private final int laterModel;

  RingModels(Models models) {
    nextModel = models.register(Id.base("ring-next"), RingModels::next);
    laterModel = models.register(Id.base("ring-later"), RingModels::later);
  }

  /** Models have a radius of one, and are scaled to their gates. */
  private static Model next() {
    MeshBuilder studs = new MeshBuilder();
    for (int i = 0; i < STUDS; i++) {
      double angle = Math.TAU * i / STUDS;
      Vector3f out = new Vector3f((float) StrictMath.cos(angle), (float) StrictMath.sin(angle), 0);
      studs.sphere(out, 0.088f, 12);
    }
    return new Model(
        "ring-next",
        List.of(
            new Part(
                    "hoop",
                    new MeshBuilder().torus(1, 0.065f, 72, 12).build(),
                    Material.glow(Color.WHITE, 1.3f))
                .withDial(new Dial.Tint(HOOP_CHANNEL)),
            new Part("studs", studs.build(), Material.glow(Color.WHITE, 2.5f))
                .withDial(new Dial.Tint(STUD_CHANNEL))));
  }

  /** Sets up the system that colours the next ring, which no tick may do by a setting. */
  static Body tint(Access access) {
    access.with(RING);
    Settings settings = access.resource(Settings.class);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      boolean safe = settings.get(GameSettings.SAFE_COLOURS);
      for (int i = 0; i < rows.count(); i++) {
        tint(channels, i, HOOP_CHANNEL, safe ? SAFE_HOOP : HOOP);
        tint(channels, i, STUD_CHANNEL, safe ? SAFE_STUD : STUD);
      }
    };
  }

  private static void tint(FloatArrayField.Writer channels, int row, int first, Color color) {
    channels.set(row, first, color.red());
    channels.set(row, first + 1, color.green());
    channels.set(row, first + 2, color.blue());
  }

  private static Model later() {
    return Model.of(
        "ring-later",
        new MeshBuilder().torus(1, 0.06f, 56, 8).build(),
        Material.glow(Color.WHITE, 0.9f));
  }

  static void place(Editor editor, long ring, Gate gate) {
    editor.set(ring, Pose.POSITION, gate.x(), gate.y(), gate.z());
    double half = -gate.heading() / 2;
    editor.set(
        ring, Pose.ORIENTATION, new Quaternionf(0, StrictMath.sin(half), 0, StrictMath.cos(half)));
    editor.set(ring, Visible.SCALE, (float) gate.radius());
  }

  /** Returns the model of the ring that is so many after the next, or -1. */
  int modelFor(int ahead) {
    if (ahead == 0) {
      return nextModel;
    }
    return ahead > 0 && ahead <= SHOWN_AHEAD ? laterModel : -1;
  }
}
