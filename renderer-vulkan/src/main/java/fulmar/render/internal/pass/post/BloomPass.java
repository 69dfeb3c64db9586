package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the scene's glare, by halving it again and again and adding the halves back up (Jimenez
 * 2014). Each octave of width holds the same energy, which is near the inverse square law of glare
 * in the eye. Octaves are measured against the picture, so it looks the same at any size.
 */
public final class BloomPass {
  /** The octaves that glow, by the rows of their levels. Each end fades in over one octave. */
  private static final double FINEST_ROWS = 720;

  private static final double COARSEST_ROWS = 6;
  private static final double OCTAVES = log2(FINEST_ROWS / COARSEST_ROWS) - 1;

  /** The most glare, over the usual, at which no pixel gives up more light than it has. */
  private static final float STRONGEST = 3.3f;

  private record Level(Texture texture, Target fresh, Target added, Bindings read, float weight) {}

  private final Sampler linear;
  private final Pipeline gather;
  private final Pipeline halve;
  private final Pipeline spread;
  private @Nullable Bindings scene;

  /** From half the scene's size downwards. The first is a plain average, and is not shown. */
  private Level[] levels = {};

  private float totalWeight;

  /** Compiles the pipelines. */
  public BloomPass(PassSetup setup) {
    Resources resources = setup.resources();
    linear = resources.sampler(Sampler.Kind.TABLE);
    Texture any = resources.texture(TextureSpec.of(PassSetup.COLOUR_FORMAT, 1, 1));
    Bindings layout = resources.bindings().sampled(any, linear).build();
    gather = pipeline(setup, "bloom_gather.frag.glsl", layout).build();
    halve = pipeline(setup, "bloom_halve.frag.glsl", layout).build();
    spread = pipeline(setup, "bloom_spread.frag.glsl", layout).blend(Blend.PREMULTIPLIED).build();
  }

  private static PipelineBuilder pipeline(PassSetup setup, String shader, Bindings layout) {
    return setup
        .pipeline(BloomPass.class, "fullscreen.vert.glsl", shader)
        .targets(1, VK_FORMAT_UNDEFINED, PassSetup.COLOUR_FORMAT)
        .bindings(layout);
  }

  /** Makes the levels for a resolved scene. The GPU must be idle. */
  public void resize(Resources canvases, Texture light) {
    scene = canvases.bindings().sampled(light, linear).build();
    List<Level> made = new ArrayList<>();
    TextureSpec size = light.spec();
    totalWeight = 0;
    for (double rows = size.height() / 2.0; rows > COARSEST_ROWS || made.size() < 3; rows /= 2) {
      size = TextureSpec.of(size.format(), (size.width() + 1) / 2, (size.height() + 1) / 2);
      Texture texture = canvases.texture(size.asTarget(1));
      float weight = made.isEmpty() ? 0 : weight(rows);
      totalWeight += weight;
      made.add(
          new Level(
              texture,
              new Target(0, null, texture),
              new Target(0, null, texture).continuing(),
              canvases.bindings().sampled(texture, linear).build(),
              weight));
    }
    levels = made.toArray(Level[]::new);
  }

  private static float weight(double rows) {
    return (float) Math.clamp(Math.min(log2(FINEST_ROWS / rows), log2(rows / COARSEST_ROWS)), 0, 1);
  }

  private static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }

  /**
   * Returns the spread glare, at a quarter of the scene's size. It holds all the glare's energy.
   */
  public Texture glow() {
    return levels[1].texture;
  }

  /**
   * Draws the glow, and leaves it ready to sample.
   *
   * @param strength 1 for the usual bloom
   * @return the share of each pixel's glare that the glow should replace; if 0, it is undefined
   */
  public float draw(float strength, Commands commands) {
    if (!(strength > 0) || totalWeight == 0) {
      commands.use(glow(), Use.SHADER_READ);
      return 0;
    }
    draw(gather, Objects.requireNonNull(scene), levels[0], false, 0, 0, commands);
    for (int i = 1; i < levels.length; i++) {
      draw(halve, levels[i - 1].read, levels[i], false, 0, 0, commands);
    }
    for (int i = levels.length - 1; i > 1; i--) {
      // The last level is weighted as it is read, and each other as it is added to.
      float read = i == levels.length - 1 ? levels[i].weight / totalWeight : 1;
      float kept = levels[i - 1].weight / totalWeight;
      draw(spread, levels[i].read, levels[i - 1], true, read, kept, commands);
    }
    // Octaves finer than a small picture's pixels stay where they are.
    return Math.min(strength, STRONGEST) * (float) Math.min(1, totalWeight / OCTAVES);
  }

  private static void draw(
      Pipeline pipeline,
      Bindings from,
      Level to,
      boolean add,
      float read,
      float kept,
      Commands commands) {
    commands.begin(add ? to.added : to.fresh);
    commands.bind(pipeline, from);
    if (add) {
      commands.push(commands.constants().putFloat(read).putFloat(kept));
    }
    commands.draw(3, 1, 0, 0);
    commands.end();
    commands.use(to.texture, Use.SHADER_READ);
  }
}
