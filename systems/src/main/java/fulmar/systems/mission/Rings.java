package fulmar.systems.mission;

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
import fulmar.ecs.EntityField;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.IntField;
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
final class Rings {
  static final Component RING = Component.named("fulmar:ring");
  static final EntityField AIRCRAFT = RING.entityField("aircraft");
  static final IntField INDEX = RING.intField("index", 0);

  private static final Prefab PREFAB = Visible.showing(Prefab.named("fulmar:ring"), -1).with(RING);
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

  Rings(Models models) {
    nextModel = models.register(Id.base("ring-next"), Rings::next);
    laterModel = models.register(Id.base("ring-later"), Rings::later);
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

  void spawn(Editor editor, long aircraft, List<Gate> gates) {
    for (int i = 0; i < gates.size(); i++) {
      Gate gate = gates.get(i);
      long ring = editor.spawn(PREFAB);
      editor.setParent(ring, aircraft);
      editor.set(ring, AIRCRAFT, aircraft);
      editor.set(ring, INDEX, i);
      editor.set(ring, Pose.POSITION, gate.x(), gate.y(), gate.z());
      double half = -gate.heading() / 2;
      editor.set(
          ring,
          Pose.ORIENTATION,
          new Quaternionf(0, StrictMath.sin(half), 0, StrictMath.cos(half)));
      editor.set(ring, Visible.SCALE, (float) gate.radius());
      editor.set(ring, Visible.MODEL, modelFor(i));
    }
  }

  /** Sets up the system that keeps rings in step with their aircraft's mission. */
  Body follow(Access access) {
    var aircraft = access.reads(AIRCRAFT);
    var index = access.reads(INDEX);
    var model = access.writes(Visible.MODEL);
    var states = access.lookup(MissionState.class);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        boolean running = states.has(aircraft.get(i)) && !states.get(aircraft.get(i)).over();
        int ahead = running ? index.get(i) - states.get(aircraft.get(i)).nextRing() : -1;
        if (ahead < 0) {
          commands.despawn(rows.entity(i));
        } else {
          model.set(i, modelFor(ahead));
        }
      }
    };
  }

  private int modelFor(int ahead) {
    if (ahead == 0) {
      return nextModel;
    }
    return ahead <= SHOWN_AHEAD ? laterModel : -1;
  }
}
