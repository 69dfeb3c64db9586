package fulmar.systems.emergency;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The birds of a flock, as they are seen. */
final class Geese {
  static final Component GOOSE = Component.named("fulmar:goose");

  /** Metres from wing tip to wing tip. At life size a jet's pilot would see nothing in time. */
  private static final float SPAN = 7;

  private static final int WING_CHANNEL = 0;
  private static final float STROKE = 0.7f;

  /** Radians of a wingbeat in a second. */
  private static final double BEAT = 15;

  private static final Color PLUMAGE = Color.srgb(0xE8E6E0);
  private static final Color PINION = Color.srgb(0x26262A);
  private static final Color BILL = Color.srgb(0xE88020);

  private Geese() {}

  static Prefab prefab(Models models) {
    int model = models.register(Id.base("goose"), Geese::model);
    return Visible.showing(Prefab.named("fulmar:goose"), model)
        .with(Pose.MOVING, GOOSE)
        .set(Visible.SCALE, SPAN / 2);
  }

  /** Each wing is one unit long. */
  private static Model model() {
    var body = new MeshBuilder().color(PLUMAGE);
    body.transform(new Matrix4f().scale(0.13f, 0.12f, 0.42f)).sphere(new Vector3f(), 1, 10);
    body.transform(new Matrix4f().translate(0, 0.03f, -0.5f).scale(0.04f, 0.04f, 0.24f));
    body.sphere(new Vector3f(), 1, 8);
    body.transform(new Matrix4f()).sphere(new Vector3f(0, 0.04f, -0.72f), 0.055f, 8);
    body.color(BILL).box(-0.02f, 0.02f, -0.86f, 0.02f, 0.05f, -0.75f);
    return new Model(
        "goose",
        List.of(new Part("body", body.build(), Material.matte(Color.WHITE)), wing(-1), wing(1)));
  }

  private static Part wing(int side) {
    var mesh = new MeshBuilder().color(PLUMAGE);
    mesh.transform(
        new Matrix4f().translate(0.36f * side, 0.04f, -0.04f).scale(0.38f, 0.025f, 0.19f));
    mesh.sphere(new Vector3f(), 1, 10).color(PINION);
    mesh.transform(
        new Matrix4f()
            .translate(0.74f * side, 0.04f, 0)
            .rotateY(-0.3f * side)
            .scale(0.3f, 0.02f, 0.12f));
    mesh.sphere(new Vector3f(), 1, 10);
    var shoulder = new Joint.Hinge(WING_CHANNEL, new Vector3f(), new Vector3f(0, 0, side), STROKE);
    return new Part(
        side < 0 ? "left-wing" : "right-wing",
        mesh.build(),
        Material.matte(Color.WHITE),
        Part.NO_PARENT,
        shoulder);
  }

  static Body beat(Access access) {
    access.with(GOOSE);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        channels.set(i, WING_CHANNEL, (float) Math.sin(BEAT * rows.shownSeconds() + 2.4 * i));
      }
    };
  }
}
