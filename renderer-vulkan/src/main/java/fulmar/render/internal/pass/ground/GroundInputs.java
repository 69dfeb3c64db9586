package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.assets.mesh.Image;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.compress.BlockFormat;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The bindings and macros of {@code land.glsl}, which the terrain and the grass both read. */
public final class GroundInputs {
  private final GroundMaps maps;
  private final Sampler nearest;
  private final Texture uses;
  private final Texture fields;
  private final Texture crags;
  private final Texture details;
  private final List<Overlay> overlays;

  /** Uploads what the maps do not already hold. */
  public GroundInputs(PassSetup setup, GroundMaps maps, Landscape landscape) {
    this.maps = maps;
    nearest = setup.resources().sampler(Sampler.Kind.NEAREST);
    uses =
        maps.layerArray(
            2,
            new Layer[] {Layer.MOISTURE, Layer.CLEARED, Layer.OPENNESS, Layer.BUILT},
            new Layer[] {Layer.FLOW, Layer.SCREE, Layer.HEATH, Layer.FARMED});
    fields = maps.codes(Layer.CROP, Layer.ROWS, Layer.FIELD_EDGE);
    TextureSpec rock = TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, Crags.SIZE, Crags.SIZE).withMips();
    crags = maps.texture(rock, 4, new Crags()::write);
    details = details(setup.resources());
    overlays =
        List.of(
            new Pavements(setup, maps, landscape.terrain().pavements()),
            new RoadOverlay(setup, landscape.roads(), landscape.yards()));
  }

  /** The crags are not compressed like these: their slopes are seen magnified many times. */
  private static Texture details(Resources resources) {
    List<List<byte[]>> layers =
        Stream.of(Detail.values()).parallel().map(GroundInputs::levels).toList();
    TextureSpec spec = TextureSpec.of(BlockFormat.BC3.vulkan(), Detail.SIZE, Detail.SIZE);
    Texture texture = resources.texture(spec.withLayers(layers.size()).withMips());
    for (int level = 0; level < texture.spec().levels(); level++) {
      var blocks = ByteBuffer.allocate(layers.size() * layers.getFirst().get(level).length);
      for (List<byte[]> layer : layers) {
        blocks.put(layer.get(level));
      }
      texture.uploadLevel(level, blocks.flip());
    }
    return texture;
  }

  private static List<byte[]> levels(Detail detail) {
    Image image = detail.paint();
    var levels = new ArrayList<>(List.of(BlockFormat.BC3.encode(image)));
    while (image.width() > 1) {
      image = halved(image);
      levels.add(BlockFormat.BC3.encode(image));
    }
    return levels;
  }

  private static Image halved(Image image) {
    var half = new Image(image.width() / 2, image.height() / 2);
    for (int i = 0; i < half.rgba().length; i++) {
      int x = 2 * (i / 4 % half.width());
      int y = 2 * (i / 4 / half.width());
      int sum = 0;
      for (int corner = 0; corner < 4; corner++) {
        sum += image.get(x + corner % 2, y + corner / 2, i % 4);
      }
      half.rgba()[i] = (byte) Math.rint(sum / 4.0);
    }
    return half;
  }

  /** Returns the maps that it adds to. */
  public GroundMaps maps() {
    return maps;
  }

  /** Defines the macros, and starts the descriptor set that goes with them. */
  public Bindings.Builder offerTo(PipelineBuilder pipeline) {
    Bindings.Builder bindings =
        maps.bindings()
            .sampled(maps.heights(), nearest)
            .sampled(uses, maps.clamped())
            .sampled(fields, nearest)
            .sampled(crags, maps.repeating())
            .sampled(details, maps.repeating());
    overlays.forEach(overlay -> overlay.offer(bindings, pipeline));
    for (Detail detail : Detail.values()) {
      pipeline.define("DETAIL_" + detail, RoadShape.code(detail));
    }
    for (Crop crop : Crop.values()) {
      pipeline.define("CROP_" + crop, RoadShape.code(crop));
    }
    Shading.EVERYTHING
        .define(pipeline)
        .define("CELL", Terrain.CELL)
        .define("CROP_SHADES", Crop.SHADES)
        .define("EDGE_METRES", Layer.EDGE_METRES)
        .define("STEEP", Contents.STEEP)
        .define("DISTANT_PIXEL", Shading.DISTANT_PIXEL);
    return bindings;
  }
}
