package fulmar.render.internal.pass.sea;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.LampInputs;
import fulmar.render.internal.pass.PassSetup;
import java.util.stream.IntStream;

/** Draws lamps into the mirror. The scene that it copies does not hold their sprites yet. */
final class Streaks {
  private final LampInputs lamps;
  private final Buffer quads;
  private final Pipeline pipeline;

  /** Finishes a pipeline that has the mirror's targets and inputs. */
  Streaks(PassSetup setup, PipelineBuilder started) {
    lamps = setup.shared().lamps();
    int[] corners = {0, 1, 2, 2, 1, 3};
    int[] indices =
        IntStream.range(0, 6 * lamps.mostSprites()).map(i -> i / 6 * 4 + corners[i % 6]).toArray();
    quads = setup.resources().buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, indices);
    pipeline = started.twoSided().blend(Blend.ADD).build();
  }

  /** Tells whether any lamp is bright enough against the daylight to show on the water. */
  boolean shown() {
    return lamps.dusk().progress() > 0 && lamps.sprites() > 0;
  }

  void draw(Bindings inputs, Commands commands) {
    commands.bind(pipeline);
    commands.bind(inputs);
    commands.indices(quads);
    commands.drawIndexed(6 * lamps.sprites(), 1, 0, 0, 0);
  }
}
