package fulmar.game.sortie;

import com.sun.management.ThreadMXBean;
import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A game in the real world, with a player's hands and eyes but no picture. */
final class Sitting implements AutoCloseable {
  static final boolean FULL = Boolean.getBoolean("fulmar.full");
  static final Stage STAGE = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);

  final World world;
  final Game game;
  final Input input;
  final Screens screens;
  final Canvas canvas;

  Sitting() {
    this(STAGE);
  }

  Sitting(Stage stage) {
    world = stage.app(1).start();
    game = new Game(world);
    input = world.resource(Input.class);
    screens = world.resource(Screens.class);
    canvas = world.resource(Canvas.class);
    game.fit(1920, 1080);
  }

  static FreeFlight flight(String aircraft, String field) {
    return FreeFlight.of(Id.base(aircraft), Id.base(field));
  }

  void frames(int count) {
    for (int i = 0; i < count; i++) {
      game.advance(0.05);
    }
  }

  void ticks(int count) {
    for (int i = 0; i < count; i++) {
      input.beginTick();
      world.tick();
    }
  }

  void open(String screen) {
    screens.open(screen);
    frames(2);
  }

  void tap(Action... actions) {
    for (Action action : actions) {
      input.tap(action);
      frames(2);
    }
  }

  void hold(Action action, float value, int frames) {
    input.setAnalog(action, value);
    frames(frames);
    input.setAnalog(action, 0);
    frames(1);
  }

  void point(float x, float y) {
    input.pointer().place(x / canvas.width(), y / canvas.height());
  }

  void click(float x, float y) {
    point(x, y);
    input.pointer().setDown(true);
    input.pointer().setDown(false);
    frames(2);
  }

  /** Clicks on a text, so far to the right of where it is drawn from. */
  void click(String key, float right) {
    Mark text = text(key);
    click(text.x + right, text.y);
  }

  void drag(float x, float y, float right, float down) {
    point(x, y);
    input.pointer().setDown(true);
    frames(1);
    point(x + right, y + down);
    frames(1);
    input.pointer().setDown(false);
    frames(1);
  }

  List<Mark> marks(Mark.Kind kind) {
    return IntStream.range(0, canvas.markCount())
        .mapToObj(canvas::mark)
        .filter(mark -> mark.kind == kind)
        .toList();
  }

  boolean shows(String key) {
    return marks(Mark.Kind.TEXT).stream().anyMatch(mark -> mark.name.equals(key));
  }

  /** The leftmost text with a key. */
  Mark text(String key) {
    return marks(Mark.Kind.TEXT).stream()
        .filter(mark -> mark.name.equals(key))
        .min(Comparator.comparingDouble(mark -> mark.x))
        .orElseThrow(() -> new AssertionError(key + " is not shown"));
  }

  long aircraft() {
    return Sorties.aircraft(world);
  }

  String type() {
    return world
        .resource(Content.class)
        .aircraft()
        .ids()
        .get(world.get(aircraft(), Aircraft.TYPE))
        .name();
  }

  Vector3d position(long entity) {
    return world.get(entity, Pose.POSITION, new Vector3d());
  }

  boolean isOnRunwayAt(String field) {
    Vector3d at = position(aircraft());
    return STAGE.landscape().airports().get(field).runways().getFirst().contains(at.x, at.z);
  }

  /** The bytes that the least costly of some steady frames allocates. */
  long allocation() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 20; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      frames(1);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  @Override
  public void close() {
    game.close();
  }
}
