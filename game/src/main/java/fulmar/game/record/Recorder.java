package fulmar.game.record;

import fulmar.assets.Content;
import fulmar.ecs.Entity;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.ghost.PoseTrack;
import fulmar.systems.present.Input;
import fulmar.systems.walker.Walker;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.List;

/**
 * Ticks a world and records it, from the moment it is made. Nothing else may change that world
 * meanwhile. It allocates only for a snapshot every ten seconds.
 */
public final class Recorder implements AutoCloseable {
  private final World world;
  private final Input input;
  private final Query flown;
  private final Query walkers;
  private final int poseTicks;
  private final Recording.Scene scene;
  private final InputTape inputs;
  private final PoseTrack poses;
  private final Checkpoints checkpoints;
  private final List<Long> checks = new ArrayList<>();

  /** The player's, or on foot the one that was last. */
  private long aircraft;

  private int ticks;

  /** Starts recording a world in which the player has an aircraft. */
  public Recorder(World world) {
    this.world = world;
    input = world.resource(Input.class);
    flown = world.query();
    flown.with(Player.PLAYER);
    flown.with(Aircraft.AIRCRAFT);
    walkers = world.query();
    walkers.with(Walker.ON_FOOT);
    aircraft = flown.first();
    if (aircraft == Entity.NONE) {
      throw new IllegalStateException("A recording begins with the player in an aircraft.");
    }
    poseTicks = (int) Math.round(PoseTrack.STEP_SECONDS / world.tickSeconds());
    Clock clock = world.resource(Clock.class);
    scene =
        new Recording.Scene(
            clock.timeOfDay(),
            clock.frozen() ? 0 : clock.rate(),
            world.resource(Weather.class).conditions());
    inputs = new InputTape(input);
    poses = new PoseTrack(world.resource(Content.class));
    checkpoints = new Checkpoints(world);
    observe();
  }

  /** Runs a tick whose input has begun. */
  public void tick() {
    inputs.note(ticks, input);
    world.tick();
    ticks++;
    observe();
  }

  private void observe() {
    if (ticks % poseTicks == 0) {
      long now = flown.first();
      aircraft = now == Entity.NONE ? aircraft : now;
      if (world.isAlive(aircraft)) {
        poses.add(world, aircraft);
      }
    }
    if (ticks % Recording.CHECK_TICKS == 0) {
      checks.add(checkpoints.keep(ticks).stateHash());
    }
  }

  /** Takes the world and the recording back by some seconds, or to the start. */
  void rewind(double seconds) {
    int target = (int) Math.max(0, ticks - Math.round(seconds / world.tickSeconds()));
    InputTape.Head head = inputs.new Head(input);
    for (ticks = checkpoints.restore(target); ticks < target; ticks++) {
      head.play(ticks);
      world.tick();
    }
    aircraft = flown.count() > 0 ? flown.first() : world.get(walkers.first(), Walker.AIRCRAFT);
    inputs.cut(ticks);
    poses.cut(Math.floorDiv(ticks, poseTicks) * PoseTrack.STEP_SECONDS);
    checkpoints.forgetAfter(ticks);
    checks.subList(1 + ticks / Recording.CHECK_TICKS, checks.size()).clear();
  }

  /** Returns the aircraft whose poses it is taking. */
  long aircraft() {
    return aircraft;
  }

  /** Returns the flight so far. Recording can go on. */
  public Recording recording(Edition edition) {
    return new Recording(
        edition,
        scene,
        ticks,
        checkpoints.first().toBytes(),
        inputs.copy(),
        checks,
        world.stateHash(),
        poses.copy());
  }

  /** Lets go of the world. It can tick no more. */
  @Override
  public void close() {
    flown.close();
    walkers.close();
  }
}
