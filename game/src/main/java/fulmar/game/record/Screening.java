package fulmar.game.record;

import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.replay.ReplayActions;

/** A recording that the player is watching, while the flight that was under way waits. */
final class Screening {
  private static final double SEEK_SECONDS = 10;
  private static final double SLOWEST = 0.125;
  private static final double FASTEST = 8;

  private static final float WIDTH = 760;
  private static final float TOP = 40;
  private static final int GLASS = 0x0A1826D8;
  private static final int TRACK = 0xFFFFFF38;
  private static final int ACCENT = 0x62E0D2FF;
  private static final int TEXT = 0xFFFFFFFF;
  private static final int LABEL = 0xC9D8E4FF;

  private final World world;
  private final Input input;
  private final Recording recording;
  private final Snapshot waiting;
  private final Runnable resumeGhost;
  private Projector projector;
  private double pace = 1;
  private boolean held;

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
    input.setActive(ReplayActions.WATCHING, true);
  }

  void tick() {
    if (!ended() && !projector.step()) {
      fallBack(projector.tick());
    }
  }

  /** Simulated seconds in a real one. */
  double pace() {
    return held || ended() ? 0 : pace;
  }

  /** Takes the frame's presses. */
  void update() {
    if (input.pressedThisFrame(ReplayActions.HOLD)) {
      held = !held && !ended();
      seek(ended() ? 0 : projector.tick());
    }
    if (input.pressedThisFrame(ReplayActions.PACE)) {
      pace =
          Math.clamp(
              input.lastPress(ReplayActions.PACE) > 0 ? 2 * pace : pace / 2, SLOWEST, FASTEST);
    }
    if (input.pressedThisFrame(ReplayActions.SEEK)) {
      double seconds = Math.copySign(SEEK_SECONDS, input.lastPress(ReplayActions.SEEK));
      seek(
          Math.clamp(
              projector.tick() + Math.round(seconds / world.tickSeconds()), 0, recording.ticks));
    }
  }

  private void seek(int tick) {
    if (!projector.seek(tick)) {
      fallBack(tick);
    }
  }

  /** The simulation has changed since the recording was made. */
  private void fallBack(int tick) {
    projector = new Puppet(world, recording);
    projector.seek(tick);
  }

  private boolean ended() {
    return projector.tick() >= recording.ticks;
  }

  void draw(Canvas canvas) {
    float left = -WIDTH / 2 + 24;
    float length = WIDTH - 48;
    float shown = length * projector.tick() / Math.max(1, recording.ticks);
    canvas.at(Anchor.TOP).colour(GLASS).rectangle(-WIDTH / 2, TOP, WIDTH, 112, 18);
    canvas.colour(TRACK).rectangle(left, TOP + 52, length, 6, 3);
    canvas.colour(ACCENT).rectangle(left, TOP + 52, shown, 6, 3);
    canvas.colour(TEXT).disc(left + shown, TOP + 55, 8);
    canvas.colour(ACCENT).bold(true).size(19).align(Align.LEFT);
    canvas.text(projector instanceof Puppet ? "replay.poses" : "replay.title", left, TOP + 27);
    canvas.colour(TEXT).align(Align.CENTRE).arg(100 * pace);
    canvas.text(pace() == 0 ? "replay.held" : "replay.pace", 0, TOP + 27);
    canvas.align(Align.RIGHT);
    addTime(canvas, projector.tick());
    addTime(canvas, recording.ticks);
    canvas.text("replay.time", -left, TOP + 27);
    canvas
        .colour(LABEL)
        .bold(false)
        .align(Align.CENTRE)
        .box(length, 1)
        .text("replay.keys", 0, TOP + 86);
  }

  private void addTime(Canvas canvas, int ticks) {
    int seconds = (int) (ticks * world.tickSeconds());
    canvas.arg(Math.floorDiv(seconds, 60)).arg(seconds % 60);
  }

  /** Returns the world to the flight that was under way. */
  void close() {
    projector.close();
    world.restore(waiting);
    resumeGhost.run();
    input.setActive(ReplayActions.WATCHING, false);
  }
}
