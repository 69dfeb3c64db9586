package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;

/** Draws the sea as one disc around the camera. It must follow the terrain, over which it thins. */
public final class SeaPass implements Pass {
  private static final int SECTORS_AT_HIGH = 128;
  private static final int WAVE_BYTES = 8 * Float.BYTES;

  // Radii in metres: of the first ring, of the last that waves move, and of the rim, where haze has
  // long since turned the sea into sky.
  private static final double FIRST_RING = 1.5;
  private static final double LAST_WAVES = 500;
  private static final double RIM = 4e6;

  private final Waves waves;
  private final Buffer waveData;
  private final Buffer vertices;
  private final Buffer indices;
  private final int indexCount;
  private final Pipeline pipeline;

  /** Creates the pass for a sea over the bed that the maps show. */
  public SeaPass(PassSetup setup, GroundMaps maps, Waves waves) {
    this.waves = waves;
    Resources resources = setup.resources();
    int sectors = Math.round(SECTORS_AT_HIGH * setup.quality().detail());
    double[] radii = radii(sectors);
    int[] triangles = triangles(radii.length, sectors);
    indexCount = triangles.length;
    vertices = resources.buffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, rings(radii, sectors));
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, triangles);
    waveData =
        resources.perFrameBuffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Waves.COUNT * WAVE_BYTES);
    pipeline =
        setup
            .scenePipeline(SeaPass.class, "sea.vert.glsl", "sea.frag.glsl")
            .bindings(maps.bindings().uniform(waveData).build())
            .define("WAVE_COUNT", Waves.COUNT)
            .define("CHOP", Waves.CHOP)
            .define("SEA_FLOOR", Terrain.SEA_FLOOR)
            .perVertex(3 * Float.BYTES)
            .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
            .blend(Blend.ALPHA)
            .build();
  }

  /** Rings are as far apart as their vertices are, until there are no waves left to shape. */
  private static double[] radii(int sectors) {
    double growth = 1 + Math.TAU / sectors;
    return DoubleStream.concat(
            DoubleStream.of(0),
            DoubleStream.iterate(FIRST_RING, r -> r < RIM, r -> r * (r < LAST_WAVES ? growth : 2)))
        .toArray();
  }

  private static float[] rings(double[] radii, int sectors) {
    var vertices = new float[3 * radii.length * sectors];
    int at = 0;
    for (double radius : radii) {
      for (int sector = 0; sector < sectors; sector++) {
        vertices[at++] = (float) (radius * StrictMath.cos(Math.TAU * sector / sectors));
        vertices[at++] = (float) (radius * StrictMath.sin(Math.TAU * sector / sectors));
        vertices[at++] = (float) (radius == 0 ? FIRST_RING : radius * Math.TAU / sectors);
      }
    }
    return vertices;
  }

  private static int[] triangles(int rings, int sectors) {
    var indices = new int[6 * (rings - 1) * sectors];
    for (int inner = 0; inner < (rings - 1) * sectors; inner++) {
      int next = inner - inner % sectors + (inner + 1) % sectors;
      int[] corners = {inner, next, next + sectors, inner, next + sectors, inner + sectors};
      System.arraycopy(corners, 0, indices, 6 * inner, 6);
    }
    return indices;
  }

  @Override
  public String name() {
    return "sea";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    Vector3dc camera = frame.data().camera;
    ByteBuffer out = waveData.data();
    for (int i = 0; i < Waves.COUNT; i++) {
      out.position(i * WAVE_BYTES);
      out.putFloat((float) waves.directionX(i)).putFloat((float) waves.directionZ(i));
      out.putFloat((float) waves.wavenumber(i)).putFloat((float) waves.amplitude(i));
      out.putFloat((float) waves.phase(i, camera.x(), camera.z(), frame.data().seconds));
    }
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    commands.bind(pipeline);
    commands.vertices(0, vertices);
    commands.indices(indices);
    commands.drawIndexed(indexCount, 1, 0, 0, 0);
  }
}
