package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Yard;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.PassSetup;
import java.util.List;

/** Roads and yards, as {@code road_index.glsl} reads them. Nothing changes from frame to frame. */
final class RoadOverlay implements Overlay {
  private final Buffer cells;
  private final Buffer shapes;

  RoadOverlay(PassSetup setup, List<Road> roads, List<Yard> yards) {
    var index = new RoadIndex(roads, yards);
    cells = setup.resources().buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, index.cells());
    shapes = setup.resources().buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, index.shapes());
  }

  @Override
  public void offer(Bindings.Builder bindings, PipelineBuilder pipeline) {
    int binding = bindings.next();
    bindings.storage(cells).storage(shapes);
    pipeline.define("ROAD_BINDING", binding).define("ROAD_CELL", RoadIndex.FINEST_CELL);
    pipeline.define("SMALL_YARD", RoadIndex.SMALL_YARD);
    for (int level = 0; level < RoadIndex.LEVELS.size(); level++) {
      pipeline.define("ROAD_PIXEL_" + level, RoadIndex.LEVELS.get(level).pixel());
    }
    for (Road.Kind kind : Road.Kind.values()) {
      pipeline.define("ROAD_" + kind, RoadShape.code(kind));
    }
    for (Yard.Kind kind : Yard.Kind.values()) {
      pipeline.define("YARD_" + kind, RoadShape.code(kind));
    }
  }
}
