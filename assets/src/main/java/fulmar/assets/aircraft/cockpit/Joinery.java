package fulmar.assets.aircraft.cockpit;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The cockpit being built: its room, its style, the parts so far, and the shapes they are of. */
final class Joinery {
  static final Color BLACK = Color.srgb(0x2a2b2d);
  static final Color CHARCOAL = Color.srgb(0x3e4043);
  static final Color STEEL = Color.srgb(0xb4b8bc);
  static final Color IVORY = Color.srgb(0xe2dfd6);
  static final Color RED = Color.srgb(0xc22a20);
  static final Color YELLOW = Color.srgb(0xe0b020);

  /** The light that bounces about a cabin, which the renderer's sky does not give. */
  private static final float BOUNCE = 0.2f;

  static final Material CLOTH = new Material(Color.WHITE, 0.9f, 0, 0, BOUNCE, 1);
  static final Material SATIN = new Material(Color.WHITE, 0.42f, 0, 0, BOUNCE, 1);
  static final Vector3fc X = new Vector3f(1, 0, 0);
  static final Vector3fc Y = new Vector3f(0, 1, 0);
  static final Vector3fc Z = new Vector3f(0, 0, 1);

  private static final Dial LIT = new Dial.Display(Readouts.CABIN_LIGHT, List.of());
  private static final int PIPE_SIDES = 8;

  /** A block that is eased by this much or more has its corners rounded, not just cut. */
  private static final float SOFT = 0.012f;

  /** A corner's normals, as pairs of cosine and sine. */
  private static final float[] CUT = {1, 0, 0, 1};

  private static final float[] ROUNDED = {1, 0, 0.866f, 0.5f, 0.5f, 0.866f, 0, 1};

  final Room room;
  final Style style;

  /** All that does not move and has no decals, by its finish. */
  final MeshBuilder cloth = new MeshBuilder();

  final MeshBuilder satin = new MeshBuilder();

  private final List<Part> parts = new ArrayList<>();

  Joinery(Room room, Style style) {
    this.room = room;
    this.style = style;
  }

  /** Adds a part as it is, and returns its index. */
  int add(Part part) {
    parts.add(part);
    return parts.size() - 1;
  }

  /** Adds something that moves, in the cabin's light. */
  int moving(String name, MeshBuilder mesh, int parent, Joint joint) {
    return add(new Part(name, shaded(mesh.build()), SATIN, parent, joint).withDial(LIT));
  }

  /** Adds a surface with decals, in the cabin's light. */
  int painted(String name, Mesh mesh, Material material, Joint joint, List<Decal> decals) {
    return add(new Part(name, shaded(mesh), material, Part.NO_PARENT, joint, LIT, decals));
  }

  static Material cloth(Color color) {
    return new Material(color, CLOTH.roughness(), 0, 0, BOUNCE, 1);
  }

  List<Part> parts() {
    painted("trim", cloth.build(), CLOTH, Joint.FIXED, List.of());
    painted("fittings", satin.build(), SATIN, Joint.FIXED, List.of());
    return parts;
  }

  /** Light comes in at the windows, so it fades towards the floor and favours what faces up. */
  private Mesh shaded(Mesh mesh) {
    float[] colors = mesh.colors();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      float height = Math.clamp(1 + (mesh.positions()[3 * i + 1] - room.sill + 0.1f) / 0.75f, 0, 1);
      float light = (0.3f + 0.7f * height) * (0.8f + 0.2f * mesh.normals()[3 * i + 1]);
      colors[4 * i] *= light;
      colors[4 * i + 1] *= light;
      colors[4 * i + 2] *= light;
      colors[4 * i + 3] = 0.25f + 0.5f * height;
    }
    return mesh;
  }

  static Vector3f at(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }

  /** A block with eased edges, by its middle and its half sizes. */
  static void block(MeshBuilder mesh, Vector3fc middle, float x, float y, float z, float easing) {
    float radius = Math.min(easing, Math.min(x, Math.min(y, z)));
    float[] corner = radius < SOFT ? CUT : ROUNDED;
    int steps = corner.length / 2;
    int first = mesh.vertexCount();
    for (int row = 0; row < 2 * steps; row++) {
      int up = row < steps ? -1 : 1;
      int rise = 2 * (up < 0 ? steps - 1 - row : row - steps);
      for (int side = 0; side < 4 * steps; side++) {
        int quarter = side / steps;
        int right = quarter < 2 ? 1 : -1;
        int back = quarter % 3 == 0 ? 1 : -1;
        int round = 2 * (quarter % 2 == 0 ? side % steps : steps - 1 - side % steps);
        float nx = right * corner[rise] * corner[round + 1];
        float ny = up * corner[rise + 1];
        float nz = back * corner[rise] * corner[round];
        mesh.vertex(
            middle.x() + right * (x - radius) + radius * nx,
            middle.y() + up * (y - radius) + radius * ny,
            middle.z() + back * (z - radius) + radius * nz,
            nx,
            ny,
            nz,
            0,
            0);
      }
    }
    weave(mesh, first, 2 * steps, 4 * steps);
    int top = first + (2 * steps - 1) * 4 * steps;
    mesh.quad(top, top + steps, top + 2 * steps, top + 3 * steps);
    mesh.quad(first + 3 * steps, first + 2 * steps, first + steps, first);
  }

  /** A knob or a bezel: pairs of radius and height above a point of the panel, from the rim in. */
  static void turned(MeshBuilder mesh, Vector3fc base, int sides, float... profile) {
    int first = mesh.vertexCount();
    int rows = profile.length / 2;
    var cos = new float[sides];
    var sin = new float[sides];
    for (int i = 0; i < sides; i++) {
      cos[i] = cos(360f * i / sides);
      sin[i] = sin(360f * i / sides);
    }
    for (int row = 0; row < rows; row++) {
      int before = 2 * Math.max(row - 1, 0);
      int after = 2 * Math.min(row + 1, rows - 1);
      float out = profile[after + 1] - profile[before + 1];
      float up = profile[before] - profile[after];
      for (int i = 0; i < sides; i++) {
        mesh.vertex(
            base.x() + profile[2 * row] * cos[i],
            base.y() + profile[2 * row] * sin[i],
            base.z() + profile[2 * row + 1],
            out * cos[i],
            out * sin[i],
            up,
            0,
            0);
      }
    }
    weave(mesh, first, rows, sides);
  }

  /** A knob that stands out of the panel. */
  static void knob(MeshBuilder mesh, Vector3fc base, float radius, float height) {
    turned(
        mesh,
        base,
        10,
        radius,
        0,
        0.95f * radius,
        0.85f * height,
        0.7f * radius,
        height,
        0,
        height);
  }

  /** A round bar with closed ends, bent smoothly through its corners. */
  static void pipe(MeshBuilder mesh, float radius, Vector3fc... corners) {
    List<Vector3fc> path = eased(eased(List.of(corners)));
    int last = path.size() - 1;
    int first = mesh.vertexCount();
    Vector3f across = at(0.83f, 0.31f, 0.46f);
    for (int row = -2; row <= last + 2; row++) {
      int i = Math.clamp(row, 0, last);
      Vector3f ahead = new Vector3f(path.get(Math.min(i + 1, last)));
      ahead.sub(path.get(Math.max(i - 1, 0))).normalize();
      across.fma(-across.dot(ahead), ahead).normalize();
      Vector3f third = ahead.cross(across, new Vector3f());
      float cap = 45 * (row - i);
      for (int side = 0; side < PIPE_SIDES; side++) {
        float angle = 360f * side / PIPE_SIDES;
        Vector3f out = new Vector3f(across).mul(cos(angle)).fma(sin(angle), third);
        out.mul(cos(cap)).fma(sin(cap), ahead);
        mesh.vertex(new Vector3f(path.get(i)).fma(radius, out), out, 0, 0);
      }
    }
    weave(mesh, first, last + 5, PIPE_SIDES);
  }

  /** Chaikin's corner cutting. A path of many points is taken to be smooth already. */
  private static List<Vector3fc> eased(List<Vector3fc> path) {
    if (path.size() > 12) {
      return path;
    }
    List<Vector3fc> eased = new ArrayList<>(List.of(path.getFirst()));
    for (int i = 1; i < path.size() - 1; i++) {
      eased.add(new Vector3f(path.get(i)).lerp(path.get(i - 1), 0.25f));
      eased.add(new Vector3f(path.get(i)).lerp(path.get(i + 1), 0.25f));
    }
    eased.add(path.getLast());
    return eased;
  }

  /** A smooth surface through a grid of points, which faces towards a viewer. */
  static void sheet(MeshBuilder mesh, Vector3fc[][] grid, Vector3fc viewer) {
    int rows = grid.length;
    int columns = grid[0].length;
    var normals = new Vector3f[rows * columns];
    var across = new Vector3f();
    float facing = 0;
    for (int i = 0; i < normals.length; i++) {
      int row = i / columns;
      int column = i % columns;
      Vector3fc[] line = grid[row];
      line[Math.min(column + 1, columns - 1)].sub(line[Math.max(column - 1, 0)], across);
      normals[i] = new Vector3f(grid[Math.min(row + 1, rows - 1)][column]);
      normals[i].sub(grid[Math.max(row - 1, 0)][column]).cross(across);
      facing += normals[i].dot(viewer.sub(line[column], across));
      if (normals[i].lengthSquared() < 1e-20f) {
        normals[i].set(Y);
      }
    }
    int first = mesh.vertexCount();
    for (int i = 0; i < normals.length; i++) {
      mesh.vertex(grid[i / columns][i % columns], normals[i].mul(facing < 0 ? -1 : 1), 0, 0);
      if (i >= columns && i % columns > 0) {
        int here = first + i;
        int above = here - columns;
        mesh.quad(above - 1, facing < 0 ? above : here - 1, here, facing < 0 ? here - 1 : above);
      }
    }
  }

  /** Adds a right-hand mesh and its left-hand twin. */
  static void pair(MeshBuilder mesh, Mesh right) {
    mesh.color(Color.WHITE).add(right).transform(new Matrix4f().scaling(-1, 1, 1)).add(right);
    mesh.transform(new Matrix4f());
  }

  private static void weave(MeshBuilder mesh, int first, int rows, int sides) {
    for (int row = 0; row < rows - 1; row++) {
      for (int side = 0; side < sides; side++) {
        int here = first + row * sides + side;
        int next = first + row * sides + (side + 1) % sides;
        mesh.quad(here, next, next + sides, here + sides);
      }
    }
  }

  static float radians(float degrees) {
    return (float) Math.toRadians(degrees);
  }

  static float sin(float degrees) {
    return (float) StrictMath.sin(Math.toRadians(degrees));
  }

  static float cos(float degrees) {
    return (float) StrictMath.cos(Math.toRadians(degrees));
  }
}
