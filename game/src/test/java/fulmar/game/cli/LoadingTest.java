package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Progress;
import fulmar.ecs.App;
import fulmar.game.home.Folders;
import fulmar.game.loop.Play;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.game.settings.Preferences;
import fulmar.game.window.ChildJvm;
import fulmar.game.window.VirtualDisplay;
import fulmar.game.window.Window;
import fulmar.render.RenderOptions;
import fulmar.render.frame.Quality;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDL_Event;

/** The ways in which loading ends without play, in a real window. */
class LoadingTest {
  /** Starts two games in turn: one whose world never comes, and one whose world is refused. */
  static final class Probe {
    private Probe() {}

    public static void main(String[] arguments) {
      Play.Outcome closed = play(_ -> new CompletableFuture<App>().join(), Probe::closeWindow);
      System.out.println("Closed with " + closed.validationMessages() + " messages.");
      try {
        play(
            _ -> {
              throw new UnfitWorldException("No road reaches the strip.");
            },
            () -> {});
      } catch (RuntimeException e) {
        System.out.println(
            "Status " + Failure.of(e).status().code() + ": " + Failure.of(e).message());
      }
    }

    private static Play.Outcome play(Function<Progress, App> load, Runnable onceShown) {
      RenderOptions options =
          RenderOptions.of(Quality.LOW)
              .withValidation(true)
              .withCacheFolder(Folders.of(System.getenv()).cache());
      Translations english = Translations.load(Mods.base());
      Path file = Folders.of(System.getenv()).settingsFile();
      try (Window window = Window.open("Probe", 160, 90);
          var preferences = new Preferences(file, english, _ -> {})) {
        Consumer<String> commentary =
            line -> {
              System.out.println(line);
              onceShown.run();
            };
        return new Play(window, options, preferences, english, commentary)
            .run(load, world -> new Director(world, new Edition("", "", ""), _ -> {}));
      }
    }

    private static void closeWindow() {
      SDLEvents.SDL_PushEvent(SDL_Event.create().type(SDLEvents.SDL_EVENT_QUIT));
    }
  }

  @Test
  void closingTheWindowDoesNotWaitForTheWorldAndARefusedWorldGivesItsSentence() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay();
        ChildJvm game = new ChildJvm(display.environment(), Probe.class)) {
      assertEquals(0, game.exitStatus(), game::transcript);
      String told = game.transcript();
      assertTrue(told.contains("Loading.\nClosed with 0 messages."), told);
      assertTrue(told.contains("Status 1: No road reaches the strip."), told);
      assertFalse(told.contains("Ready for take-off.") || told.contains("Validation"), told);
    }
  }
}
