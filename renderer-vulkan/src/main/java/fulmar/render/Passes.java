package fulmar.render;

import fulmar.assets.world.Landscape;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.cloud.CloudPass;
import fulmar.render.internal.pass.forest.ForestPass;
import fulmar.render.internal.pass.grass.GrassPass;
import fulmar.render.internal.pass.ground.GroundInputs;
import fulmar.render.internal.pass.ground.GroundMaps;
import fulmar.render.internal.pass.ground.TerrainPass;
import fulmar.render.internal.pass.lights.LightPass;
import fulmar.render.internal.pass.mesh.MeshPass;
import fulmar.render.internal.pass.mesh.OutlinePass;
import fulmar.render.internal.pass.particle.ParticlePass;
import fulmar.render.internal.pass.particle.PrecipitationPass;
import fulmar.render.internal.pass.post.LinePass;
import fulmar.render.internal.pass.sea.SeaPass;
import fulmar.render.internal.pass.sky.SkyPass;
import fulmar.render.internal.pass.town.BuildingPass;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The passes of the scene, in the order in which they take each step. */
final class Passes {
  private Passes() {}

  /**
   * The sky is first, since its tables light the rest. After it, what hides most comes earliest.
   */
  static List<Pass> create(PassSetup setup) {
    // Closing waits for every maker, so none is still at work when a failure frees the resources.
    try (ExecutorService makers =
        Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("pass-", 1).factory())) {
      List<CompletableFuture<Pass>> passes = new ArrayList<>();
      Consumer<Supplier<Pass>> add =
          make -> passes.add(CompletableFuture.supplyAsync(make, makers));
      add.accept(() -> new SkyPass(setup));
      add.accept(() -> new CloudPass(setup));
      add.accept(() -> new MeshPass(setup));
      Landscape landscape = setup.scenery().landscape();
      if (landscape != null) {
        var maps = new GroundMaps(setup, landscape.terrain());
        if (!landscape.buildings().isEmpty()) {
          add.accept(() -> new BuildingPass(setup, landscape, maps));
        }
        if (landscape.forest().treeCount() > 0) {
          add.accept(() -> new ForestPass(setup, landscape.forest(), maps));
        }
        var ground =
            CompletableFuture.supplyAsync(() -> new GroundInputs(setup, maps, landscape), makers);
        add.accept(() -> new GrassPass(setup, ground.join(), landscape));
        add.accept(() -> new TerrainPass(setup, ground.join(), landscape));
        add.accept(() -> new SeaPass(setup, maps, landscape));
      }
      add.accept(() -> new LightPass(setup));
      add.accept(() -> new ParticlePass(setup));
      add.accept(() -> new PrecipitationPass(setup));
      add.accept(() -> new OutlinePass(setup));
      add.accept(() -> new LinePass(setup));
      return passes.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
