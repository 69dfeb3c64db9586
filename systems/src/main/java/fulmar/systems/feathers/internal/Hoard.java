package fulmar.systems.feathers.internal;

import fulmar.assets.collectibles.Collectible;
import fulmar.assets.content.Id;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Island;
import fulmar.assets.world.Landscape;
import fulmar.systems.progress.Profile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The resource that says where each feather is, and which of them the current profile has found.
 */
public final class Hoard {
  /**
   * A feather in its place.
   *
   * @param island an index into {@link #islands}
   * @param y of its middle
   * @param size metres from its quill to its tip
   * @param reach the metres within which it is picked up
   */
  public record Feather(
      Collectible file, int island, double x, double y, double z, float size, double reach) {}

  /** An island that has feathers, with the translation key of its name. */
  public record Tally(Id id, String name) {}

  private final List<Feather> feathers = new ArrayList<>();
  private final List<Tally> islands = new ArrayList<>();
  private final boolean[] found;
  private final int[] left;
  private int count;
  private int changes = -1;
  private int loads;
  private int latest = -1;
  private float sinceLatest;

  /** Finds their places. One whose island or feature this landscape lacks is left out. */
  public Hoard(List<Collectible> files, Landscape landscape) {
    for (Island island : landscape.islands().values()) {
      int before = feathers.size();
      for (Collectible file : files) {
        if (file.island().equals(island.id())) {
          file.at().locate(landscape).ifPresent(at -> feathers.add(place(file, at)));
        }
      }
      if (feathers.size() > before) {
        islands.add(new Tally(island.id(), "island." + island.id()));
      }
    }
    found = new boolean[feathers.size()];
    left = new int[islands.size()];
  }

  /** Each is sized for whoever comes to it. */
  private Feather place(Collectible file, Spot at) {
    int island = islands.size();
    return switch (file.by()) {
      case AIR -> new Feather(file, island, at.x(), at.y(), at.z(), 17, 18);
      case WATER -> new Feather(file, island, at.x(), 4, at.z(), 6, 11);
      case FOOT -> new Feather(file, island, at.x(), at.y() + 1.3, at.z(), 1.7f, 2.2);
    };
  }

  /** Reads the profile again, if it has changed. */
  public void follow(Profile profile) {
    if (changes == profile.changes()) {
      return;
    }
    latest = loads == profile.loads() ? latest : -1;
    changes = profile.changes();
    loads = profile.loads();
    count = 0;
    Arrays.fill(left, 0);
    for (int i = 0; i < found.length; i++) {
      found[i] = profile.hasCollected(feathers.get(i).file.id());
      count += found[i] ? 1 : 0;
      left[feathers.get(i).island] += found[i] ? 0 : 1;
    }
  }

  /** All the feathers. */
  public List<Feather> feathers() {
    return feathers;
  }

  /** The islands that have any. */
  public List<Tally> islands() {
    return islands;
  }

  /** Whether one of the feathers has been found. */
  public boolean isFound(int feather) {
    return found[feather];
  }

  /** How many have been. */
  public int found() {
    return count;
  }

  /** How many are left on one of the islands. */
  public int left(int island) {
    return left[island];
  }

  /** Notes that one has just been picked up. */
  public void pick(int feather) {
    latest = feather;
    sinceLatest = 0;
  }

  /** Lets real seconds pass. */
  public void age(float seconds) {
    sinceLatest += seconds;
  }

  /** The feather that was picked up last in this sitting, or -1. */
  public int latest() {
    return latest;
  }

  /** The real seconds since then. */
  public float sinceLatest() {
    return sinceLatest;
  }
}
