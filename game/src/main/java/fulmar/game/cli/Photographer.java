package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Game;
import fulmar.game.loop.LoadingScreen;
import fulmar.game.loop.PictureSettings;
import fulmar.game.loop.Screen;
import fulmar.game.loop.Stage;
import fulmar.game.scene.Scene;
import fulmar.game.ui.Ui;
import fulmar.render.RenderOptions;
import fulmar.render.RenderStats;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.systems.daytime.Clock;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Input;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.traffic.AirTraffic;
import fulmar.systems.weather.Weather;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes pictures offscreen, by the same path as in play. Each is of a game of its own, so that it
 * does not depend on those before it.
 */
final class Photographer implements AutoCloseable {
  /** A picture, and what its UI could not show. */
  record Photo(Image image, int missingGlyphs, int clippedTexts) {}

  /** What the renderer holds. The HUD's pictures take a second to paint, so few shots get them. */
  private enum Loaded {
    BACKDROP,
    WORLD,
    WORLD_AND_PICTURES
  }

  private final Supplier<Stage> loadStage;
  private final Optional<Plugin> store;
  private final HideOption hide;
  private final RenderOptions options;
  private final int threads;
  private final Translations translations;
  private final Ui lettering;
  private @Nullable Stage stage;
  private @Nullable Renderer renderer;
  private @Nullable Loaded loaded;

  /** Checks the options. The world and the renderer wait for the first picture that needs them. */
  Photographer(
      Invocation invocation,
      Content content,
      PictureOptions picture,
      HideOption hide,
      int threads) {
    this.hide = hide;
    this.threads = threads;
    loadStage = () -> Stage.load(content, invocation.folders(), threads);
    store = Publishing.plugin(invocation, content);
    options = picture.render(invocation, Quality.HIGH);
    translations = picture.translations(content);
    lettering = new Ui(translations, new Input(), Prompts.US_KEYBOARD);
  }

  Photo take(Shot shot, Size size) {
    if (shot.screen() != null && shot.screen().needs() == Scene.Needs.NOTHING) {
      RenderFrame frame =
          new LoadingScreen(lettering)
              .frame(size.width(), size.height(), 3, "loading.runways", 0.4, 0);
      hold(Loaded.BACKDROP, () -> LoadingScreen.paintBackdrop().withUiAtlas(lettering.atlas()));
      return capture(frame, size, lettering);
    }
    try (Game game = start(shot)) {
      var screen =
          new Screen(game, input -> lettering.with(input, Prompts.US_KEYBOARD), options.quality());
      if (shot.screen() == null) {
        hold(Loaded.WORLD, screen::scenery);
      } else {
        // Painting the map also places its names, so each game must paint its own.
        List<Image> pictures = screen.pictures();
        hold(Loaded.WORLD_AND_PICTURES, () -> screen.scenery().withUiPictures(pictures));
      }
      PictureSettings.describe(game.world().resource(Settings.class), renderer());
      Subject.show(game, shot, size);
      RenderFrame frame = screen.frame(size.width(), size.height());
      if (shot.greyscale()) {
        frame.post.greyscale = 1;
      }
      return capture(frame, size, screen.ui());
    }
  }

  /** The figures of the last picture. */
  RenderStats stats() {
    return renderer().stats();
  }

  private Game start(Shot shot) {
    if (stage == null) {
      stage = loadStage.get();
    }
    App app = stage.app(threads);
    store.ifPresent(app::add);
    Clock.of(app).setTimeOfDay(shot.timeOfDay());
    Clock.of(app).setRate(0);
    Settings.of(app).set(GameSettings.LANGUAGE, translations.language());
    Weather.of(app).set(shot.weather());
    shot.place().apply(Camera.of(app));
    return new Game(app.onStart(AirTraffic::park).start());
  }

  private void hold(Loaded wanted, Supplier<Scenery> scenery) {
    if (loaded == wanted) {
      return;
    }
    if (renderer == null) {
      renderer = Renderer.offscreen(options, scenery.get(), 1, 1);
    } else {
      renderer.load(scenery.get());
    }
    loaded = wanted;
    if (wanted != Loaded.BACKDROP) {
      hide.applyTo(renderer);
    }
  }

  private Photo capture(RenderFrame frame, Size size, Ui ui) {
    renderer().resize(size.width(), size.height());
    return new Photo(renderer().capture(frame), ui.missingGlyphs(), ui.clippedTexts());
  }

  private Renderer renderer() {
    return Objects.requireNonNull(renderer, "No picture has been taken yet.");
  }

  @Override
  public void close() {
    if (renderer != null) {
      renderer.close();
    }
  }
}
