package fulmar.render.internal.pass.grass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.ground.GroundInputs;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3dc;

/**
 * Draws grass, crops, flowers and pebbles close to the eye. Each frame a compute shader asks the
 * land what grows in the squares of four grids that are fixed to the world, each twice as coarse
 * and reaching twice as far as the last. One indirect draw then makes each answer a tuft.
 */
public final class GrassPass implements Pass {
  private static final int GRIDS = 4;

  /** The side of the finest grid's squares in metres. It divides the terrain's cells. */
  private static final float SQUARE = 0.125f;

  /** How far the coarsest grid reaches at high quality, in a picture of {@link #FULL_ROWS}. */
  private static final float REACH = 64;

  private static final int FULL_ROWS = 1440;

  /** A small picture's grass reaches at least this share of the way. */
  private static final float LEAST_SHARE = 0.6f;

  /** Beside a slope, the ground is nearer than it is straight below. */
  private static final float SLOPE_ALLOWANCE = 1.5f;

  private static final int BLADES = 8;

  /** A blade is a ribbon with this many pairs of vertices. */
  private static final int JOINTS = 4;

  private static final int INDICES = BLADES * (JOINTS - 1) * 6;
  private static final int TUFT_VECTORS = 6;
  private static final int VECTOR_BYTES = 4 * Float.BYTES;
  private static final int GROUP = 8;

  private final Terrain terrain;
  private final float fullReach;
  private final Buffer indices;
  private final Buffer tufts;
  private final Buffer emptyDraw;
  private final Buffer draw;
  private final Buffer drawn;
  private final Pipeline sow;
  private final Pipeline blades;
  private boolean visible;
  private boolean rehearsing;

  /** Creates the pass. */
  public GrassPass(PassSetup setup, GroundInputs ground, Landscape landscape) {
    Resources resources = setup.resources();
    terrain = landscape.terrain();
    fullReach = REACH * (float) Math.sqrt(setup.quality().detail());
    int side = GROUP * groups(fullReach);
    int[] corners = {0, 1, 2, 2, 1, 3};
    var ribbons = new int[INDICES];
    Arrays.setAll(ribbons, i -> 2 * (i / 6 + i / 6 / (JOINTS - 1)) + corners[i % 6]);
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, ribbons);
    tufts =
        resources.buffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
            (long) GRIDS * side * side * TUFT_VECTORS * VECTOR_BYTES);
    emptyDraw = resources.buffer(0, new int[] {INDICES, 0, 0, 0, 0});
    draw =
        resources.buffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT,
            Commands.INDEXED_COMMAND_BYTES);
    drawn = resources.readbackBuffer(Commands.INDEXED_COMMAND_BYTES);

    PipelineBuilder sowing = setup.computePipeline(GrassPass.class, "sow.comp.glsl");
    Bindings.Builder bindings = ground.offerTo(sowing);
    sowing.define("GRASS_BINDING", bindings.next()).define("GROUP", GROUP);
    sowing.define("SQUARE", SQUARE).define("GRIDS", GRIDS).define("FLOOR_TILE", Floors.TILE);
    Buffer floors =
        resources.buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, new Floors(landscape).words());
    sow = sowing.bindings(bindings.storage(floors).storage(tufts).storage(draw).build()).build();
    blades = bladePipeline(setup);
  }

  private static Pipeline bladePipeline(PassSetup setup) {
    PipelineBuilder pipeline =
        setup
            .scenePipeline(GrassPass.class, "blade.vert.glsl", "blade.frag.glsl")
            .define("BLADES", BLADES)
            .define("JOINTS", JOINTS)
            .define("SHADOW_TAPS", 1)
            .twoSided()
            .perInstance(TUFT_VECTORS * VECTOR_BYTES);
    for (int vector = 0; vector < TUFT_VECTORS; vector++) {
      pipeline.attribute(VK_FORMAT_R32G32B32A32_SFLOAT, vector * VECTOR_BYTES);
    }
    return (setup.samples() > 1 ? pipeline.alphaToCoverage() : pipeline).build();
  }

  /** Returns the work groups along each grid's side. */
  private static int groups(float reach) {
    return Math.ceilDiv(2 * ((int) (reach / (SQUARE * (1 << (GRIDS - 1)))) + 2), GROUP);
  }

  @Override
  public String name() {
    return "grass";
  }

  @Override
  public boolean warmUp(FrameState frame, Commands commands) {
    rehearsing = true;
    return false;
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    Vector3dc camera = frame.data().camera;
    float share = (float) Math.sqrt((double) frame.height() / FULL_ROWS);
    float reach = fullReach * Math.clamp(share, LEAST_SHARE, 1);
    double clearance = camera.y() - terrain.height(camera.x(), camera.z());
    int grids = 0;
    while (grids < GRIDS && (rehearsing || clearance < SLOPE_ALLOWANCE * reach / (1 << grids))) {
      grids++;
    }
    visible = grids > 0;
    if (visible) {
      commands.copy(emptyDraw, draw);
      commands.use(draw, Use.COMPUTE_WRITE);
      commands.use(tufts, Use.COMPUTE_WRITE);
      commands.bind(sow);
      push(camera, reach, commands);
      commands.dispatch(groups(reach), groups(reach), grids);
      commands.copy(draw, drawn);
      commands.use(draw, Use.DRAW_INPUT);
      commands.use(tufts, Use.DRAW_INPUT);
    } else {
      commands.copy(emptyDraw, drawn);
    }
  }

  /** The camera's place is given in whole squares and a rest, so that no tuft ever moves. */
  private void push(Vector3dc camera, float reach, Commands commands) {
    double east = (camera.x() - terrain.originX()) / SQUARE;
    double south = (camera.z() - terrain.originZ()) / SQUARE;
    ByteBuffer out =
        commands.constants().putInt((int) Math.floor(east)).putInt((int) Math.floor(south));
    out.putFloat((float) (east - Math.floor(east))).putFloat((float) (south - Math.floor(south)));
    commands.push(out.putFloat(reach));
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    if (visible) {
      commands.bind(blades);
      commands.indices(indices);
      commands.vertices(0, tufts);
      commands.drawIndexedIndirect(draw, 0, 1);
      if (rehearsing) {
        // Some drivers compile at the first triangle, which must not be left until play.
        commands.drawIndexed(3, 1, 0, 0, 0);
      }
    }
    rehearsing = false;
  }

  @Override
  public void count(Tally tally) {
    tally.addTriangles((long) drawn.data().getInt(Integer.BYTES) * INDICES / 3);
  }
}
