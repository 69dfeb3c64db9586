package fulmar.systems.circuit;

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
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;
import org.joml.Vector3f;

/** The arrows on the ground and the frames in the sky, along which a pulse runs the way to go. */
final class Waymarks {
  static final Component WAYMARK = Component.named("fulmar:waymark");

  /** Its place in its trail. */
  static final IntField INDEX = WAYMARK.intField("index", 0);

  static final Prefab PREFAB = Visible.showing(Prefab.named("fulmar:waymark"), -1).with(WAYMARK);

  // Metres from a frame's middle to its sides, and to its top.
  static final float HALF_WIDTH = 42;
  static final float HALF_HEIGHT = 22;

  private static final float BAR = 0.9f;
  private static final float CORNER = 15;

  // The pulse: marks a second, and marks from one to the next.
  private static final double PULSE_SPEED = 7;
  private static final double PULSE_LENGTH = 9;

  private static final Color USUAL = Color.srgb(0xFF7008);
  private static final Color SAFE = Color.srgb(0xFFF040);

  private Waymarks() {}

  /** It is thick, since the chase camera sees the ground nearly edge on. */
  static Model arrow() {
    MeshBuilder mesh = new MeshBuilder();
    for (int side = -1; side <= 1; side += 2) {
      var tip = new Vector3f(0, 0.14f, -0.9f);
      var tail = new Vector3f(1.15f * side, 0.14f, 0.7f);
      mesh.cylinder(tip, 0.13f, tail, 0.13f, 8).sphere(tail, 0.13f, 8).sphere(tip, 0.13f, 8);
    }
    return glowing("taxi-arrow", mesh);
  }

  /** Four corners, which leave the view open. */
  static Model frame() {
    MeshBuilder mesh = new MeshBuilder();
    for (int side = -1; side <= 1; side += 2) {
      for (int up = -1; up <= 1; up += 2) {
        var corner = new Vector3f(side * HALF_WIDTH, up * HALF_HEIGHT, 0);
        mesh.sphere(corner, BAR, 8)
            .cylinder(corner, BAR, new Vector3f(corner).sub(side * CORNER, 0, 0), BAR, 8)
            .cylinder(corner, BAR, new Vector3f(corner).sub(0, up * CORNER, 0), BAR, 8);
      }
    }
    return glowing("pattern-frame", mesh);
  }

  private static Model glowing(String name, MeshBuilder mesh) {
    Part part = new Part(name, mesh.build(), Material.glow(Color.WHITE, 1.05f));
    return new Model(name, List.of(part.withDial(new Dial.Tint(0))));
  }

  static Body tint(Access access) {
    Settings settings = access.resource(Settings.class);
    var index = access.reads(INDEX);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      Color colour = settings.get(GameSettings.SAFE_COLOURS) ? SAFE : USUAL;
      double seconds = settings.get(GameSettings.NO_FLASHING) ? 0 : rows.shownSeconds();
      for (int i = 0; i < rows.count(); i++) {
        double phase = (index.get(i) - PULSE_SPEED * seconds) / PULSE_LENGTH;
        float bright = (float) (0.75 + 0.25 * Math.cos(Math.TAU * phase));
        channels.set(i, 0, bright * colour.red());
        channels.set(i, 1, bright * colour.green());
        channels.set(i, 2, bright * colour.blue());
      }
    };
  }
}
