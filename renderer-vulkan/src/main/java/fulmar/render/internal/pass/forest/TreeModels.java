package fulmar.render.internal.pass.forest;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;

import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.Grown;
import fulmar.assets.plants.internal.Impostor;
import fulmar.assets.plants.internal.TreeMesh;
import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Every variant of every species on the GPU, indexed by the model number that trees carry. */
final class TreeModels {
  private static final int VEC4_BYTES = 16;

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

  /** Grows and bakes the species, on every core. */
  TreeModels(Resources resources, List<Species> species, Quality quality) {
    count = species.size() * Species.VARIANTS;
    viewTexels = viewTexels(quality);
    List<Grown> grown = species.parallelStream().map(Grown::new).toList();
    List<TreeMesh> meshes =
        IntStream.range(0, count)
            .mapToObj(i -> grown.get(i / Species.VARIANTS).mesh(i % Species.VARIANTS))
            .toList();
    List<Impostor> impostors =
        IntStream.range(0, count)
            .parallel()
            .mapToObj(i -> grown.get(i / Species.VARIANTS).bake(i % Species.VARIANTS, viewTexels))
            .toList();
    List<List<Image>> layers =
        grown.stream()
            .flatMap(kind -> IntStream.range(0, Grown.LAYERS).mapToObj(kind::texture))
            .toList();

    quads = meshes.stream().mapToInt(TreeMesh::quadCount).max().orElseThrow();
    bounds = bounds(resources, meshes);
    vertices = vertices(resources, meshes, quads);
    windows = windows(resources, impostors);
    textures = array(resources, VK_FORMAT_R8G8B8A8_SRGB, layers, Function.identity());
    impostorColours = array(resources, VK_FORMAT_R8G8B8A8_SRGB, impostors, Impostor::colours);
    impostorSurfaces = array(resources, VK_FORMAT_R8G8B8A8_SNORM, impostors, Impostor::surfaces);
  }

  /** Gives a pipeline the sizes that {@code tree.glsl} and its users need. */
  PipelineBuilder define(PipelineBuilder pipeline) {
    return pipeline
        .define("MODELS", count)
        .define("VARIANTS", Species.VARIANTS)
        .define("LAYERS", Grown.LAYERS)
        .define("MESH_QUADS", quads)
        .define("IMPOSTOR_VIEWS", Impostor.VIEWS)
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

  private static Buffer bounds(Resources resources, List<TreeMesh> meshes) {
    return resources.buffer(
        VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT,
        meshes.size() * VEC4_BYTES,
        bytes -> {
          for (TreeMesh mesh : meshes) {
            bytes.putFloat(mesh.pivot().x()).putFloat(mesh.pivot().y());
            bytes.putFloat(mesh.radius()).putFloat(mesh.top());
          }
        });
  }

  private static Buffer vertices(Resources resources, List<TreeMesh> meshes, int quads) {
    int stride = quads * 4 * TreeMesh.VERTEX_FLOATS;
    var floats = new float[meshes.size() * stride];
    for (int i = 0; i < meshes.size(); i++) {
      var source = meshes.get(i).vertices();
      source.get(floats, i * stride, source.remaining());
    }
    return resources.buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, floats);
  }

  private static Buffer windows(Resources resources, List<Impostor> impostors) {
    var all = impostors.stream().flatMap(impostor -> impostor.windows().stream()).toList();
    return resources.buffer(
        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
        all.size() * VEC4_BYTES,
        bytes -> {
          for (var window : all) {
            bytes.putFloat(window.left()).putFloat(window.top());
            bytes.putFloat(window.width()).putFloat(window.height());
          }
        });
  }

  private static <T> Texture array(
      Resources resources, int format, List<T> layers, Function<T, List<Image>> mips) {
    List<Image> first = mips.apply(layers.getFirst());
    int size = first.getFirst().width();
    var spec = TextureSpec.of(format, size, size).withLayers(layers.size()).withMips(first.size());
    Texture texture = resources.texture(spec);
    for (int level = 0; level < first.size(); level++) {
      var texels = ByteBuffer.allocate(first.get(level).rgba().length * layers.size());
      for (T layer : layers) {
        texels.put(mips.apply(layer).get(level).rgba());
      }
      texture.uploadLevel(level, texels.flip());
    }
    return texture;
  }
}
