package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.aircraft.internal.Shears;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A closed cabin's walls and roof, with holes where the outside has its windows painted. */
final class Lining {
  private static final int RINGS = 64;
  private static final int COLUMNS = 48;
  private static final int HALVINGS = 9;

  /** Metres by which a window is wider within, where the wall is bevelled away from the glass. */
  private static final float BEVEL = 0.018f;

  private static final float DOOR_SWING = Joinery.radians(55);

  /** A window frame's section, as pairs of the way from the hole and the way into the cabin. */
  private static final float[][] FRAME = {
    {0.02f, 0}, {0.014f, 0.006f}, {0.003f, 0.006f}, {0, 0}, {0, -0.4f * Room.WALL}
  };

  private final Joinery shop;
  private final Room room;
  private final Hull hull;

  /** Half the width of the post in the middle of the windscreen, in metres. */
  private final float post;

  Lining(Joinery shop) {
    this.shop = shop;
    room = shop.room;
    hull = room.hull;
    boolean split = room.flightDeck() || hull.family() == Family.WORKHORSE;
    post = split ? 0.02f : -1;
  }

  void build() {
    Vector3f[][] grid = rightHalf();
    var skin = new MeshBuilder();
    Joinery.sheet(skin, grid, at(0, room.eye.y() - 0.3f * room.scale, room.eye.z()));
    Shears glazed = Shears.along(skin.build(), this::toGlass);
    Mesh wall = glazed.left();
    float[] points = wall.positions();
    for (int i = 0; i < points.length; i++) {
      // What lies on the centre line stays there, to meet its twin.
      points[i] += i % 3 == 0 && points[i] < 1e-4f ? 0 : Room.WALL * wall.normals()[i];
    }
    var half = new MeshBuilder().transform(room.fromAircraft()).add(wall);
    var frames = new MeshBuilder().transform(room.fromAircraft());
    frames(frames, wall, glazed.seam());
    bulkhead(half, grid[0], 1);
    bulkhead(half, grid[RINGS - 1], -1);
    if (hull.family().transport() || hull.family() == Family.GLIDER) {
      hang(half.build(), frames.build());
    } else {
      Shears walls = Shears.along(half.build(), doorway());
      Shears seals = Shears.along(frames.build(), doorway());
      hang(walls.left(), seals.left());
      doors(walls.cut(), seals.cut());
    }
    floor();
  }

  private void hang(Mesh wall, Mesh frames) {
    var both = new MeshBuilder();
    Joinery.pair(both, wall);
    shop.painted("lining", both.build(), Joinery.cloth(shop.style.upper()), Joint.FIXED, trim());
    Joinery.pair(shop.satin, frames);
  }

  /** The skin, from the top round to just under the floor. */
  private Vector3f[][] rightHalf() {
    float from = Math.max(0.3f * room.foot, room.foot - 0.3f * room.scale / hull.length());
    float to = room.along(room.back);
    float low = room.eye.y() + (room.floor - 0.1f) * room.scale;
    var grid = new Vector3f[RINGS][COLUMNS];
    for (int ring = 0; ring < RINGS; ring++) {
      float along = from + (to - from) * ring / (RINGS - 1);
      Section section = hull.section(along);
      float above = 0;
      float below = (float) Math.PI;
      for (int i = 0; i < HALVINGS; i++) {
        float middle = (above + below) / 2;
        if (section.point(0, middle).y > low) {
          above = middle;
        } else {
          below = middle;
        }
      }
      for (int column = 0; column < COLUMNS; column++) {
        // Columns crowd above the sills, where the windows are.
        float share = column / (COLUMNS - 1f);
        float angle = below * share * (0.6f + 0.4f * share * share * share);
        grid[ring][column] = section.point(hull.z(along), angle);
      }
    }
    return grid;
  }

  /** Negative in a window. */
  private float toGlass(float x, float y, float z) {
    float nearest = Float.POSITIVE_INFINITY;
    for (Decal window : room.windows) {
      float squared = Float.POSITIVE_INFINITY;
      boolean inside = false;
      for (Edge edge : window.edges()) {
        float alongU = edge.toU() - edge.fromU();
        float alongV = edge.toV() - edge.fromV();
        float u = z - edge.fromU();
        float v = y - edge.fromV();
        float share = (u * alongU + v * alongV) / (alongU * alongU + alongV * alongV + 1e-12f);
        share = Math.max(0, Math.min(share, 1));
        squared = Math.min(squared, Vector2f.lengthSquared(u - share * alongU, v - share * alongV));
        inside ^= (y >= edge.fromV()) != (y >= edge.toV()) && u < alongU * v / alongV;
      }
      nearest = Math.min(nearest, (inside ? -1 : 1) * (float) Math.sqrt(squared) - window.spread());
    }
    return Math.max(nearest - (room.flightDeck() ? 0.4f : 1) * BEVEL * room.scale, post - x);
  }

  private void frames(MeshBuilder mesh, Mesh wall, List<Shears.Stitch> seam) {
    Map<Integer, Vector3f> ways = new LinkedHashMap<>();
    for (Shears.Stitch stitch : seam) {
      Vector3f way = vector(wall.positions(), stitch.to());
      way.sub(vector(wall.positions(), stitch.from()));
      ways.computeIfAbsent(stitch.from(), _ -> new Vector3f()).add(way);
      ways.computeIfAbsent(stitch.to(), _ -> new Vector3f()).add(way);
    }
    Map<Integer, Integer> sections = new HashMap<>();
    ways.forEach(
        (vertex, way) -> {
          Vector3f in = vector(wall.normals(), vertex);
          Vector3f away = in.cross(way, new Vector3f());
          // The frames of the two halves meet square on the centre line.
          away.x *= wall.positions()[3 * vertex] < 1e-4f ? 0 : 1;
          in.x *= wall.positions()[3 * vertex] < 1e-4f ? 0 : 1;
          away.div(Math.max(away.length(), 1e-9f));
          sections.put(vertex, mesh.vertexCount());
          for (int i = 0; i < FRAME.length; i++) {
            float[] before = FRAME[Math.max(i - 1, 0)];
            float[] after = FRAME[Math.min(i + 1, FRAME.length - 1)];
            Vector3f point = vector(wall.positions(), vertex);
            point.fma(FRAME[i][0] * room.scale, away).fma(FRAME[i][1], in);
            Vector3f normal = new Vector3f(in).mul(before[0] - after[0] + 1e-4f);
            mesh.color(i < 3 ? shop.style.lower().times(0.7f) : Joinery.BLACK);
            mesh.vertex(point, normal.fma(after[1] - before[1], away), 0, 0);
          }
        });
    for (Shears.Stitch stitch : seam) {
      int from = sections.getOrDefault(stitch.from(), 0);
      int to = sections.getOrDefault(stitch.to(), 0);
      for (int i = 0; i < FRAME.length - 1; i++) {
        mesh.quad(from + i, from + i + 1, to + i + 1, to + i);
      }
    }
  }

  private static Vector3f vector(float[] values, int vertex) {
    return at(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
  }

  private void bulkhead(MeshBuilder mesh, Vector3f[] ring, int facing) {
    Vector3f middle = at(0, ring[COLUMNS - 1].y, ring[0].z);
    middle.y = Math.min(middle.y + 0.05f, ring[0].y);
    mesh.color(Color.grey(facing > 0 ? 0.1f : 0.8f));
    for (int i = 1; i < COLUMNS; i++) {
      mesh.face(
          middle,
          rim(middle, ring[facing > 0 ? i : i - 1]),
          rim(middle, ring[facing > 0 ? i - 1 : i]));
    }
  }

  /** Between the lining and the skin, so that a bulkhead neither leaves a gap nor shows outside. */
  private static Vector3f rim(Vector3f middle, Vector3f skin) {
    return new Vector3f(skin).lerp(middle, Math.min(1, 0.5f * Room.WALL / skin.distance(middle)));
  }

  private void floor() {
    var grid = new Vector3f[9][];
    float front = room.z(hull.z(room.foot)) - 0.3f;
    for (int row = 0; row < grid.length; row++) {
      // A flight deck's floor is far inside a wide skin, and runs on under the walls.
      float lap = room.flightDeck() ? 0.3f : 0;
      float z = front + (room.back + lap - front) * row / (grid.length - 1);
      float x = room.skin(room.floor, z) + 1e-3f + lap / 10;
      grid[row] = new Vector3f[] {at(-x, room.floor, z), at(x, room.floor, z)};
    }
    Joinery.sheet(shop.cloth.color(shop.style.lower().times(0.35f)), grid, at(0, 0, 0));
  }

  /** The door's corners in the room: the front one below, and the rear one above. */
  private Vector3f corner(boolean front) {
    Hull.Doorway door = hull.doorway();
    Vector3f corner =
        front ? hull.point(door.from(), door.sill()) : hull.point(door.to(), door.head());
    return room.fromAircraft().transformPosition(corner);
  }

  private Shears.Field doorway() {
    Vector3f low = corner(true);
    Vector3f high = corner(false);
    return (_, y, z) -> Math.max(Math.max(low.z - z, z - high.z), Math.max(low.y - y, y - high.y));
  }

  private void doors(Mesh wall, Mesh frames) {
    Vector3f front = corner(true);
    float y = room.sill - 0.2f;
    var fittings = new MeshBuilder().add(frames).color(shop.style.seats());
    Joinery.block(fittings, at(room.wall(y, 0) - 0.015f, y, -0.05f), 0.03f, 0.018f, 0.17f, 0.015f);
    float x = room.wall(y + 0.09f, -0.35f) - 0.014f;
    Joinery.pipe(
        fittings.color(Joinery.STEEL),
        0.006f,
        at(x + 0.02f, y + 0.09f, -0.4f),
        at(x, y + 0.09f, -0.39f),
        at(x, y + 0.08f, -0.3f));
    for (int side = -1; side <= 1; side += 2) {
      Matrix4f mirror = new Matrix4f().scaling(side, 1, 1);
      Vector3f pivot = at(side * room.skin(y, front.z), 0, front.z);
      int door =
          shop.painted(
              "door",
              new MeshBuilder().transform(mirror).add(wall).build(),
              Joinery.cloth(shop.style.upper()),
              new Joint.Hinge(Readouts.DOORS, pivot, Joinery.Y, side * DOOR_SWING),
              trim());
      MeshBuilder own = new MeshBuilder().transform(mirror).add(fittings.build());
      shop.moving("door fittings", own, door, Joint.FIXED);
    }
  }

  /** Darker panels under the sills, with piping and seams. */
  private List<Decal> trim() {
    Style style = shop.style;
    Material seam = Joinery.cloth(Color.grey(0.02f)).withOpacity(0.55f);
    float top = room.sill - 0.05f;
    List<Decal> decals = new ArrayList<>();
    decals.add(band(top, -9, Joinery.cloth(style.lower())));
    decals.add(band(top + 0.004f, top - 0.008f, Joinery.cloth(style.accent())));
    decals.add(band(top - 0.27f, top - 0.274f, seam));
    decals.add(band(top - 0.33f, top - 0.334f, seam));
    if (hull.family().transport() || hull.family() == Family.GLIDER) {
      for (float z = Room.PANEL + 0.25f; z < room.back; z += 0.42f) {
        decals.add(
            new Decal(Decal.View.SIDES, List.of(new Edge(z, -9, z, 9)), false, 0.0015f, seam));
      }
    } else {
      Vector3f low = corner(true);
      Vector3f high = corner(false);
      decals.add(Decal.outline(Decal.View.SIDES, box(low.z, low.y, high.z, high.y), 0.003f, seam));
    }
    return decals;
  }

  private static Decal band(float top, float bottom, Material material) {
    return Decal.area(Decal.View.SIDES, box(-9, bottom, 9, top), 0, material);
  }

  private static List<Vector2f> box(float front, float bottom, float back, float top) {
    return List.of(
        new Vector2f(front, bottom),
        new Vector2f(back, bottom),
        new Vector2f(back, top),
        new Vector2f(front, top));
  }
}
