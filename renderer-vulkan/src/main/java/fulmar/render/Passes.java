package fulmar.render;

import fulmar.assets.world.Landscape;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.forest.ForestPass;
import fulmar.render.internal.pass.ground.GroundMaps;
import fulmar.render.internal.pass.ground.SeaPass;
import fulmar.render.internal.pass.ground.TerrainPass;
import fulmar.render.internal.pass.lights.LightPass;
import fulmar.render.internal.pass.mesh.MeshPass;
import fulmar.render.internal.pass.sky.SkyPass;
import fulmar.render.internal.pass.town.BuildingPass;
import java.util.ArrayList;
import java.util.List;

/** The passes of the scene, in the order in which they take each step. */
final class Passes {
  private Passes() {}

  /**
   * The sky is first, since its tables light the rest. After it, what hides most comes earliest.
   */
  static List<Pass> create(PassSetup setup) {
    List<Pass> passes = new ArrayList<>();
    passes.add(new SkyPass(setup));
    passes.add(new MeshPass(setup));
    Landscape landscape = setup.scenery().landscape();
    if (landscape != null) {
      var maps = new GroundMaps(setup, landscape.terrain());
      if (!landscape.buildings().isEmpty()) {
        passes.add(new BuildingPass(setup, landscape, maps));
      }
      if (landscape.forest().treeCount() > 0) {
        passes.add(new ForestPass(setup, landscape.forest(), maps));
      }
      passes.add(new TerrainPass(setup, maps, landscape));
      passes.add(new SeaPass(setup, maps, landscape.waves()));
      passes.add(new LightPass(setup, landscape));
    }
    return passes;
  }
}
