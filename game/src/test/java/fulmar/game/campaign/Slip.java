package fulmar.game.campaign;

import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import java.util.function.BiConsumer;

/**
 * A sloppy way to fly a mission, which completes it and misses the star that is set on a measure.
 *
 * @param fault has the last word on what the bot is asked, at each look
 */
record Slip(String measure, String mission, BiConsumer<Run, Guide> fault) {
  @Override
  public String toString() {
    return measure + " in " + mission;
  }
}
