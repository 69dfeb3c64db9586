package fulmar.render.internal.pass.forest;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.BakeKeys;
import fulmar.assets.plants.internal.Baked;
import fulmar.assets.plants.internal.Baked.Variant;
import fulmar.assets.plants.internal.Grown;
import fulmar.assets.plants.internal.Impostor;
import fulmar.render.frame.Quality;
import fulmar.render.internal.compress.BlockFormat;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.DiskCache;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;
import org.lwjgl.system.MemoryUtil;

/** Every variant of every species on the GPU, indexed by the model number that trees carry. */
final class TreeModels {

  private static final int MODEL_FLOATS = 12;

  /** Room on disk for the base game's species at every quality, and a mod's besides. */
  private static final long MOST_CACHED_BYTES = 384L << 20;

  /** The eye judges a tree by its trunk and its tip, so it counts as this much taller. */
  private static final float TRUNK_WEIGHT = 1.25f;

  /** The quads in each mesh. Smaller ones are padded with empty quads, so one draw serves all. */
  final int quads;

  final Buffer bounds;
  final Buffer vertices;
  final Buffer windows;
  final Texture textures;
  final Texture impostorColours;
  final Texture impostorSurfaces;

  private final int count;
  private final int viewTexels;

  /** Reads the species from the disk cache, or grows and bakes them, on every core. */
  TreeModels(Resources resources, List<Species> species, Quality quality) {
    count = species.size() * Species.VARIANTS;
    viewTexels = viewTexels(quality);
    DiskCache disk = resources.device().diskCache();
    var keys = new BakeKeys(BlockFormat.class);
    List<Baked> baked = species.parallelStream().map(kind -> fetch(kind, keys, disk)).toList();
    List<Variant> models = baked.stream().flatMap(kind -> kind.variants().stream()).toList();

    quads = models.stream().mapToInt(Variant::quadCount).max().orElseThrow();
    int storage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    bounds = resources.buffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, bounds(species, models));
    vertices = resources.buffer(storage, table(models, Variant::vertices));
    windows = resources.buffer(storage, table(models, Variant::windows));
    textures = array(resources, BlockFormat.BC3_SRGB, baked, Baked.Sheet.TEXTURES);
    impostorColours = array(resources, BlockFormat.BC3_SRGB, baked, Baked.Sheet.COLOURS);
    impostorSurfaces = array(resources, BlockFormat.BC3, baked, Baked.Sheet.SURFACES);
  }

  /** Gives a pipeline the sizes that {@code tree.glsl} and its users need. */
  PipelineBuilder define(PipelineBuilder pipeline) {
    return pipeline
        .define("MODELS", count)
        .define("VARIANTS", Species.VARIANTS)
        .define("LAYERS", Grown.LAYERS)
        .define("MESH_QUADS", quads)
        .define("IMPOSTOR_VIEWS", Impostor.VIEWS)
        .define("LOWEST_SLOPE", Impostor.LOWEST_SLOPE)
        .define("FLATNESS", Impostor.FLATNESS)
        .define("VIEW_TEXELS", viewTexels)
        .define("BATCH", TreeCuller.BATCH);
  }

  private static int viewTexels(Quality quality) {
    return switch (quality) {
      case LOW -> 48;
      case MEDIUM -> 64;
      case HIGH -> 80;
      case ULTRA -> 128;
    };
  }

  private Baked fetch(Species species, BakeKeys keys, DiskCache disk) {
    String name = keys.name(species, viewTexels);
    byte[] bytes = disk.read(name);
    if (bytes.length == 0) {
      bytes = Baked.bake(species, viewTexels, BlockFormat.BC3::encode);
      disk.write(name, bytes);
      disk.trim(BakeKeys.PREFIX, MOST_CACHED_BYTES);
    }
    return new Baked(bytes);
  }

  /** Lays out {@code Model} of {@code tree.glsl} for each. */
  private static float[] bounds(List<Species> species, List<Variant> models) {
    FloatBuffer out = FloatBuffer.allocate(MODEL_FLOATS * models.size());
    for (int i = 0; i < models.size(); i++) {
      Species kind = species.get(i / Species.VARIANTS);
      Species.Shape shape = kind.shape();
      float slenderness = (shape.height() - shape.crownBase()) / (2 * shape.crownRadius());
      out.put(models.get(i).bounds().duplicate());
      out.put(kind.kind().living() ? 1 : 0);
      out.put(kind.kind() == Species.Kind.TREE ? 0 : 1);
      out.put(Math.max(1, slenderness));
      out.put(Math.max(1, TRUNK_WEIGHT * shape.height() / (2 * shape.crownRadius())));
      out.put(give(shape.form())).put(kind.foliage().leaf().green()).put(0).put(0);
    }
    return out.array();
  }

  /** Returns how readily a form bends in the wind. */
  private static float give(Species.Form form) {
    return switch (form) {
      case PALM -> 1.4f;
      case COLUMN, BUSH -> 0.85f;
      case SPIRE, PINE -> 0.7f;
      case DOME, UMBRELLA -> 0.6f;
      case HEDGE -> 0.4f;
      case BOULDER, OUTCROP, LOG, BALE -> 0;
    };
  }

  /** Lays out a row for each model, all as long as the longest. */
  private static float[] table(List<Variant> models, Function<Variant, FloatBuffer> part) {
    List<FloatBuffer> rows = models.stream().map(part).toList();
    int stride = rows.stream().mapToInt(FloatBuffer::capacity).max().orElseThrow();
    var floats = new float[rows.size() * stride];
    for (int i = 0; i < rows.size(); i++) {
      rows.get(i).get(0, floats, i * stride, rows.get(i).capacity());
    }
    return floats;
  }

  private Texture array(
      Resources resources, BlockFormat format, List<Baked> species, Baked.Sheet sheet) {
    int size = sheet.size(viewTexels);
    var spec =
        TextureSpec.of(format.vulkan(), size, size).withLayers(species.size() * sheet.layers);
    Texture texture = resources.texture(spec.withMips(sheet.levels));
    ByteBuffer blocks =
        MemoryUtil.memAlloc(species.size() * species.getFirst().level(sheet, 0).remaining());
    try {
      for (int level = 0; level < sheet.levels; level++) {
        blocks.clear();
        for (Baked kind : species) {
          blocks.put(kind.level(sheet, level));
        }
        texture.uploadLevel(level, blocks.flip());
      }
    } finally {
      MemoryUtil.memFree(blocks.clear());
    }
    return texture;
  }
}
