package fulmar.systems.banner;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The model of a knot of people under a parasol, facing -z. */
final class Onlookers {
  /** They jump in so many parties, each by the channel of its own number. */
  static final int PARTIES = 3;

  /** The channel that hides their raised arms. */
  static final int CALM = PARTIES;

  private static final int PEOPLE = 18;
  private static final float RADIUS = 4.6f;
  private static final float JUMP = 0.6f;
  private static final double GOLDEN_ANGLE = 2.399963;
  private static final int GORES = 8;
  private static final int[] SHIRTS = {
    0xE8412C, 0xF5C431, 0x2C8BD6, 0xF4F1E8, 0x35A77C, 0xF08AAE, 0xF28A22
  };
  private static final int[] TROUSERS = {0x26354F, 0x6A5B45, 0x3B3B40, 0x496C96};
  private static final int[] SKINS = {0xEEC3A0, 0xC98F62, 0x8D5A38, 0x5A3A26};

  private Onlookers() {}

  static Model knot(int seed) {
    var dice = new Random(7919L * (seed + 1));
    List<Part> parts = new ArrayList<>();
    for (int party = 0; party < PARTIES; party++) {
      var bodies = new MeshBuilder();
      var arms = new MeshBuilder();
      for (int i = party; i < PEOPLE; i += PARTIES) {
        double out = RADIUS * Math.sqrt((i + 0.5) / PEOPLE);
        double angle = GOLDEN_ANGLE * i + dice.nextDouble() * 0.4;
        var place = new Matrix4f();
        place.translate(
            (float) (out * StrictMath.cos(angle)), 0, (float) (out * StrictMath.sin(angle)));
        place.scale(i % 5 == 0 ? 0.75f : 1 + 0.15f * dice.nextFloat());
        person(bodies.transform(place), arms.transform(place), dice);
      }
      var jump = new Joint.Slide(party, new Vector3f(0, 1, 0), JUMP);
      Material cloth = Material.matte(Color.WHITE);
      parts.add(new Part("party-" + party, bodies.build(), cloth, Part.NO_PARENT, jump));
      var raised = new Part("arms-" + party, arms.build(), cloth, parts.size() - 1, Joint.FIXED);
      parts.add(raised.withDial(new Dial.Hidden(CALM)));
    }
    parts.add(new Part("parasol", parasol(pick(SHIRTS, dice)), Material.matte(Color.WHITE)));
    return new Model("onlookers", parts);
  }

  /** Legs reach into the ground, which is seldom level. */
  private static void person(MeshBuilder body, MeshBuilder arms, Random dice) {
    Color skin = pick(SKINS, dice);
    Color shirt = pick(SHIRTS, dice);
    body.color(pick(TROUSERS, dice));
    for (int side = -1; side <= 1; side += 2) {
      body.cylinder(v(0.11f * side, -0.5f, 0), 0.07f, v(0.1f * side, 0.9f, 0), 0.11f, 5);
      arms.color(skin)
          .cylinder(v(0.22f * side, 1.4f, 0), 0.07f, v(0.45f * side, 2.05f, 0), 0.06f, 4);
    }
    body.color(shirt).cylinder(v(0, 0.85f, 0), 0.21f, v(0, 1.48f, 0), 0.26f, 7);
    body.color(skin).sphere(v(0, 1.63f, 0), 0.14f, 6);
  }

  private static Mesh parasol(Color colour) {
    var mesh = new MeshBuilder().color(Color.grey(0.7f));
    Vector3f peak = v(1, 3.3f, RADIUS);
    mesh.cylinder(v(1, -0.5f, RADIUS), 0.04f, peak, 0.04f, 5);
    for (int i = 0; i < GORES; i++) {
      mesh.color(i % 2 == 0 ? colour : Color.grey(0.8f));
      mesh.face(peak, rim(peak, i), rim(peak, i + 1)).face(peak, rim(peak, i + 1), rim(peak, i));
    }
    return mesh.build();
  }

  private static Vector3f rim(Vector3f peak, int gore) {
    double angle = Math.TAU * gore / GORES;
    return v(2 * (float) StrictMath.sin(angle), -0.7f, 2 * (float) StrictMath.cos(angle)).add(peak);
  }

  private static Color pick(int[] colours, Random dice) {
    return Color.srgb(colours[dice.nextInt(colours.length)]);
  }

  private static Vector3f v(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }
}
