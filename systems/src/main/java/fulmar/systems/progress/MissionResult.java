package fulmar.systems.progress;

/**
 * The best that a mission has been flown. The stars and the time may be from different attempts.
 *
 * @param seconds the shortest time in which it was completed
 */
public record MissionResult(int stars, double seconds) {
  /** Checks the numbers. */
  public MissionResult {
    if (stars < 0 || !(seconds >= 0) || Double.isInfinite(seconds)) {
      throw new IllegalArgumentException(
          "A mission cannot be won with " + stars + " stars in " + seconds + " seconds.");
    }
  }

  MissionResult best(MissionResult other) {
    return new MissionResult(Math.max(stars, other.stars), Math.min(seconds, other.seconds));
  }
}
