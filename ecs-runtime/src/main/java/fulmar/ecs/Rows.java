package fulmar.ecs;

/** One batch of matching entities or events: usually a chunk. It is valid during one call. */
public final class Rows {
  private static final long[] EMPTY = {};

  boolean unchanged;
  private final Owner owner;
  private long[] entities = EMPTY;
  private int count;

  Rows(Owner owner) {
    this.owner = owner;
  }

  /** The number of rows. It is 0 in a system that selects nothing, which runs once a tick. */
  public int count() {
    return count;
  }

  /** The entity in a row. Events have none. */
  public long entity(int row) {
    if (row >= count || row >= entities.length) {
      throw owner.error(
          "asked for the entity in row "
              + row
              + ", but "
              + (row < count ? "its rows are events" : "the batch has " + count + " rows"));
    }
    return entities[row];
  }

  /** The seconds that this run stands for: a tick, several ticks, or a frame in PRESENT. */
  public float dt() {
    return owner.dt;
  }

  /** The number of ticks completed. */
  public long tick() {
    return owner.storage.tick;
  }

  /** In PRESENT, how far the frame lies from the last tick but one (0) to the last (1). */
  public float blend() {
    requireFrame("blend()");
    return owner.storage.blend;
  }

  /** In PRESENT, the simulated time that the frame shows. */
  public double shownSeconds() {
    requireFrame("shownSeconds()");
    return owner.storage.shownSeconds;
  }

  private void requireFrame(String what) {
    if (owner.simulates()) {
      throw owner.error(
          "asked for " + what + " outside Phase.PRESENT: it depends on the frame rate");
    }
  }

  /**
   * Says that this call wrote nothing, so that {@link Selection#changed} does not see the batch.
   */
  public void unchanged() {
    unchanged = true;
  }

  void show(long[] entities, int count) {
    this.entities = entities;
    this.count = count;
    unchanged = false;
  }

  void showEvents(int count) {
    show(EMPTY, count);
  }

  void hide() {
    count = 0;
  }
}
