package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.ecs.World;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The loop of play over a bare plain, with no window, and what its canvas holds. */
final class Seat implements AutoCloseable {
  static final Stage STAGE = Stage.bare(Content.load(Mods.base()));
  private static final Ui LETTERING =
      new Ui(STAGE.content().translations(), new Input(), Prompts.US_KEYBOARD);

  final Game game;
  final World world;
  final Input input;
  final Canvas canvas;
  final Settings settings;
  final Director director;
  final Ui ui;
  Prompts.Device device = Prompts.Device.KEYBOARD;
  long player;

  Seat(String type, Start start) {
    this();
    player = world.resource(Fleet.class).spawnPlayer(world, Id.base(type), start);
    play(0.1);
  }

  Seat() {
    this(STAGE);
  }

  /** A seat on another stage, which is lettered with the base game's texts. */
  Seat(Stage stage, Plugin... more) {
    App app = stage.app(1);
    List.of(more).forEach(app::add);
    game = new Game(app.start());
    world = game.world();
    input = world.resource(Input.class);
    canvas = world.resource(Canvas.class);
    settings = world.resource(Settings.class);
    director = new Director(world, Edition.of(stage.content()), _ -> {});
    ui = LETTERING.with(input, () -> this.device);
    game.tickWith(director::tick);
    game.fit(1920, 1080);
  }

  void frame(double seconds) {
    game.setPace(director.pace());
    game.advance(seconds);
    director.update();
  }

  void play(double seconds) {
    for (int i = 0; i < Math.round(10 * seconds); i++) {
      frame(0.1);
    }
  }

  void tap(Action... actions) {
    for (Action action : actions) {
      input.tap(action);
      frame(0.01);
      frame(0);
    }
  }

  void push(Action action, float way) {
    input.set(action, way);
    input.set(action, 0);
    frame(0);
  }

  /** Puts the pointer at a place on the canvas, with its button down or up. */
  void point(float x, float y, boolean down) {
    input.pointer().place(x / canvas.width(), y / canvas.height());
    input.pointer().setDown(down);
    frame(0);
  }

  /** Clicks so many units from where a text is drawn. */
  void click(String key, float right, float below) {
    Mark text = text(key);
    float x = text.anchorX * canvas.width() + text.x + right;
    float y = text.anchorY * canvas.height() + text.y + below;
    point(x, y, true);
    point(x, y, false);
    frame(0);
  }

  List<Mark> marks(Predicate<Mark> wanted) {
    return IntStream.range(0, canvas.markCount()).mapToObj(canvas::mark).filter(wanted).toList();
  }

  boolean shows(String key) {
    return !marks(mark -> mark.name.equals(key)).isEmpty();
  }

  Mark text(String key) {
    assertTrue(shows(key), key + " does not show");
    return marks(mark -> mark.name.equals(key)).getFirst();
  }

  /** Checks what shows now for clipped and overlapping text, on the least and the widest canvas. */
  void assertFits() {
    var quads = new RenderFrame().ui;
    for (String language : STAGE.content().translations().languages()) {
      ui.speak(language);
      for (int[] size : new int[][] {{1280, 800, 125}, {1280, 720, 100}, {5120, 1440, 70}}) {
        settings.set(GameSettings.UI_SCALE, size[2]);
        game.fit(size[0], size[1]);
        frame(0);
        for (Prompts.Device inHand : List.of(Prompts.Device.KEYBOARD, Prompts.Device.XBOX)) {
          device = inHand;
          quads.clear();
          ui.paint(canvas, size[0], size[1], quads);
          // That each language has every key is the translations' own test.
          List<String> faults =
              ui.faults(canvas).stream()
                  .filter(fault -> language.equals("en") || !fault.contains("has no text in"))
                  .toList();
          assertEquals(List.of(), faults, language + " " + size[0] + "x" + size[1] + " " + inHand);
        }
      }
    }
    ui.speak("en");
    settings.reset(GameSettings.UI_SCALE);
    game.fit(1920, 1080);
    frame(0);
  }

  /** Checks that a frame, once warm, is presented and painted without allocating. */
  void assertAllocatesNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    var quads = new RenderFrame().ui;
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 30 && least > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      frame(0.004);
      quads.clear();
      ui.paint(canvas, 1920, 1080, quads);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
  }

  @Override
  public void close() {
    game.close();
  }
}
