package fulmar.render.internal.pass.sea;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;

import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import java.util.stream.DoubleStream;

/** The sea's mesh: rings around the camera, out to the horizon. */
final class Disc {
  private static final int SECTORS_AT_HIGH = 256;

  // Radii in metres: within which the rings come no closer together, of the last that waves move,
  // and of the rim, where haze has long since turned the sea into sky.
  private static final double EVEN_RINGS = 12;
  private static final double LAST_WAVES = 800;
  private static final double RIM = 4e6;

  private final int sectors;
  private final Buffer vertices;
  private final Buffer indices;
  private final int indexCount;

  Disc(Resources resources, Quality quality) {
    sectors = Math.round(SECTORS_AT_HIGH * quality.detail());
    double[] radii = DoubleStream.iterate(0, r -> r < RIM, r -> r + spacing(r)).toArray();
    int[] triangles = triangles(radii.length);
    indexCount = triangles.length;
    vertices = resources.buffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, rings(radii));
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, triangles);
  }

  /** Gives a pipeline the input of {@code sea.vert.glsl}. */
  static PipelineBuilder input(PipelineBuilder pipeline) {
    return pipeline.perVertex(3 * Float.BYTES).attribute(VK_FORMAT_R32G32B32_SFLOAT, 0);
  }

  void draw(Commands commands) {
    commands.vertices(0, vertices);
    commands.indices(indices);
    commands.drawIndexed(indexCount, 1, 0, 0, 0);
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

  private int[] triangles(int rings) {
    var triangles = new int[6 * (rings - 1) * sectors];
    for (int inner = 0; inner < (rings - 1) * sectors; inner++) {
      int next = inner - inner % sectors + (inner + 1) % sectors;
      int[] corners = {inner, next, next + sectors, inner, next + sectors, inner + sectors};
      System.arraycopy(corners, 0, triangles, 6 * inner, 6);
    }
    return triangles;
  }
}
