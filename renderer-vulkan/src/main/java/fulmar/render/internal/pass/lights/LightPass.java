package fulmar.render.internal.pass.lights;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;

import fulmar.assets.airports.Lamp;
import fulmar.assets.mesh.Color;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.nio.FloatBuffer;
import java.util.List;

/** Draws all the airports' lamps as sprites, in one draw. */
public final class LightPass implements Pass {
  private static final int FLOATS = 16;

  /**
   * How a kind of lamp looks.
   *
   * @param carry the metres from which it begins to dim
   * @param byDay the share of its strength that shows in sunlight
   * @param radius of its lens, in metres
   * @param beamed whether it shines only towards an aircraft on its heading
   */
  private record Look(Color colour, float carry, float byDay, float radius, boolean beamed) {}

  private static final Color WHITE = new Color(1, 0.86f, 0.62f);
  private static final Color GREEN = new Color(0.02f, 0.8f, 0.16f);
  private static final Color RED = new Color(0.9f, 0.012f, 0.006f);
  private static final Color BLUE = new Color(0.02f, 0.1f, 1);
  private static final Color AMBER = new Color(1, 0.36f, 0.02f);
  private static final Color SODIUM = new Color(1, 0.58f, 0.2f);

  private final int count;
  private final Buffer lamps;
  private final Pipeline pipeline;

  /** Uploads them. */
  public LightPass(PassSetup setup, Landscape landscape) {
    List<Lamp> all =
        landscape.airports().values().stream()
            .flatMap(airport -> Lamp.at(airport, landscape.terrain()).stream())
            .toList();
    count = all.size();
    // Vulkan does not allow a buffer to be empty.
    var data = FloatBuffer.allocate(Math.max(count, 1) * FLOATS);
    all.forEach(lamp -> write(lamp, data));
    lamps = setup.resources().buffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, data.array());
    PipelineBuilder builder =
        setup
            .scenePipeline(LightPass.class, "lamp.vert.glsl", "lamp.frag.glsl")
            .strips()
            .twoSided()
            .depth(true, false)
            .blend(Blend.PREMULTIPLIED)
            .perInstance(FLOATS * Float.BYTES);
    for (int first = 0; first < FLOATS; first += 4) {
      builder.attribute(VK_FORMAT_R32G32B32A32_SFLOAT, first * Float.BYTES);
    }
    pipeline = builder.build();
  }

  private static Look look(Lamp.Kind kind) {
    return switch (kind) {
      case RUNWAY_EDGE -> new Look(WHITE, 700, 0.05f, 0.13f, false);
      case RUNWAY_CENTRELINE -> new Look(WHITE, 250, 0.02f, 0.08f, false);
      case THRESHOLD -> new Look(GREEN, 700, 0.12f, 0.13f, true);
      case RUNWAY_END -> new Look(RED, 900, 0.1f, 0.13f, true);
      case APPROACH -> new Look(WHITE, 450, 0.12f, 0.14f, true);
      case PAPI -> new Look(RED, 3500, 1, 0.16f, true);
      case TAXIWAY_EDGE -> new Look(BLUE, 380, 0.03f, 0.11f, false);
      case TAXIWAY_CENTRELINE -> new Look(GREEN, 120, 0.01f, 0.07f, false);
      case FLOOD -> new Look(SODIUM, 2500, 0, 0.55f, false);
      case BUOY -> new Look(AMBER, 1500, 0.35f, 0.16f, false);
      case DECK_EDGE -> new Look(AMBER, 400, 0.03f, 0.1f, false);
    };
  }

  private static void write(Lamp lamp, FloatBuffer out) {
    Look look = look(lamp.kind());
    double wholeX = Math.floor(lamp.x());
    double wholeZ = Math.floor(lamp.z());
    out.put((float) wholeX).put((float) wholeZ);
    out.put((float) (lamp.x() - wholeX)).put((float) (lamp.z() - wholeZ));
    float beam = look.beamed ? 1 : 0;
    out.put(beam * (float) -Math.sin(lamp.heading())).put(beam * (float) Math.cos(lamp.heading()));
    out.put((float) Math.tan(lamp.angle())).put((float) lamp.y());
    out.put(look.colour.red()).put(look.colour.green()).put(look.colour.blue()).put(0);
    out.put(look.carry).put(look.byDay).put(look.radius).put(0);
  }

  @Override
  public String name() {
    return "lights";
  }

  @Override
  public void drawTransparent(FrameState frame, Commands commands) {
    if (count > 0) {
      commands.bind(pipeline);
      commands.vertices(0, lamps);
      commands.draw(4, count, 0, 0);
    }
  }
}
