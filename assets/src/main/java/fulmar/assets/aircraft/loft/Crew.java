package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Canopy;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The pilot whom a canopy shows, and the headrest behind. */
final class Crew {
  private static final Color SUIT = new Color(0.12f, 0.13f, 0.07f);

  private Crew() {}

  /** A person's size, which is less than life only where the fuselage is too small for one. */
  static float scale(Hull hull) {
    return Math.min(1, Math.min(hull.height(), hull.width() / 0.9f));
  }

  static void build(Assembly assembly, Canopy canopy) {
    Hull hull = assembly.airframe.hull();
    Vector3fc eye = assembly.airframe.eye();
    float headroom = canopy.section(hull.along(eye.z())).top() - eye.y();
    float size = Math.min(scale(hull), headroom / 0.19f);
    Matrix4f place = new Matrix4f().translation(eye).scale(size);

    MeshBuilder pilot = new MeshBuilder();
    ball(pilot.color(Color.grey(0.75f)), place, 0.02f, 0.04f, new Vector3f(0.12f, 0.13f, 0.135f));
    ball(pilot.color(Color.grey(0.01f)), place, 0, 0, new Vector3f(0.1f, 0.07f, 0.115f));
    ball(pilot.color(SUIT), place, -0.4f, 0.09f, new Vector3f(0.19f, 0.3f, 0.12f));
    pilot.transform(place);
    for (Side side : Side.values()) {
      Vector3f shoulder = side.point(new Vector3f(0.16f, -0.22f, 0.09f));
      Vector3f elbow = side.point(new Vector3f(0.19f, -0.46f, -0.04f));
      pilot.color(SUIT).sphere(shoulder, 0.062f, 8).cylinder(shoulder, 0.06f, elbow, 0.05f, 8);
      pilot.cylinder(shoulder, 0.06f, new Vector3f(0, -0.18f, 0.09f), 0.075f, 8);
    }
    // Nobody can be seen behind the bulkhead, under the deck.
    Vector3f away = new Vector3f(0, -0.42f * size - 0.12f * hull.height(), 0.11f * hull.length());
    Joint leave = new Joint.Slide(Channels.VACANT, away, away.length());
    Material finish = Material.matte(Color.WHITE).withRoughness(0.4f);
    assembly.add(new Part("pilot", pilot.build(), finish, Part.NO_PARENT, leave));

    MeshBuilder furniture = new MeshBuilder().color(Color.grey(0.03f));
    ball(furniture, place, -0.14f, 0.25f, new Vector3f(0.11f, 0.24f, 0.06f));
    assembly.add("headrest", furniture.build(), Material.matte(Color.WHITE));
  }

  private static void ball(MeshBuilder mesh, Matrix4f place, float y, float z, Vector3fc radii) {
    mesh.transform(new Matrix4f(place).translate(0, y, z).scale(radii));
    mesh.sphere(new Vector3f(), 1, 12);
  }
}
