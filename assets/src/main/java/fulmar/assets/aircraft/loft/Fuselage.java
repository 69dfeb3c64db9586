package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The fuselage's skin, the doors that are cut from it, and the cabin that they open on. */
final class Fuselage {
  private static final int COLUMNS = 60;

  /** How much narrower the roof is than the waist. */
  private static final float TUMBLEHOME = 0.09f;

  private static final float DOOR_SWING = Curves.radians(55);
  private static final Color TRIM = new Color(0.62f, 0.55f, 0.45f);
  private static final Color UPHOLSTERY = new Color(0.6f, 0.27f, 0.11f);

  /** A block of the skin's cells. */
  private record Patch(int firstRow, int lastRow, int firstColumn, int lastColumn) {
    boolean onRight(int row, int column) {
      return row >= firstRow && row < lastRow && column >= firstColumn && column < lastColumn;
    }

    boolean onEitherSide(int row, int column) {
      return onRight(row, column) || onRight(row, COLUMNS - 1 - column);
    }
  }

  private final Assembly assembly;
  private final Hull hull;
  private final boolean light;

  /** Where the rings stand, in thousandths of the length. Each end is repeated to close it. */
  private final int[] rings;

  private final Skin skin;
  private final Patch door;

  Fuselage(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    light = !hull.family().transport();
    rings = rings(light ? 139 : 52);
    Hull.Section[] sections = new Hull.Section[rings.length];
    Arrays.setAll(sections, row -> hull.section(rings[row] / 1000f));
    skin =
        Skin.tube(
            rings.length,
            COLUMNS,
            (row, column) -> {
              float z = hull.z(rings[row] / 1000f);
              return row == 0 || row == rings.length - 1
                  ? new Vector3f(0, sections[row].waist(), z)
                  : point(sections[row], z, 2 * Curves.PI * column / COLUMNS);
            });
    door = light ? new Patch(row(190), row(360), 8, 22) : new Patch(row(140), row(170), 8, 17);
  }

  /** The point of the skin at a fraction of the length and an angle round from the top. */
  static Vector3f point(Hull hull, float along, float angle) {
    return point(hull.section(along), hull.z(along), angle);
  }

  private static Vector3f point(Hull.Section section, float z, float angle) {
    float sin = Curves.sin(angle);
    float cos = Curves.cos(angle);
    float power = cos > 0 ? section.upperPower() : section.lowerPower();
    float norm = Curves.pow(Math.abs(sin), power) + Curves.pow(Math.abs(cos), power);
    float radius = Curves.pow(norm, -1 / power);
    float across = radius * sin;
    float up = radius * cos;
    float height = cos > 0 ? section.top() - section.waist() : section.waist() - section.bottom();
    float lean = cos > 0 ? 1 - TUMBLEHOME * up * up : 1;
    return new Vector3f(
        section.halfWidth() * across * lean,
        section.waist() + height * up,
        z + section.wrap() * across * across);
  }

  void build() {
    List<Decal> decals = new HullLivery(assembly).decals(doorOutline());
    Mesh shell =
        skin.addTo(new MeshBuilder(), (row, column) -> !door.onEitherSide(row, column)).build();
    assembly.add(new Part("fuselage", shell, assembly.paints.base).withDecals(decals));
    assembly.add("cabin", cabin(), Material.matte(Color.WHITE));

    MeshBuilder panel = skin.addTo(new MeshBuilder(), door::onRight);
    Mesh outside = skin.addInsideTo(panel, door::onRight, Color.WHITE).build();
    Vector3fc hinge = skin.point(door.firstRow, COLUMNS / 4);
    for (Side side : Side.values()) {
      Joint swing = side.hinge(Channels.DOORS, hinge, new Vector3f(0, 1, 0), DOOR_SWING);
      Mesh mesh = Assembly.on(side, outside);
      assembly.add(
          new Part(side.name("door"), mesh, assembly.paints.base, Part.NO_PARENT, swing)
              .withDecals(decals));
    }
  }

  /** Rings crowd where the skin turns sharply: the nose, and the foot of the windscreen. */
  private static int[] rings(int windscreen) {
    IntStream close =
        IntStream.concat(
            IntStream.of(1, 2, 4, 7, 14, 25, 995),
            IntStream.of(-4, -2, 0, 2, 4).map(offset -> windscreen + offset));
    IntStream even =
        IntStream.rangeClosed(0, 100).filter(i -> i < 24 || i % 2 == 0).map(i -> 10 * i);
    IntStream inner = IntStream.concat(close, even).distinct();
    return IntStream.concat(inner, IntStream.of(0, 0, 1000, 1000)).sorted().toArray();
  }

  private int row(int thousandths) {
    return Arrays.binarySearch(rings, thousandths);
  }

  private List<Vector2f> doorOutline() {
    List<Vector3fc> edge = new ArrayList<>();
    for (int row = door.firstRow; row < door.lastRow; row += 2) {
      edge.add(skin.point(row, door.firstColumn));
    }
    edge.add(skin.point(door.lastRow, door.firstColumn));
    edge.add(skin.point(door.lastRow, door.lastColumn));
    for (int column = door.lastColumn; column > door.firstColumn; column -= 2) {
      edge.add(skin.point(door.firstRow, column));
    }
    return edge.stream().map(point -> new Vector2f(point.z(), point.y())).toList();
  }

  /** The lining, closed by a bulkhead at each end, and a light aircraft's panel and seats. */
  private Mesh cabin() {
    int front = row(light ? 120 : 100);
    int back = row(light ? 480 : 220);
    MeshBuilder mesh = new MeshBuilder();
    Skin.tube(
            back - front + 5,
            COLUMNS / 2,
            (row, column) -> {
              int ring = front + Math.clamp(row - 2, 0, back - front);
              Vector3fc outer = skin.point(ring, 2 * column);
              Vector3f axis = new Vector3f(0, hull.y(0.45f), outer.z());
              boolean end = row == 0 || row == back - front + 4;
              return end ? axis.set(0, axis.y, skin.point(ring, 0).z()) : axis.lerp(outer, 0.97f);
            })
        .addInsideTo(mesh, (row, column) -> !door.onEitherSide(front + row - 2, 2 * column), TRIM);
    if (light) {
      float half = 0.42f * hull.width();
      mesh.color(Color.grey(0.03f))
          .box(-half, hull.y(0.36f), hull.z(0.175f), half, hull.y(0.6f), hull.z(0.205f));
      mesh.color(UPHOLSTERY).add(Assembly.pair(seats()));
    }
    return mesh.build();
  }

  private Mesh seats() {
    MeshBuilder mesh = new MeshBuilder();
    Skin cushion = Skin.lathe(12, 0, -1, 0.8f, -0.95f, 1, -0.7f, 1, 0.7f, 0.8f, 0.95f, 0, 1);
    float x = 0.21f * hull.width();
    float half = 0.17f * hull.width();
    float height = hull.height();
    for (float along : new float[] {0.3f, 0.4f}) {
      Matrix4f squab = new Matrix4f().translation(x, hull.y(0.24f), hull.z(along - 0.015f));
      cushion.addTo(mesh.transform(squab.scale(half, 0.06f * height, 0.032f * hull.length())));
      Matrix4f back = new Matrix4f().translation(x, hull.y(0.46f), hull.z(along + 0.024f));
      back.rotateX(Curves.radians(103)).scale(half, 0.05f * height, 0.24f * height);
      cushion.addTo(mesh.transform(back));
    }
    return mesh.build();
  }
}
