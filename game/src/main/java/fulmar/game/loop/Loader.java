package fulmar.game.loop;

import fulmar.assets.world.Progress;
import fulmar.assets.world.Progress.Step;
import fulmar.ecs.App;
import fulmar.game.ui.Ui;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pictures;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the world, starts the game in it and readies the renderer, all on a thread of its own. */
final class Loader {
  private static final Chore LIGHT = new Chore("loading.light", 1.5, 0);
  private static final Chore SCENERY = new Chore("loading.scenery", 2.5, LIGHT.seconds());
  private static final Chore AIRCRAFT =
      new Chore("loading.aircraft", 1, SCENERY.seconds() + SCENERY.secondsAfter());

  static final List<Chore> AFTER_THE_WORLD = List.of(AIRCRAFT, SCENERY, LIGHT);

  /** A game whose scenery the renderer has prepared. */
  record Loaded(Game game, Screen screen) {}

  /** What the game will be shown with, at a size in pixels. */
  record Venue(Renderer renderer, Function<Input, Ui> ui, Quality quality, int width, int height) {}

  private final Progress world = new Progress();
  private final CompletableFuture<Venue> venue = new CompletableFuture<>();
  private final CompletableFuture<Loaded> loaded;
  private volatile Chore afterWorld = AIRCRAFT;

  /** Starts at once, since the world needs no renderer. */
  Loader(Function<Progress, App> makeApp) {
    loaded = Background.start("loader", () -> load(makeApp));
  }

  void showIn(Venue ready) {
    venue.complete(ready);
  }

  Chore chore() {
    return world.finished() ? afterWorld : chore(world.step());
  }

  /** While the cache is read, the hope is that it holds everything. */
  static Chore chore(Step step) {
    double later =
        Stream.of(Step.values())
            .filter(each -> step == Step.CACHE ? each == Step.PROPS : each.compareTo(step) > 0)
            .mapToDouble(Step::usualSeconds)
            .sum();
    String key = "loading." + step.name().toLowerCase(Locale.ROOT);
    return new Chore(
        key,
        step.usualSeconds(),
        later + AFTER_THE_WORLD.stream().mapToDouble(Chore::seconds).sum());
  }

  boolean isDone() {
    return loaded.isDone();
  }

  /** Returns the game, which is the caller's to close, or throws what loading threw. */
  Loaded result() {
    return loaded.join();
  }

  /** Lets go of the game, whenever it comes, without waiting for it. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nobody is left to hear of a failure.
  void abandon() {
    venue.cancel(false);
    loaded.thenAccept(unwanted -> unwanted.game().close());
  }

  private Loaded load(Function<Progress, App> makeApp) {
    App app = makeApp.apply(world);
    var painting = Background.start("pictures", Pictures.of(app)::paint);
    Game game = new Game(app.start());
    try {
      Venue shown = venue.join();
      var screen = new Screen(game, shown.ui(), shown.quality());
      Scenery scenery = screen.scenery().withUiPictures(painting.join());
      afterWorld = SCENERY;
      shown.renderer().prepare(scenery);
      afterWorld = LIGHT;
      game.lockstep(1);
      shown
          .renderer()
          .rehearse(screen.frame(shown.width(), shown.height()), shown.width(), shown.height());
      return new Loaded(game, screen);
    } catch (RuntimeException | Error e) {
      game.close();
      throw e;
    }
  }
}
