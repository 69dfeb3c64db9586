package fulmar.game.record;

import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import java.util.Objects;
import java.util.TreeMap;

/** Snapshots along a flight, from which any moment of it is a few seconds' simulation away. */
final class Checkpoints {
  /** Beside the first. Further back than these, a moment is reached from the start. */
  private static final int MOST = 180;

  private final TreeMap<Integer, Snapshot> byTick = new TreeMap<>();
  private final World world;

  Checkpoints(World world) {
    this.world = world;
  }

  /** Takes one now, and returns it. */
  Snapshot keep(int tick) {
    Snapshot now = world.snapshot();
    byTick.put(tick, now);
    if (byTick.size() > MOST + 1) {
      byTick.remove(byTick.higherKey(0));
    }
    return now;
  }

  Snapshot first() {
    return byTick.firstEntry().getValue();
  }

  /** Returns the tick of the last one at or before a tick. */
  int before(int tick) {
    return Objects.requireNonNull(byTick.floorKey(tick));
  }

  /** Restores the last one at or before a tick, and returns its own. */
  int restore(int tick) {
    var nearest = Objects.requireNonNull(byTick.floorEntry(tick));
    world.restore(nearest.getValue());
    return nearest.getKey();
  }

  void forgetAfter(int tick) {
    byTick.tailMap(tick, false).clear();
  }
}
