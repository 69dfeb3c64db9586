package fulmar.systems.aerobatics;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The model of a full grandstand, with its awning, flags and balloon. It faces +x. */
final class Grandstand {
  /** The people jump in so many groups, each on the channel of its number. */
  static final int GROUPS = 3;

  /** The channel, from -1 to 1, of the balloon's swing. */
  static final int SWAY = GROUPS;

  // Metres.
  private static final float HALF_LENGTH = 24;
  private static final float TREAD = 1.5f;
  private static final float RISER = 0.85f;
  private static final float SEAT = 1.1f;
  private static final float FOOTING = 3;
  private static final float JUMP = 0.7f;
  private static final float MOORING = 42;

  private static final int TIERS = 8;

  /** Rows of people who stand on the ground in front. */
  private static final int STANDING = 3;

  private static final int STRIPES = 12;
  private static final Color WHITE = Color.grey(0.78f);
  private static final Color RED = Color.srgb(0xD8281E);
  private static final Color SKIN = Color.srgb(0xB9835E);
  private static final List<Color> CLOTHES =
      Stream.of(0xF2F0E8, 0xE23A2A, 0x2A66D0, 0xF5C518, 0x2FA866, 0xF07AA8, 0x23283A, 0xF28A1E)
          .map(Color::srgb)
          .toList();

  private Grandstand() {}

  static Model model() {
    Material cloth = Material.matte(Color.WHITE);
    var parts = new ArrayList<Part>();
    parts.add(new Part("stand", stand(), cloth));
    var dice = new SplittableRandom(15);
    for (int group = 0; group < GROUPS; group++) {
      var jump = new Joint.Slide(group, new Vector3f(0, 1, 0), JUMP);
      parts.add(new Part("people " + group, people(group, dice), cloth, Part.NO_PARENT, jump));
    }
    var anchor = new Vector3f(-TIERS * TREAD, 0, HALF_LENGTH + 5);
    var swing = new Joint.Hinge(SWAY, anchor, new Vector3f(1, 0, 0.4f), 0.08f);
    parts.add(
        new Part("balloon", balloon(anchor), Material.paint(Color.WHITE), Part.NO_PARENT, swing));
    return new Model("grandstand", parts);
  }

  private static Mesh stand() {
    var mesh = new MeshBuilder().color(Color.grey(0.45f));
    for (int tier = 0; tier < TIERS; tier++) {
      mesh.box(
          -(tier + 1) * TREAD,
          -FOOTING,
          -HALF_LENGTH,
          -tier * TREAD,
          (tier + 1) * RISER,
          HALF_LENGTH);
    }
    float back = -TIERS * TREAD;
    float eaves = TIERS * RISER + 4;
    float stripe = 2 * HALF_LENGTH / STRIPES;
    for (int i = 0; i < STRIPES; i++) {
      float z = i * stripe - HALF_LENGTH;
      mesh.color(i % 2 == 0 ? RED : WHITE);
      mesh.box(back - 1, eaves, z, back / 2 - 1, eaves + 0.5f, z + stripe);
    }
    for (int i = 0; i <= 4; i++) {
      float z = HALF_LENGTH * (i / 2f - 1);
      var top = new Vector3f(back, eaves + 8, z);
      mesh.color(WHITE).cylinder(new Vector3f(back, 0, z), 0.2f, top, 0.14f, 6);
      var foot = new Vector3f(top).sub(0, 3, 0);
      var fly = new Vector3f(top).add(-1.5f, -1.5f, 5.5f);
      mesh.color(CLOTHES.get(1 + i)).face(top, foot, fly).face(fly, foot, top);
    }
    return mesh.build();
  }

  private static Mesh people(int group, SplittableRandom dice) {
    var mesh = new MeshBuilder();
    for (int tier = -STANDING; tier < TIERS; tier++) {
      float y = tier < 0 ? -0.4f : (tier + 1) * RISER;
      float first = (Math.floorMod(group + tier, GROUPS) + 0.5f) * SEAT - HALF_LENGTH;
      for (float z = first; z < HALF_LENGTH; z += GROUPS * SEAT) {
        float x =
            (float) ((tier < 0 ? 1.4 : 1) * (-0.5 - tier + dice.nextDouble(-0.2, 0.2)) * TREAD);
        float neck = y + (float) dice.nextDouble(1.2, 1.6);
        mesh.color(CLOTHES.get(dice.nextInt(CLOTHES.size())));
        mesh.box(x - 0.2f, y, z - 0.33f, x + 0.2f, neck, z + 0.33f);
        mesh.color(SKIN.times((float) dice.nextDouble(0.35, 1.5)));
        mesh.box(x - 0.15f, neck, z - 0.15f, x + 0.15f, neck + 0.34f, z + 0.15f);
      }
    }
    return mesh.build();
  }

  private static Mesh balloon(Vector3f anchor) {
    var top = new Vector3f(anchor).add(0, MOORING, 0);
    return new MeshBuilder()
        .color(WHITE)
        .cylinder(anchor, 0.08f, top, 0.08f, 4)
        .color(CLOTHES.get(3))
        .sphere(top, 3.6f, 16)
        .color(RED)
        .cylinder(new Vector3f(top).sub(0, 6, 0), 0.3f, new Vector3f(top).sub(0, 2, 0), 3, 16)
        .build();
  }
}
