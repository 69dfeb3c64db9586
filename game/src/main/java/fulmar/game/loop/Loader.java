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
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the world, starts the game in it and readies the renderer, all on a thread of its own. */
final class Loader {
  /** What follows the world, with its usual seconds on two cores: from the cache, and at first. */
  enum Errand {
    AIRCRAFT(1.3, 1.3),
    SCENERY(3, 12),
    LIGHT(1, 4);

    private final double cached;
    private final double first;

    Errand(double cached, double first) {
      this.cached = cached;
      this.first = first;
    }

    private double seconds(boolean firstStart) {
      return firstStart ? first : cached;
    }
  }

  /** A game whose scenery the renderer has prepared. */
  record Loaded(Game game, Screen screen) {}

  /** What the game will be shown with, at a size in pixels. */
  record Venue(Renderer renderer, Function<Input, Ui> ui, Quality quality, int width, int height) {}

  private final Progress world = new Progress();
  private final CompletableFuture<Venue> venue = new CompletableFuture<>();
  private final CompletableFuture<Loaded> loaded;
  private volatile Errand errand = Errand.AIRCRAFT;

  /** Starts at once, since the world needs no renderer. */
  Loader(Function<Progress, App> makeApp) {
    loaded = Background.start("loader", () -> load(makeApp));
  }

  void showIn(Venue ready) {
    venue.complete(ready);
  }

  Chore chore() {
    // Where the land was not cached, the trees and the shaders will hardly be.
    Step step = world.step();
    boolean firstStart = step == Step.TERRAIN || world.seconds().containsKey(Step.TERRAIN);
    return world.finished() ? chore(errand, firstStart) : chore(step, firstStart);
  }

  /** While the cache is read, the hope is that it holds everything. */
  static Chore chore(Step step, boolean firstStart) {
    double steps =
        Stream.of(Step.values())
            .filter(each -> step == Step.CACHE ? each == Step.PROPS : each.compareTo(step) > 0)
            .mapToDouble(Step::usualSeconds)
            .sum();
    double errands = Stream.of(Errand.values()).mapToDouble(each -> each.seconds(firstStart)).sum();
    return new Chore(key(step), step.usualSeconds(), steps + errands);
  }

  static Chore chore(Errand errand, boolean firstStart) {
    double later =
        Stream.of(Errand.values())
            .filter(each -> each.compareTo(errand) > 0)
            .mapToDouble(each -> each.seconds(firstStart))
            .sum();
    return new Chore(key(errand), errand.seconds(firstStart), later);
  }

  private static String key(Enum<?> step) {
    return "loading." + step.name().toLowerCase(Locale.ROOT);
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
      errand = Errand.SCENERY;
      shown.renderer().prepare(scenery);
      errand = Errand.LIGHT;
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
