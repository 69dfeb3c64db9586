package fulmar.game.record;

import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.ghost.PoseTrack;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Session;
import fulmar.systems.replay.ReplayActions;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game's ticks in play. It records each flight, from one restart to the next, and rewinds
 * it, shows it or sets its ghost going when the player asks.
 */
public final class Director implements AutoCloseable {
  private static final double REWIND_SECONDS = 10;

  private final World world;
  private final Edition edition;
  private final Consumer<Recording> keep;
  private final Input input;
  private final Session session;
  private final Overlay overlay;
  private final Ghost ghost;
  private final Query flown;
  private final Query restarts;
  private final Body noteRestart;
  private @Nullable Recorder recorder;
  private @Nullable Screening screening;
  private @Nullable Recording last;
  private boolean restarted;
  private boolean suspended;

  /** Hands each flight that has left the ground to {@code keep}, when it ends. */
  public Director(World world, Edition edition, Consumer<Recording> keep) {
    this.world = world;
    this.edition = edition;
    this.keep = keep;
    input = world.resource(Input.class);
    session = world.resource(Session.class);
    overlay = world.resource(Overlay.class);
    ghost = world.resource(Ghost.class);
    flown = world.query();
    flown.with(Player.PLAYER);
    flown.with(Aircraft.AIRCRAFT);
    restarts = world.query();
    restarts.events(Aircraft.RESTART);
    var aircraft = restarts.reads(Aircraft.RESTARTED);
    noteRestart =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            restarted |= recorder != null && aircraft.get(i) == recorder.aircraft();
          }
        };
  }

  /** Shows a recording. With no flight to go back to, leaving it ends the game. */
  public void watch(Recording recording) {
    screening = new Screening(world, recording, edition);
  }

  /** Runs a tick whose input has begun. */
  public void tick() {
    if (screening != null) {
      screening.tick();
      return;
    }
    if (recorder == null && flown.count() == 0) {
      world.tick();
      return;
    }
    if (recorder == null) {
      recorder = new Recorder(world);
    }
    // What a replay or a rewind has sent is no restart.
    restarts.forEach(noteRestart);
    restarted = false;
    recorder.tick();
    restarts.forEach(noteRestart);
    if (restarted) {
      finishFlight();
    }
  }

  private void finishFlight() {
    if (recorder == null) {
      return;
    }
    Recording flight = recorder.recording(edition);
    recorder.close();
    recorder = null;
    if (flight.poses.flies()) {
      last = flight;
      keep.accept(flight);
    }
  }

  /** Returns the simulated seconds that should pass in a real one. */
  public double pace() {
    return screening == null ? 1 : screening.pace();
  }

  /** Takes the presses of a frame that has been presented, and draws on its canvas. */
  public void update() {
    boolean resuming = suspended;
    suspended = session.paused() || session.frozen();
    if (suspended) {
      return;
    }
    if (screening != null) {
      // The key that picks Resume in the menu also holds a replay.
      if (screening.update(session.frameSeconds(), !resuming)) {
        stopWatching();
      }
    } else if (recorder != null) {
      direct(recorder);
    }
  }

  private void direct(Recorder flight) {
    if (input.pressedThisFrame(ReplayActions.REWIND)) {
      boolean free = world.resource(Run.class).status() == Run.Status.NONE;
      if (free) {
        flight.rewind(REWIND_SECONDS);
      }
      overlay.tell(free ? "replay.rewound" : "replay.no-rewind");
    } else if (input.pressedThisFrame(ReplayActions.WATCH)) {
      watch(worthSeeing(flight));
    } else if (input.pressedThisFrame(ReplayActions.RACE)) {
      race(worthSeeing(flight).poses);
    }
  }

  /** Until this flight has left the ground, the player means the last one. */
  private Recording worthSeeing(Recorder flight) {
    Recording now = flight.recording(edition);
    return now.poses.flies() || last == null ? now : last;
  }

  private void race(PoseTrack track) {
    if (ghost.track() != null) {
      ghost.dismiss();
      overlay.tell("replay.ghost-gone");
    } else if (track.flies()) {
      ghost.race(track);
      input.tap(FlyingActions.RESTART);
      overlay.tell("replay.ghost");
    } else {
      overlay.tell("replay.no-ghost");
    }
  }

  private void stopWatching() {
    if (screening != null) {
      screening.close();
      screening = null;
      input.dropWaitingPresses();
      if (recorder == null) {
        session.quit();
      }
    }
  }

  /** Ends the flight and any replay, before the world is changed from outside. */
  public void cut() {
    if (screening != null) {
      screening.close();
      screening = null;
    }
    finishFlight();
  }

  /** Ends the flight that is under way. */
  @Override
  public void close() {
    stopWatching();
    finishFlight();
    restarts.close();
    flown.close();
  }
}
