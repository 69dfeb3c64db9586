package fulmar.assets.cars.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector2d;

/**
 * Where roads meet or end. Each lane that comes in has a lane of its own to leave by, so no two
 * streams of cars ever merge. They go straight over a crossroads, and otherwise turn only right.
 */
final class Junction {
  /** Metres along an arm at which its direction is judged. */
  private static final double MOUTH = 8;

  final Vector2d place;
  final List<Arm> arms = new ArrayList<>();

  Junction(Vector2d place) {
    this.place = place;
  }

  /** Returns the arms of the same rank as one, each followed by the one on its drivers' right. */
  List<Arm> peers(Arm arm) {
    return arms.stream()
        .filter(other -> other.isMain() == arm.isMain())
        .sorted(Comparator.comparingDouble(other -> -StrictMath.atan2(way(other).y, way(other).x)))
        .toList();
  }

  /** Returns the arm by which the cars leave that come in by another. */
  Arm exit(Arm entry) {
    List<Arm> peers = peers(entry);
    int count = peers.size();
    int index = peers.indexOf(entry);
    return peers.get((index + (count == 4 ? 2 : 1)) % count);
  }

  /**
   * Returns the share of a slot at which the cars from an arm must pass, so as to miss those that
   * cross their way; or nothing, if none does.
   */
  OptionalDouble turn(Arm entry) {
    List<Arm> peers = peers(entry);
    if (peers.size() >= 2 && arms.size() - peers.size() >= 2) {
      return OptionalDouble.of(entry.isMain() ? 0 : 0.5);
    }
    if (peers.size() != 4) {
      return OptionalDouble.empty();
    }
    // The more northerly road goes first, so that a straight road keeps its turn through a town.
    int northerly = Math.abs(way(peers.get(0)).y) > Math.abs(way(peers.get(1)).y) ? 0 : 1;
    return OptionalDouble.of((peers.indexOf(entry) + northerly) % 2 * 0.5);
  }

  private static Vector2d way(Arm arm) {
    return arm.direction(Math.min(MOUTH, arm.length() / 2));
  }
}
