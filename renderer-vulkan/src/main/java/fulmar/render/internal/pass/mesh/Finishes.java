package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** Every part's material and decals, laid out as {@code finish.glsl} reads them. */
final class Finishes {
  private static final int PART_BYTES = 48;
  private static final int DECAL_BYTES = 80;
  private static final int EDGE_BYTES = 16;

  final Buffer parts;
  final Buffer decals;
  final Buffer edges;

  /** What {@code grain.glsl} takes for a surface that the weather has not touched. */
  private static final int SPOTLESS = -1;

  Finishes(Resources resources, Cast cast, ModelStore store) {
    List<Model> models = cast.models();
    List<Part> allParts = models.stream().flatMap(model -> model.parts().stream()).toList();
    List<Decal> allDecals = allParts.stream().flatMap(part -> part.decals().stream()).toList();
    List<Edge> allEdges = allDecals.stream().flatMap(decal -> decal.edges().stream()).toList();
    parts = storage(resources, allParts.size() * PART_BYTES, out -> writeParts(cast, store, out));
    decals = storage(resources, allDecals.size() * DECAL_BYTES, out -> writeDecals(allDecals, out));
    edges = storage(resources, allEdges.size() * EDGE_BYTES, out -> writeEdges(allEdges, out));
  }

  private static Buffer storage(Resources resources, int bytes, Consumer<ByteBuffer> fill) {
    return resources.buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, bytes, fill);
  }

  private static void writeParts(Cast cast, ModelStore store, ByteBuffer out) {
    int first = 0;
    for (int model = 0; model < store.size(); model++) {
      ModelStore.Entry entry = store.get(model);
      for (int i = 0; i < entry.model().parts().size(); i++) {
        Part part = entry.model().parts().get(i);
        boolean weathered = model >= cast.firstPropModel() && part.material().emission() == 0;
        write(part.material(), out);
        out.putInt(first).putInt(first + part.decals().size());
        out.putInt(weathered ? code(part.material().grain()) : SPOTLESS);
        out.putInt(entry.rigging().poseOf(i));
        first += part.decals().size();
      }
    }
  }

  private static int code(Material.Grain grain) {
    return switch (grain) {
      case PLAIN -> 0;
      case MASONRY -> 1;
      case TILES -> 2;
      case BOARDS -> 3;
      case ROCK -> 4;
      case RUST -> 5;
    };
  }

  private static void writeDecals(List<Decal> decals, ByteBuffer out) {
    int first = 0;
    for (Decal decal : decals) {
      write(decal.material(), out);
      writeBounds(decal, out);
      out.putInt(first).putInt(first + decal.edges().size());
      out.putInt(code(decal.view())).putInt(decal.filled() ? 1 : 0);
      out.putFloat(decal.spread()).putInt(0).putLong(0);
      first += decal.edges().size();
    }
  }

  private static int code(Decal.View view) {
    return switch (view) {
      case SIDES -> 0;
      case LEFT -> 1;
      case RIGHT -> 2;
      case PLAN -> 3;
      case ABOVE -> 4;
      case BEHIND -> 5;
    };
  }

  private static void writeBounds(Decal decal, ByteBuffer out) {
    float left = Float.POSITIVE_INFINITY;
    float low = Float.POSITIVE_INFINITY;
    float right = Float.NEGATIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (Edge edge : decal.edges()) {
      left = Math.min(left, Math.min(edge.fromU(), edge.toU()));
      low = Math.min(low, Math.min(edge.fromV(), edge.toV()));
      right = Math.max(right, Math.max(edge.fromU(), edge.toU()));
      high = Math.max(high, Math.max(edge.fromV(), edge.toV()));
    }
    float spread = decal.spread();
    out.putFloat(left - spread).putFloat(low - spread);
    out.putFloat(right + spread).putFloat(high + spread);
  }

  private static void writeEdges(List<Edge> edges, ByteBuffer out) {
    for (Edge edge : edges) {
      out.putFloat(edge.fromU()).putFloat(edge.fromV()).putFloat(edge.toU()).putFloat(edge.toV());
    }
  }

  private static void write(Material material, ByteBuffer out) {
    out.putFloat(material.color().red()).putFloat(material.color().green());
    out.putFloat(material.color().blue()).putFloat(material.opacity());
    out.putFloat(material.roughness()).putFloat(material.metallic());
    out.putFloat(material.clearCoat()).putFloat(material.emission());
  }
}
