package fulmar.game.extract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.render.frame.LineList;
import fulmar.render.frame.PostParameters;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.present.Effects;
import fulmar.systems.present.Lines;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffectExtractorTest {
  @Test
  void aPluginsEffectsOutlinesAndLinesReachTheFrameAndLinesLastOneFrame() {
    App app = new App().add(new BodyPlugin()).add(new PresentPlugin());
    app.system(
        "test:draw",
        Phase.PRESENT,
        access -> {
          Lines lines = access.writesResource(Lines.class);
          return _ -> lines.pen(-1).line(100_000.25, 0, 0, 100_001, 0, 0);
        });
    Effects effects = Effects.of(app);
    effects.setGreyscale(7);
    effects.setFade(0.5f);
    effects.setExposureStops(-1);
    effects.setBloom(2);
    assertThrows(IllegalArgumentException.class, () -> effects.setFade(Float.NaN));
    try (World world = app.start()) {
      Prefab marked = Visible.showing(Prefab.named("test:marked"), 0);
      world.spawn(marked.set(Visible.OUTLINE, 1).set(Visible.HIGHLIGHT, 2));
      world.present(0.01f, 1);
      world.present(0.01f, 1);
      var frame = new RenderFrame();
      frame.camera.set(100_000, 0, 0);
      new EffectExtractor(world, frame).extract();
      new ModelExtractor(world, frame).extract();

      PostParameters post = frame.post;
      assertEquals(
          List.of(1f, 0.5f, -1f, 2f),
          List.of(post.greyscale, post.fade, post.exposureStops, post.bloom));
      assertEquals(List.of(1, 2), List.of(frame.meshes.outline(0), frame.meshes.highlight(0)));
      assertEquals(1, frame.lines.count());
      var line = ByteBuffer.allocate(LineList.BYTES).order(ByteOrder.nativeOrder());
      frame.lines.copyTo(line);
      assertEquals(0.25f, line.getFloat(0));
    }
  }
}
