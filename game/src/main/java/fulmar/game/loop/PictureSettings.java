package fulmar.game.loop;

import fulmar.ecs.World;
import fulmar.render.RenderOptions;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.host.MissingRequirementException;
import fulmar.systems.hud.Graphics;
import fulmar.systems.lod.LodSettings;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Carries the pause menu's settings to the renderer, and tells when each change has been made. */
public final class PictureSettings {
  private final List<Quality> qualities = List.of(Quality.values());
  private final Graphics wanted;
  private final LodSettings detail;
  private final Renderer renderer;
  private final Consumer<String> listener;
  private int quality;
  private int samples;
  private float renderScale;
  private boolean awaited;

  PictureSettings(World world, Renderer renderer, Consumer<String> listener) {
    this.renderer = renderer;
    this.listener = listener;
    wanted = world.resource(Graphics.class);
    detail = world.resource(LodSettings.class);
    describe(wanted, renderer);
    remember();
  }

  /** Call it after each frame. */
  void update() {
    if (quality != wanted.quality()
        || samples != wanted.samples()
        || renderScale != wanted.renderScale()) {
      remember();
      renderer.request(qualities.get(quality), samples, renderScale);
      awaited = true;
    }
    if (awaited && !renderer.pending()) {
      awaited = false;
      settle();
    }
    wanted.setPending(awaited);
  }

  private void settle() {
    RenderOptions now = renderer.options();
    MissingRequirementException refusal = renderer.refusal();
    if (refusal != null) {
      listener.accept("The picture stays as it was. " + refusal.getMessage());
    }
    describe(wanted, renderer);
    remember();
    detail.setDetail(now.quality().detail());
    listener.accept(
        String.format(
            Locale.ROOT,
            "Picture: %s, MSAA %d, scale %.2f.",
            now.quality().name().toLowerCase(Locale.ROOT),
            samples,
            renderScale));
  }

  private void remember() {
    quality = wanted.quality();
    samples = wanted.samples();
    renderScale = wanted.renderScale();
  }

  /** Has the menu show how the renderer draws now. */
  public static void describe(Graphics menu, Renderer renderer) {
    RenderOptions now = renderer.options();
    menu.describe(
        now.quality().level(), renderer.stats().msaa(), now.renderScale(), renderer.sampleCounts());
  }
}
