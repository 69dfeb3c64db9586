package fulmar.game.record;

import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.present.Input;
import fulmar.systems.replay.ReplayActions;

/** A recording that the player is watching, while the flight that was under way waits. */
final class Screening {
  private static final double SEEK_SECONDS = 10;
  private static final double SLOWEST = 0.125;
  private static final double FASTEST = 8;

  // Recorded seconds that winding covers in a real one: at first, and the factor for each second.
  private static final double WIND = 4;
  private static final double WIND_GATHERING = 3;

  /** Winding takes at least so many real seconds for the whole flight. */
  private static final double WHOLE_WIND_SECONDS = 4;

  private final World world;
  private final Input input;
  private final Recording recording;
  private final Snapshot waiting;
  private final Runnable resumeGhost;
  private final ReplayBar bar;
  private Projector projector;
  private double pace = 1;
  private boolean held;
  private double wind = WIND;

  /** The tick that the player has asked for, or -1 once it shows and the player has let go. */
  private double sought = -1;

  Screening(World world, Recording recording, Edition edition) {
    this.world = world;
    this.recording = recording;
    input = world.resource(Input.class);
    waiting = world.snapshot();
    resumeGhost = world.resource(Ghost.class).bookmark();
    projector =
        Rerun.begin(world, recording, edition)
            .map(Projector.class::cast)
            .orElseGet(() -> new Puppet(world, recording));
    bar = new ReplayBar(world, recording);
    input.setActive(ReplayActions.WATCHING, true);
  }

  void tick() {
    if (!ended() && !projector.step()) {
      fallBack(projector.tick());
    }
  }

  /** Simulated seconds in a real one. */
  double pace() {
    return held || ended() || sought >= 0 ? 0 : pace;
  }

  /** Takes the frame's presses, if it is to listen, and draws. Returns whether to leave. */
  boolean update(float seconds, boolean listening) {
    boolean leaving = listening && bar.leaving();
    if (listening && !leaving) {
      listen(seconds);
    }
    String title = projector instanceof Puppet ? "replay.poses" : "replay.title";
    bar.draw(title, place(), projector.tick(), pace, held || ended(), seconds);
    return leaving;
  }

  private void listen(float seconds) {
    if (bar.holding()) {
      sought = ended() ? 0 : sought;
      held = !held && !ended();
    }
    pace = Math.clamp(Math.scalb(pace, bar.pacing()), SLOWEST, FASTEST);
    double pointed = bar.pointed();
    float push = input.value(ReplayActions.SCRUB);
    double fastest = Math.max(WIND, recording.ticks * world.tickSeconds() / WHOLE_WIND_SECONDS);
    wind = push == 0 ? WIND : Math.min(fastest, wind * Math.pow(WIND_GATHERING, seconds));
    double ahead = SEEK_SECONDS * bar.skipping() + push * wind * seconds;
    if (pointed >= 0) {
      sought = pointed * recording.ticks;
    } else if (ahead != 0) {
      sought = Math.clamp(place() + ahead / world.tickSeconds(), 0, recording.ticks);
    }
    if (sought >= 0) {
      int target = (int) Math.round(sought);
      int next = projector.reach(target);
      if (!projector.seek(next)) {
        fallBack(next);
      }
      sought = next == target && pointed < 0 && push == 0 ? -1 : sought;
    }
  }

  private double place() {
    return sought >= 0 ? sought : projector.tick();
  }

  /** The simulation has changed since the recording was made. */
  private void fallBack(int tick) {
    projector = new Puppet(world, recording);
    projector.seek(tick);
  }

  private boolean ended() {
    return projector.tick() >= recording.ticks;
  }

  /** Returns the world to the flight that was under way. */
  void close() {
    projector.close();
    world.restore(waiting);
    resumeGhost.run();
    input.setActive(ReplayActions.WATCHING, false);
  }
}
