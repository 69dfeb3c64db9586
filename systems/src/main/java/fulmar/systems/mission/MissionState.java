package fulmar.systems.mission;

import fulmar.assets.content.Id;

/**
 * How a mission is going, as an object component of the aircraft that flies it. It is replaced when
 * something happens.
 *
 * @param nextRing the ring to fly through; the number of rings once only the landing is left
 * @param ringsPassed how many have been flown through
 * @param news the last thing that happened
 * @param newsTick when it did
 * @param startTick when this attempt began
 */
public record MissionState(
    Id mission, int nextRing, int ringsPassed, News news, long newsTick, long startTick) {

  /** Something that happens in a mission. */
  public enum News {
    /** The attempt has begun. */
    STARTED,
    /** The aircraft flew through a ring. */
    RING,
    /** It went past one. */
    MISSED,
    /** It landed with enough rings. */
    COMPLETED,
    /** It landed with too few. */
    FAILED
  }

  /** Tells whether the attempt has ended in a landing, with enough rings or without. */
  public boolean over() {
    return news == News.COMPLETED || news == News.FAILED;
  }

  MissionState after(News event, long tick) {
    int next = nextRing + (event == News.RING || event == News.MISSED ? 1 : 0);
    return new MissionState(
        mission, next, ringsPassed + (event == News.RING ? 1 : 0), event, tick, startTick);
  }
}
