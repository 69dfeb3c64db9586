package fulmar.game.loop;

import fulmar.ecs.World;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** A world driven by frames: each runs the ticks that are due, and then presents once. */
public final class Game implements AutoCloseable {
  /**
   * After a longer frame the game falls behind, since catching up would make the next one longer.
   */
  private static final double MAX_FRAME_SECONDS = 0.25;

  private final World world;
  private final Input input;
  private final Canvas canvas;
  private final Session session;
  private final Settings settings;

  /** Time that has passed and not yet been simulated: always less than a tick. */
  private double owed;

  private Runnable step;
  private Runnable beforeChange = () -> {};
  private double pace = 1;

  /** Takes over a started world, and closes it in the end. */
  public Game(World world) {
    this.world = world;
    this.input = world.resource(Input.class);
    this.canvas = world.resource(Canvas.class);
    this.session = world.resource(Session.class);
    this.settings = world.resource(Settings.class);
    this.step = world::tick;
  }

  /** Has something else run each tick, once its input is ready: a recorder, or a replay. */
  public void tickWith(Runnable tick) {
    step = tick;
  }

  /** Has something told before a menu changes the world, which no recording can span. */
  public void beforeChange(Runnable listener) {
    beforeChange = listener;
  }

  /** Fits the canvas to a picture of this many pixels, for the frames that follow. */
  public void fit(int width, int height) {
    canvas.fit(width, height, (float) (settings.get(GameSettings.UI_SCALE) / 100));
  }

  /** Sets the simulated seconds in a real one. */
  public void setPace(double pace) {
    this.pace = pace;
  }

  /** The world. */
  public World world() {
    return world;
  }

  /** Runs a frame that comes so many real seconds after the last. */
  public void advance(double seconds) {
    change();
    double frameSeconds = Math.clamp(seconds, 0, MAX_FRAME_SECONDS);
    session.setFrameSeconds((float) frameSeconds);
    frameSeconds *= pace;
    if (session.paused() || session.frozen() || pace == 0) {
      input.dropWaitingPresses();
      present(0);
      return;
    }
    for (owed += frameSeconds; owed >= world.tickSeconds(); owed -= world.tickSeconds()) {
      tick();
    }
    present(frameSeconds);
  }

  /** Runs a frame of exactly so many ticks, whatever the time. */
  public void lockstep(int ticks) {
    change();
    for (int i = 0; i < ticks; i++) {
      tick();
    }
    session.setFrameSeconds(ticks * world.tickSeconds());
    present(ticks * (double) world.tickSeconds());
  }

  /** The simulated time that the last frame shows. It trails the last tick by up to one. */
  public double shownSeconds() {
    return (world.ticks() - 1) * (double) world.tickSeconds() + owed;
  }

  @Override
  public void close() {
    world.close();
  }

  private void change() {
    if (session.changing()) {
      beforeChange.run();
      session.applyChanges(world);
    }
  }

  private void tick() {
    input.beginTick();
    step.run();
  }

  private void present(double frameSeconds) {
    input.beginFrame();
    input.pointer().measureOn(canvas);
    canvas.clear();
    world.present((float) frameSeconds, (float) (owed / world.tickSeconds()));
  }
}
