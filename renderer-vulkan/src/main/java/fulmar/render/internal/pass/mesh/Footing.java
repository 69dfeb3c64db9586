package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Part;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * How far a prop must sink or rise to stand on distant land, which is drawn with fewer samples and
 * so loses the tops of its ridges and the floors of its gullies. It moves as a whole, by what
 * happens to the ground at the places where it meets it.
 */
final class Footing {
  /** The coarsest level that is told apart: its cells are a kilometre wide. */
  private static final int LEVELS = 8;

  private static final int MOST_FEET = 24;

  /** Of a large model, only about so many vertices are looked at. */
  private static final int MOST_VERTICES = 1500;

  /** Metres above the ground within which a vertex stands on it. */
  private static final double TOUCHING = 0.5;

  private final float[] shifts = new float[LEVELS];

  Footing(Prop prop, Terrain terrain) {
    List<Vector3d> feet = feet(prop, terrain);
    int count = Math.min(feet.size(), MOST_FEET);
    for (int level = 1; level < LEVELS && count > 0; level++) {
      double mean = 0;
      double unsupported = Double.POSITIVE_INFINITY;
      for (int i = 0; i < count; i++) {
        Vector3d foot = feet.get(i * feet.size() / count);
        double drawn = Math.max(0, drawnHeight(terrain, level, foot.x, foot.z));
        mean += (drawn - terrain.height(foot.x, foot.z)) / count;
        unsupported = Math.min(unsupported, drawn - foot.y + TOUCHING);
      }
      // A gap under a wall shows more than a buried doorstep does.
      shifts[level] = (float) Math.min(mean, (mean + unsupported) / 2);
    }
  }

  /** Returns the metres to add, at a distance given as a multiple of the finest level's range. */
  float shift(float away) {
    int level = Integer.SIZE - Integer.numberOfLeadingZeros((int) away);
    if (level >= LEVELS - 1) {
      return shifts[LEVELS - 1];
    }
    float morph = (away / (1 << level) - GroundMaps.MORPH_START) / (1 - GroundMaps.MORPH_START);
    return shifts[level] + (shifts[level + 1] - shifts[level]) * Math.max(0, morph);
  }

  /** What stands in the sea has none: the water is drawn at its true height from any distance. */
  private static List<Vector3d> feet(Prop prop, Terrain terrain) {
    double cos = Math.cos(prop.heading());
    double sin = Math.sin(prop.heading());
    int vertices = prop.model().parts().stream().mapToInt(part -> part.mesh().vertexCount()).sum();
    // An odd stride does not keep landing on the same corner of every box.
    int stride = vertices / MOST_VERTICES | 1;
    var feet = new ArrayList<Vector3d>();
    int afloat = 0;
    for (Part part : prop.model().parts()) {
      float[] points = part.mesh().positions();
      for (int i = 0; i < points.length; i += 3 * stride) {
        double x = prop.x() + points[i] * cos - points[i + 2] * sin;
        double y = prop.y() + points[i + 1];
        double z = prop.z() + points[i] * sin + points[i + 2] * cos;
        double ground = terrain.height(x, z);
        if (ground > 0 && y < ground + TOUCHING) {
          feet.add(new Vector3d(x, y, z));
        } else if (y < 0) {
          afloat++;
        }
      }
    }
    return afloat > feet.size() ? List.of() : feet;
  }

  private static double drawnHeight(Terrain terrain, int level, double x, double z) {
    double side = Terrain.CELL * (1 << level);
    double west = terrain.originX() + side * Math.floor((x - terrain.originX()) / side);
    double north = terrain.originZ() + side * Math.floor((z - terrain.originZ()) / side);
    double u = (x - west) / side;
    double v = (z - north) / side;
    double corner = u > v ? terrain.height(west + side, north) : terrain.height(west, north + side);
    return terrain.height(west, north) * (1 - Math.max(u, v))
        + terrain.height(west + side, north + side) * Math.min(u, v)
        + corner * Math.abs(u - v);
  }
}
