package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Makes rocks. Each stone is what is left of a ball when planes have cut it on every side. */
final class Stones {
  private static final int WORN_FACES = 22;
  private static final int SMALL_FACES = 13;
  private static final int COMPANIONS = 3;
  private static final int SLABS = 7;

  /** The least upward part of a face's normal at which lichen takes to it. */
  private static final float LICHEN_TILT = 0.45f;

  /** How far the stones go on below the ground, as a share of their height. */
  private static final float SKIRT = 0.1f;

  /** The points {@code p} with {@code p.dot(normal) <= distance} are kept. */
  private record Cut(Vector3f normal, float distance) {}

  private final TreeMesh mesh = new TreeMesh();
  private final Species.Shape shape;
  private final Dice dice;

  private Stones(Species.Shape shape, Dice dice) {
    this.shape = shape;
    this.dice = dice;
  }

  static TreeMesh grow(Species.Shape shape, Dice dice) {
    var stones = new Stones(shape, dice);
    if (shape.form() == Species.Form.OUTCROP) {
      stones.outcrop();
    } else {
      stones.boulder();
    }
    return stones.mesh;
  }

  private void boulder() {
    float radius = shape.crownRadius();
    float height = shape.height();
    var size = new Vector3f(0.78f * radius, 0.8f * height, radius * dice.between(0.52f, 0.7f));
    stone(new Vector3f(0, 0.28f * height, 0), tilted(0.2f).scale(size), worn(WORN_FACES), 0.3f);
    float start = dice.between(0, Dice.TURN);
    for (int i = 0; i < COMPANIONS; i++) {
      float share = dice.between(0.14f, 0.34f);
      var at = Dice.direction(start + i * 1.3f, 0).mul(radius * (0.98f - share));
      var axes = tilted(0.4f).scale(share * radius, 1.3f * share * height, 0.8f * share * radius);
      stone(at, axes, worn(SMALL_FACES), 0.4f);
    }
  }

  /** The slabs all dip the same way, as the strata that they broke from did. */
  private void outcrop() {
    float radius = shape.crownRadius();
    float dip = dice.between(0.15f, 0.45f);
    for (int i = 0; i < SLABS; i++) {
      float out = (float) Math.sqrt((float) i / SLABS);
      float tall = shape.height() * (1 - 0.68f * out) * dice.between(0.85f, 1.1f);
      var at = Dice.direction(i * Dice.GOLDEN_ANGLE, 0).mul(0.68f * radius * out);
      var axes = axes(dice.between(-0.25f, 0.25f), dip + dice.between(-0.08f, 0.08f));
      axes.scale(radius * dice.between(0.26f, 0.4f), tall, radius * dice.between(0.38f, 0.6f));
      stone(at.add(0, 0.15f * tall, 0), axes, blocky(), 0.2f);
    }
  }

  private Matrix3f tilted(float most) {
    return axes(dice.between(0, Dice.TURN), dice.between(-most, most));
  }

  private static Matrix3f axes(float turn, float dip) {
    var x = Dice.direction(turn, Dice.sin(dip));
    var z = Dice.direction(turn + Dice.TURN / 4, 0);
    return new Matrix3f(x, new Vector3f(z).cross(x), z);
  }

  private List<Cut> worn(int faces) {
    var cuts = new ArrayList<Cut>();
    for (int i = 0; i < faces; i++) {
      var normal = Dice.direction(i * Dice.GOLDEN_ANGLE, 1 - 2 * (i + 0.5f) / faces);
      cuts.add(new Cut(normal.add(dice.offset(0.2f)).normalize(), dice.between(0.66f, 1)));
    }
    return cuts;
  }

  /** A block with its corners and some edges knocked off. */
  private List<Cut> blocky() {
    var cuts = new ArrayList<Cut>();
    for (int i = 0; i < 6; i++) {
      var normal = new Vector3f().setComponent(i / 2, i % 2 == 0 ? 1 : -1);
      cuts.add(new Cut(normal.add(dice.offset(0.16f)).normalize(), dice.between(0.72f, 0.85f)));
    }
    for (int i = 0; i < 11; i++) {
      var normal = Dice.direction(i * Dice.GOLDEN_ANGLE, dice.between(-0.1f, 0.85f));
      cuts.add(new Cut(normal, dice.between(0.78f, 1)));
    }
    return cuts;
  }

  /** {@code rounding} is how far the light treats the faces as parts of one curve. */
  private void stone(Vector3f centre, Matrix3f axes, List<Cut> cuts, float rounding) {
    var down = axes.getRow(1, new Vector3f()).negate();
    float below = (centre.y + SKIRT * shape.height()) / down.length();
    cuts.add(new Cut(down.normalize(), below));
    var normals = new Matrix3f(axes).invert().transpose();
    float span = 3.2f * Math.max(shape.crownRadius(), shape.height()) / 2;
    for (Cut cut : cuts) {
      List<Vector3f> face = face(cut, cuts);
      var flat = normals.transform(new Vector3f(cut.normal())).normalize();
      if (face.size() < 3 || flat.y < -0.75f) {
        continue;
      }
      var across = perpendicular(flat);
      var along = new Vector3f(flat).cross(across);
      float light = dice.between(0.84f, 1);
      for (int first = 1; first + 1 < face.size(); first += 2) {
        for (int corner : new int[] {0, first, first + 1, Math.min(first + 2, face.size() - 1)}) {
          var offset = axes.transform(new Vector3f(face.get(corner)));
          var at = new Vector3f(centre).add(offset);
          var round = normals.transform(new Vector3f(face.get(corner))).normalize();
          var normal = new Vector3f(flat).lerp(round, rounding);
          float u = Math.clamp(0.5f + offset.dot(across) / span, 0, 1);
          float v = Math.clamp(0.5f + offset.dot(along) / span, 0, 1);
          // The ground and the other stones hide the sky from a stone's foot.
          float shade = light * (0.45f + 0.55f * Math.clamp(1.7f * at.y / shape.height(), 0, 1));
          if (flat.y > LICHEN_TILT) {
            mesh.leaf(at, normal, u, v, shade, 0, 0);
            mesh.include(at);
          } else {
            mesh.bark(at, normal, u, v, shade);
          }
        }
      }
    }
  }

  /** Returns what the other cuts leave of one cut's plane, by Sutherland and Hodgman's method. */
  private static List<Vector3f> face(Cut cut, List<Cut> cuts) {
    var across = perpendicular(cut.normal());
    var along = new Vector3f(cut.normal()).cross(across);
    List<Vector3f> corners = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      var corner = new Vector3f(cut.normal()).mul(cut.distance());
      corners.add(corner.fma(i == 1 || i == 2 ? 3 : -3, across).fma(i < 2 ? -3 : 3, along));
    }
    for (Cut other : cuts) {
      if (!other.equals(cut)) {
        corners = clipped(corners, other);
      }
    }
    return corners;
  }

  private static List<Vector3f> clipped(List<Vector3f> corners, Cut cut) {
    var kept = new ArrayList<Vector3f>();
    for (int i = 0; i < corners.size(); i++) {
      Vector3f from = corners.get(i);
      Vector3f to = corners.get((i + 1) % corners.size());
      float fromOut = from.dot(cut.normal()) - cut.distance();
      float toOut = to.dot(cut.normal()) - cut.distance();
      if (fromOut <= 0) {
        kept.add(from);
      }
      if ((fromOut <= 0) != (toOut <= 0)) {
        kept.add(new Vector3f(from).lerp(to, fromOut / (fromOut - toOut)));
      }
    }
    return kept;
  }

  private static Vector3f perpendicular(Vector3f normal) {
    boolean level = Math.abs(normal.y) > 0.9f;
    return new Vector3f(level ? 1 : 0, level ? 0 : 1, 0).cross(normal).normalize();
  }
}
