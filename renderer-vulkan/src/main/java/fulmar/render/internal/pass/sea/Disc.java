package fulmar.render.internal.pass.sea;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;

import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.FrameState;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** The sea's mesh: rings around the camera, out to the horizon, in tiles that are culled. */
final class Disc {
  private static final int SECTORS_AT_HIGH = 256;

  // Radii in metres: within which the rings come no closer together, of the last that waves move,
  // and of the rim, where haze has long since turned the sea into sky.
  private static final double EVEN_RINGS = 12;
  private static final double LAST_WAVES = 800;
  private static final double RIM = 4e6;

  /** A tile has at most this many sectors, and as many rings. */
  private static final int TILE = 12;

  /** Some of the indices, and the least and the most metres east and south that they reach. */
  private record Tile(int firstIndex, int indices, Vector2fc least, Vector2fc most) {}

  private final int sectors;
  private final Buffer vertices;
  private final Buffer indices;
  private final Buffer arguments;
  private final Tile[] tiles;
  private int chosen;
  private long triangles;

  Disc(Resources resources, Quality quality) {
    sectors = Math.round(SECTORS_AT_HIGH * quality.detail());
    double[] radii = DoubleStream.iterate(0, r -> r < RIM, r -> r + spacing(r)).toArray();
    float[] rings = rings(radii);
    IntBuffer all = IntBuffer.allocate(6 * (radii.length - 1) * sectors);
    List<Tile> made = new ArrayList<>();
    for (int ring = 0; ring < radii.length - 1; ring += TILE) {
      for (int sector = 0; sector < sectors; sector += TILE) {
        made.add(tile(rings, ring, Math.min(ring + TILE, radii.length - 1), sector, all));
      }
    }
    tiles = made.toArray(Tile[]::new);
    vertices = resources.buffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, rings);
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, all.array());
    arguments =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, tiles.length * Commands.INDEXED_COMMAND_BYTES);
  }

  /** Gives a pipeline the input of {@code sea.vert.glsl}. */
  static PipelineBuilder input(PipelineBuilder pipeline) {
    return pipeline.perVertex(3 * Float.BYTES).attribute(VK_FORMAT_R32G32B32_SFLOAT, 0);
  }

  /** Finds the tiles in view, if waves move the water by at most so many metres any way. */
  void choose(FrameState frame, float heave) {
    ByteBuffer out = arguments.data();
    float level = (float) -frame.data().camera.y();
    chosen = 0;
    triangles = 0;
    for (Tile tile : tiles) {
      if (frame
          .eye(0)
          .seesBox(
              tile.least.x() - heave,
              level - heave,
              tile.least.y() - heave,
              tile.most.x() + heave,
              level + heave,
              tile.most.y() + heave)) {
        out.putInt(tile.indices).putInt(1).putInt(tile.firstIndex).putInt(0).putInt(0);
        chosen++;
        triangles += tile.indices / 3;
      }
    }
  }

  /** Returns the triangles of the chosen tiles. */
  long triangles() {
    return triangles;
  }

  void draw(Commands commands) {
    commands.vertices(0, vertices);
    commands.indices(indices);
    commands.drawIndexedIndirect(arguments, 0, chosen);
  }

  /** Rings are as far apart as their vertices are, until there are no waves left to shape. */
  private double spacing(double radius) {
    return radius < LAST_WAVES ? Math.max(radius, EVEN_RINGS) * Math.TAU / sectors : radius;
  }

  private float[] rings(double[] radii) {
    var rings = new float[3 * radii.length * sectors];
    for (int sector = 0; sector < sectors; sector++) {
      double east = StrictMath.cos(Math.TAU * sector / sectors);
      double south = StrictMath.sin(Math.TAU * sector / sectors);
      for (int ring = 0; ring < radii.length; ring++) {
        int at = 3 * (ring * sectors + sector);
        rings[at] = (float) (radii[ring] * east);
        rings[at + 1] = (float) (radii[ring] * south);
        rings[at + 2] = (float) spacing(radii[ring]);
      }
    }
    return rings;
  }

  private Tile tile(float[] rings, int firstRing, int endRing, int firstSector, IntBuffer out) {
    int first = out.position();
    for (int ring = firstRing; ring < endRing; ring++) {
      for (int sector = firstSector; sector < Math.min(firstSector + TILE, sectors); sector++) {
        int inner = ring * sectors + sector;
        int next = ring * sectors + (sector + 1) % sectors;
        out.put(new int[] {inner, next, next + sectors, inner, next + sectors, inner + sectors});
      }
    }
    var least = new Vector2f(Float.POSITIVE_INFINITY);
    var most = new Vector2f(Float.NEGATIVE_INFINITY);
    for (int i = first; i < out.position(); i++) {
      var corner = new Vector2f(rings[3 * out.get(i)], rings[3 * out.get(i) + 1]);
      least.min(corner);
      most.max(corner);
    }
    return new Tile(first, out.position() - first, least, most);
  }
}
