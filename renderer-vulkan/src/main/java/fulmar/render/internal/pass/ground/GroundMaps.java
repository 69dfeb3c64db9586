package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryUtil;

/** The textures of {@code ground.glsl}, which land and sea both read, and the heights. */
public final class GroundMaps {
  /** Where a level of the land starts to morph into the next, as a share of its range. */
  public static final float MORPH_START = PatchChoice.MORPH_START;

  /** How far the finest level reaches at high quality: metres for each row of the picture. */
  private static final float RANGE_PER_ROW = 1.5f;

  /** A picture with more rows than this gets no more triangles. */
  private static final int MOST_ROWS = 1440;

  /** Metres beyond any land. */
  private static final float EVERYWHERE = 1e9f;

  private final Resources resources;
  private final Terrain terrain;
  private final Texels texels;
  private final int side;
  private final Sampler clamped;
  private final Sampler repeating;
  private final Quality quality;
  private final Texture heights;
  private final Texture relief;
  private final Texture cover;
  private final Texture grain;
  private final Texture climate;

  /** Uploads a terrain's slopes and layers. */
  public GroundMaps(PassSetup setup, Terrain terrain) {
    this.terrain = terrain;
    resources = setup.resources();
    side = terrain.cells() + 1;
    texels = new Texels(terrain);
    clamped = setup.surfaceSampler(Sampler.Kind.CLAMP);
    repeating = setup.surfaceSampler(Sampler.Kind.REPEAT);
    quality = setup.quality();
    FloatBuffer samples = terrain.heightSamples();
    heights =
        resources.texture(
            TextureSpec.of(VK_FORMAT_R32_SFLOAT, side, side),
            Float.BYTES,
            (row, out) -> out.asFloatBuffer().put(0, samples, row * side, side));
    relief =
        resources.texture(
            square(VK_FORMAT_R16G16B16A16_SFLOAT, side),
            8,
            Texels.shared(2 * side, texels::relief));
    cover = layers(Layer.SNOW, Layer.CANOPY, Layer.ROCK, Layer.SAND);
    climate = layers(8, Layer.CHILL, Layer.SANDSTONE);
    grain = texture(square(VK_FORMAT_R8G8B8A8_UNORM, Grain.SIZE), 4, Grain::write);
  }

  /** Starts a descriptor set with the bindings of {@code ground.glsl} and {@code biome.glsl}. */
  public Bindings.Builder bindings() {
    return bindings(resources);
  }

  /** The same, for a set that is freed with other resources. */
  public Bindings.Builder bindings(Resources owner) {
    return owner
        .bindings()
        .sampled(relief, clamped)
        .sampled(cover, clamped)
        .sampled(grain, repeating)
        .sampled(climate, clamped);
  }

  /** Adds the terrain's heights to a descriptor set, to be fetched sample by sample. */
  public void addHeights(Bindings.Builder bindings) {
    bindings.sampled(heights, resources.sampler(Sampler.Kind.NEAREST));
  }

  /** Tells a shader where the land changes its level of detail, as {@link PatchChoice} has it. */
  public void defineLevels(PipelineBuilder pipeline) {
    pipeline
        .define(
            "LAND_RANGE",
            "max(min(frame.size.y, %s.0) * %s, %s)"
                .formatted(MOST_ROWS, RANGE_PER_ROW * quality.detail(), PatchChoice.LEAST_RANGE))
        .define("LAND_TOP", terrain.highest())
        .define("MORPH_START", PatchChoice.MORPH_START);
  }

  /**
   * Returns the metres that the finest level of the land reaches in a picture of so many rows. Each
   * further level doubles it.
   */
  public static float range(Quality quality, int rows) {
    return Math.max(
        Math.min(rows, MOST_ROWS) * (RANGE_PER_ROW * quality.detail()), PatchChoice.LEAST_RANGE);
  }

  /** Returns that for a frame. If it does not simplify, the finest level reaches everywhere. */
  public static float range(Quality quality, FrameState frame) {
    return frame.data().simplifies ? range(quality, frame.height()) : EVERYWHERE;
  }

  Texture heights() {
    return heights;
  }

  Terrain terrain() {
    return terrain;
  }

  Sampler repeating() {
    return repeating;
  }

  Texture relief() {
    return relief;
  }

  Sampler clamped() {
    return clamped;
  }

  /** Makes a texture with a layer in each channel, and zero in any that are left. */
  Texture layers(Layer... channels) {
    return layers(square(VK_FORMAT_R8G8B8A8_UNORM, side), channels);
  }

  /** The same without mip levels, for layers that are fetched sample by sample. */
  Texture codes(Layer... channels) {
    return layers(TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, side, side), channels);
  }

  private Texture layers(TextureSpec spec, Layer... channels) {
    return resources.texture(spec, 4, Texels.shared(side, () -> texels.layers(channels)));
  }

  /** The same with a texel for so many cells, for layers that have no fine detail. */
  Texture layers(int cellsPerTexel, Layer... channels) {
    int size = Math.max(side / cellsPerTexel, 1);
    return resources.texture(
        square(VK_FORMAT_R8G8B8A8_UNORM, size),
        4,
        Texels.shared(size, () -> texels.layers(size, channels)));
  }

  /** The same as an array texture. */
  Texture layerArray(int cellsPerTexel, Layer[]... slices) {
    int size = Math.max(side / cellsPerTexel, 1);
    List<Texture.Rows> rows =
        Stream.of(slices)
            .map(each -> Texels.shared(size, () -> texels.layers(size, each)))
            .toList();
    return resources.texture(
        square(VK_FORMAT_R8G8B8A8_UNORM, size).withLayers(slices.length),
        4,
        (row, out) -> rows.get(row / size).write(row % size, out));
  }

  Texture texture(TextureSpec spec, int bytesPerTexel, Consumer<ByteBuffer> fill) {
    ByteBuffer texels = MemoryUtil.memCalloc(spec.width() * spec.height() * bytesPerTexel);
    try {
      fill.accept(texels);
      return resources.texture(spec, texels.rewind());
    } finally {
      MemoryUtil.memFree(texels.rewind());
    }
  }

  private static TextureSpec square(int format, int size) {
    return TextureSpec.of(format, size, size).withMips();
  }
}
