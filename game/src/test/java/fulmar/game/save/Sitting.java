package fulmar.game.save;

import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.Saves;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.sortie.Sorties;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The loop of play with its saving, and no window. */
final class Sitting implements AutoCloseable {
  final Game game;
  final World world;
  final Input input;
  final Profile profile;
  final Desk desk;
  final Autosave autosave;
  final List<String> log = new CopyOnWriteArrayList<>();

  /** Works the controls between ticks. */
  Runnable pilot = () -> {};

  private final Director director;

  Sitting(Stage stage, Shelf shelf) {
    App app = stage.app(1);
    autosave = new Autosave(app, shelf, log::add);
    game = new Game(app.start());
    world = game.world();
    input = world.resource(Input.class);
    profile = world.resource(Profile.class);
    desk = world.resource(Desk.class);
    director = new Director(world, new Edition("", "", ""), _ -> {});
    game.tickWith(
        () -> {
          director.tick();
          pilot.run();
        });
    game.beforeChange(director::cut);
    game.fit(1280, 720);
  }

  void frame(double seconds) {
    game.setPace(director.pace());
    game.advance(seconds);
    director.update();
    autosave.update();
  }

  void play(double seconds) {
    for (int i = 0; i < 4 * seconds; i++) {
      frame(0.25);
    }
    settle();
  }

  /** Lets the disk catch up, and the game hear of it. */
  void settle() {
    for (int i = 0; i < 3; i++) {
      autosave.await();
      frame(0);
    }
  }

  void press(Action... actions) {
    for (Action action : actions) {
      input.tap(action);
      frame(0.02);
      settle();
    }
  }

  /** Saves at once. */
  void save() {
    world.resource(Saves.class).saveNow();
    settle();
  }

  /** Takes up the saved flight, and returns its aircraft. */
  long resume() {
    director.cut();
    world.resource(Saves.class).resume(world);
    return Sorties.aircraft(world);
  }

  /** The key of the bulletin on the screen, or nothing. */
  String bulletin() {
    Bulletin shown = world.resource(Bulletins.class).shown();
    return shown == null ? "" : shown.key();
  }

  @Override
  public void close() {
    autosave.close();
    director.close();
    game.close();
  }
}
