package fulmar.render.internal.pass.ground;

import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Yard;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.PassSetup;
import java.util.List;

/** Roads and yards, as {@code roads.glsl} reads them. */
final class RoadOverlay implements Overlay {
  private int binding;

  RoadOverlay(PassSetup setup, GroundMaps maps, List<Road> roads, List<Yard> yards) {}

  @Override
  public void bind(Bindings.Builder bindings) {
    binding = bindings.next();
  }

  @Override
  public void define(PipelineBuilder pipeline) {
    pipeline.define("ROAD_BINDING", binding);
  }
}
