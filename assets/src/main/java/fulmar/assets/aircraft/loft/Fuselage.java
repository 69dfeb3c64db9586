package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Doorway;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The fuselage's skin, and the doors that are cut from it. */
final class Fuselage {
  private static final float DOOR_SWING = Curves.radians(55);
  private static final float PLUG_SWING = Curves.radians(150);
  private static final float STAIR_SWING = Curves.radians(118);
  private static final float HOOD_SWING = Curves.radians(48);
  private static final float RAMP_SWING = Curves.radians(27);

  /** A freighter's ramp, which drops, and the door behind it, which rises into the tail. */
  private static final Doorway RAMP = new Doorway(0.62f, 0.76f, Curves.radians(138), Curves.PI);

  private static final Doorway CARGO_DOOR = new Doorway(0.76f, 0.87f, RAMP.head(), Curves.PI);

  private static final Vector3fc ACROSS = new Vector3f(1, 0, 0);

  private final Assembly assembly;
  private final Hull hull;
  private final boolean freighter;
  private final Shell shell;
  private final Shell.Patch door;
  private final List<Shell.Patch> openings;
  private final HullLivery livery;
  private final List<Decal> decals;

  Fuselage(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    freighter = hull.family() == Family.FREIGHTER;
    List<Doorway> doorways =
        freighter ? List.of(hull.doorway(), RAMP, CARGO_DOOR) : List.of(hull.doorway());
    shell = new Shell(hull, doorways);
    openings = doorways.stream().map(shell::patch).toList();
    door = openings.getFirst();
    livery = new HullLivery(assembly);
    decals = livery.decals(shell.edge(door));
  }

  /** The point of the skin at a fraction of the length and an angle round from the top. */
  static Vector3f point(Hull hull, float along, float angle) {
    return hull.point(along, angle);
  }

  void build() {
    Skin.Cells whole =
        (row, column) -> openings.stream().noneMatch(each -> onEitherSide(each, row, column));
    MeshBuilder mesh = new MeshBuilder();
    shell.skin.addTo(mesh, whole, row -> shell.inTheMouth(row) ? Color.grey(0.015f) : Color.WHITE);
    assembly.add(new Part("fuselage", mesh.build(), assembly.paints.base).withDecals(decals));
    new Cabin(assembly, shell, whole).build(openings);
    new Fairings(assembly).build(livery.paintwork());
    hull.canopy()
        .ifPresentOrElse(
            canopy -> new Hood(assembly, canopy).build(livery.paintwork()), this::doors);
    if (freighter) {
      tailDoors(openings.get(1), openings.get(2));
    }
  }

  private boolean onEitherSide(Shell.Patch patch, int row, int column) {
    return patch.has(row, column) || patch.has(row, shell.twin(column));
  }

  private void doors() {
    if (hull.family() == Family.GLIDER) {
      Vector3fc hinge = shell.skin.point(door.firstRow(), 0);
      leaf(
          "canopy",
          Assembly.pair(leaf(door)),
          new Joint.Hinge(Channels.DOORS, hinge, ACROSS, -HOOD_SWING));
      return;
    }
    Mesh right = airstair() ? withTreads(leaf(door)) : leaf(door);
    for (Side side : Side.values()) {
      // A transport is boarded from the left.
      boolean shut = side == Side.RIGHT && hull.family().transport();
      leaf(side.name("door"), Assembly.on(side, right), shut ? Joint.FIXED : swing(side));
    }
  }

  private boolean airstair() {
    Family family = hull.family();
    return family == Family.EXECUTIVE || family == Family.REGIONAL || family == Family.FREIGHTER;
  }

  /** Steps on the inside of a door, which are level once it has swung down. */
  private Mesh withTreads(Mesh leaf) {
    MeshBuilder mesh = new MeshBuilder().add(leaf).color(Color.grey(0.12f));
    float half =
        0.42f
            * (shell.skin.point(door.lastRow(), 0).z() - shell.skin.point(door.firstRow(), 0).z());
    float depth = 0.06f * hull.height();
    for (int column = door.lastColumn() - 2; column > door.firstColumn(); column -= 3) {
      Vector3f at =
          new Vector3f(shell.skin.point(door.firstRow(), column))
              .lerp(shell.skin.point(door.lastRow(), column), 0.5f);
      at.x *= 0.96f;
      mesh.transform(new Matrix4f().translation(at).rotateZ(STAIR_SWING));
      mesh.box(0, 0, -half, depth, 0.12f * depth, half);
    }
    return mesh.build();
  }

  private Joint swing(Side side) {
    Family family = hull.family();
    if (hull.skiff()) {
      Vector3fc roof = shell.skin.point(door.lastRow(), door.firstColumn());
      return side.hinge(Channels.DOORS, roof, new Vector3f(0, 0, 1), STAIR_SWING);
    }
    if (airstair()) {
      Vector3fc sill = shell.skin.point(door.firstRow(), door.lastColumn());
      return side.hinge(Channels.DOORS, sill, new Vector3f(0, 0, -1), STAIR_SWING);
    }
    int widest = Math.min(door.lastColumn(), shell.columns() / 4);
    Vector3fc hinge = shell.skin.point(door.firstRow(), widest);
    float radians = family.transport() ? PLUG_SWING : DOOR_SWING;
    return side.hinge(Channels.DOORS, hinge, new Vector3f(0, 1, 0), radians);
  }

  private void tailDoors(Shell.Patch ramp, Shell.Patch upper) {
    Vector3fc heel = shell.skin.point(ramp.firstRow(), ramp.lastColumn());
    leaf(
        "ramp",
        Assembly.pair(leaf(ramp)),
        new Joint.Hinge(Channels.DOORS, heel, ACROSS, RAMP_SWING));
    Vector3fc head = shell.skin.point(upper.lastRow(), upper.lastColumn());
    Joint lift = new Joint.Hinge(Channels.DOORS, head, ACROSS, 0.7f * RAMP_SWING);
    leaf("cargo door", Assembly.pair(leaf(upper)), lift);
  }

  private Mesh leaf(Shell.Patch patch) {
    MeshBuilder outside = shell.skin.addTo(new MeshBuilder(), patch::has);
    return shell.skin.addInsideTo(outside, patch::has, Color.grey(0.8f)).build();
  }

  private void leaf(String name, Mesh mesh, Joint joint) {
    assembly.add(
        new Part(name, mesh, assembly.paints.base, Part.NO_PARENT, joint).withDecals(decals));
  }
}
