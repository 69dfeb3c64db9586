package fulmar.render.internal.pass.lights;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;

import fulmar.assets.cars.internal.Coachwork;
import fulmar.assets.cars.internal.Coachwork.Finish;
import fulmar.assets.mesh.Mesh;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every kind of car's body, in one pair of buffers. */
@SuppressWarnings("EnumOrdinal") // The shaders get the finishes' ordinals as macros.
final class CarMeshes {
  /** A position, a normal, a colour and a finish. */
  private static final int FLOATS = 10;

  private final Buffer vertices;
  private final Buffer indices;

  /** Each kind's first index, and then the end of the last. */
  private final int[] starts = new int[Coachwork.values().length + 1];

  CarMeshes(Resources resources) {
    List<Map<Finish, Mesh>> bodies = Stream.of(Coachwork.values()).map(Coachwork::meshes).toList();
    List<Mesh> all = bodies.stream().flatMap(body -> body.values().stream()).toList();
    var floats = FloatBuffer.allocate(FLOATS * all.stream().mapToInt(Mesh::vertexCount).sum());
    var corners = IntBuffer.allocate(3 * all.stream().mapToInt(Mesh::triangleCount).sum());
    for (int kind = 0; kind < bodies.size(); kind++) {
      bodies.get(kind).forEach((finish, mesh) -> pack(finish, mesh, floats, corners));
      starts[kind + 1] = corners.position();
    }
    vertices = resources.buffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, floats.array());
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, corners.array());
  }

  private static void pack(Finish finish, Mesh mesh, FloatBuffer floats, IntBuffer corners) {
    for (int index : mesh.indices()) {
      corners.put(floats.position() / FLOATS + index);
    }
    for (int i = 0; i < mesh.vertexCount(); i++) {
      floats.put(mesh.positions(), 3 * i, 3).put(mesh.normals(), 3 * i, 3);
      floats.put(mesh.colors(), 4 * i, 3).put(finish.ordinal());
    }
  }

  static PipelineBuilder inputs(PipelineBuilder pipeline) {
    for (Finish finish : Finish.values()) {
      pipeline.define("FINISH_" + finish.name(), finish.ordinal());
    }
    return pipeline
        .perVertex(FLOATS * Float.BYTES)
        .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
        .attribute(VK_FORMAT_R32G32B32_SFLOAT, 3 * Float.BYTES)
        .attribute(VK_FORMAT_R32G32B32A32_SFLOAT, 6 * Float.BYTES);
  }

  void draw(int kind, int firstInstance, int instances, Commands commands) {
    if (instances > 0) {
      commands.vertices(0, vertices);
      commands.indices(indices);
      commands.drawIndexed(
          starts[kind + 1] - starts[kind], instances, starts[kind], 0, firstInstance);
    }
  }
}
