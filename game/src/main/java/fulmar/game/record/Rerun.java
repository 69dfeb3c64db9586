package fulmar.game.record;

import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.present.Input;
import java.util.Optional;

/** Simulates a recording again, from its snapshot and its inputs. */
public final class Rerun implements Projector {
  private final World world;
  private final Recording recording;
  private final InputTape.Head inputs;
  private final Checkpoints checkpoints;
  private int tick;

  private Rerun(World world, Recording recording) {
    this.world = world;
    this.recording = recording;
    inputs = recording.inputs.new Head(world.resource(Input.class));
    checkpoints = new Checkpoints(world);
    checkpoints.keep(0);
  }

  /** Puts a world at a recording's start, unless that is of other content or does not fit it. */
  public static Optional<Rerun> begin(World world, Recording recording, Edition edition) {
    if (!recording.edition.content().equals(edition.content())) {
      return Optional.empty();
    }
    try {
      world.restore(Snapshot.fromBytes(recording.snapshot));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
    return Optional.of(new Rerun(world, recording));
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public boolean step() {
    inputs.play(tick++);
    world.tick();
    int check = tick / Recording.CHECK_TICKS;
    if (tick % Recording.CHECK_TICKS == 0 && check < recording.checks.size()) {
      if (checkpoints.keep(tick).stateHash() != recording.checks.get(check)) {
        return false;
      }
    }
    return tick < recording.ticks || world.stateHash() == recording.stateHash;
  }

  @Override
  public int reach(int target) {
    int from = Math.max(checkpoints.before(target), target < tick ? 0 : tick);
    return Math.min(target, from + Recording.CHECK_TICKS);
  }

  @Override
  public boolean seek(int target) {
    if (target < tick || checkpoints.before(target) > tick) {
      tick = checkpoints.restore(target);
    }
    while (tick < target) {
      if (!step()) {
        return false;
      }
    }
    return true;
  }
}
