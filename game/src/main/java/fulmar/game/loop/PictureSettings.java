package fulmar.game.loop;

import fulmar.ecs.World;
import fulmar.game.settings.Preferences;
import fulmar.render.RenderOptions;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.host.MissingRequirementException;
import fulmar.systems.lod.LodSettings;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.Locale;
import java.util.function.Consumer;

/** Carries the picture's settings to the renderer, and tells when each change has been made. */
public final class PictureSettings {
  private final Settings wanted;
  private final LodSettings detail;
  private final Renderer renderer;
  private final Preferences preferences;
  private final Consumer<String> listener;
  private String quality = "";
  private String samples = "";
  private double renderScale;
  private boolean awaited;

  PictureSettings(
      World world, Renderer renderer, Preferences preferences, Consumer<String> listener) {
    this.preferences = preferences;
    this.renderer = renderer;
    this.listener = listener;
    wanted = world.resource(Settings.class);
    detail = world.resource(LodSettings.class);
    preferences.impose(menu -> describe(menu, renderer));
    remember();
  }

  /** Call it after each frame. */
  void update() {
    if (!quality.equals(wanted.get(GameSettings.QUALITY))
        || !samples.equals(wanted.get(GameSettings.MSAA))
        || renderScale != wanted.get(GameSettings.RENDER_SCALE)) {
      remember();
      renderer.request(
          Quality.valueOf(quality.toUpperCase(Locale.ROOT)),
          Integer.parseInt(samples),
          (float) renderScale / 100);
      awaited = true;
    }
    if (awaited && !renderer.pending()) {
      awaited = false;
      settle();
    }
  }

  private void settle() {
    MissingRequirementException refusal = renderer.refusal();
    if (refusal != null) {
      listener.accept("The picture stays as it was. " + refusal.getMessage());
      // This is saved, or the next start would fail where the change has.
      describe(wanted, renderer);
    }
    preferences.impose(menu -> describe(menu, renderer));
    remember();
    detail.setDetail(renderer.options().quality().detail());
    listener.accept(
        String.format(
            Locale.ROOT, "Picture: %s, MSAA %s, scale %.2f.", quality, samples, renderScale / 100));
  }

  private void remember() {
    quality = wanted.get(GameSettings.QUALITY);
    samples = wanted.get(GameSettings.MSAA);
    renderScale = wanted.get(GameSettings.RENDER_SCALE);
  }

  /** Has the menu show how the renderer draws now. */
  public static void describe(Settings menu, Renderer renderer) {
    RenderOptions now = renderer.options();
    menu.offer(GameSettings.MSAA, renderer.sampleCounts().stream().map(String::valueOf).toList());
    menu.set(GameSettings.QUALITY, now.quality().name().toLowerCase(Locale.ROOT));
    menu.set(GameSettings.MSAA, String.valueOf(renderer.stats().msaa()));
    menu.set(GameSettings.RENDER_SCALE, Math.round(100 * now.renderScale()));
  }
}
