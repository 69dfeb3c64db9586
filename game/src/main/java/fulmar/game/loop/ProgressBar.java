package fulmar.game.loop;

import org.jspecify.annotations.Nullable;

/**
 * Turns steps of uncertain length into a share that rises smoothly and never falls. It always
 * covers what is left of the bar in the time that seems to be left, so a step that is skipped or
 * slow changes its speed and never its place.
 */
final class ProgressBar {
  /** How many seconds of evidence it takes to be half convinced that this machine is unusual. */
  private static final double DOUBT_SECONDS = 0.7;

  /** A step that ends within this share of its usual time was cached, and tells nothing. */
  private static final double SKIPPED = 0.1;

  private static final double EASING_SECONDS = 0.25;
  private static final double SHORTEST_SECONDS_LEFT = 0.5;

  private @Nullable Chore chore;
  private double inChore;
  private double spent = DOUBT_SECONDS;
  private double usual = DOUBT_SECONDS;

  /** The share of the remainder that is covered in a second. */
  private double urgency;

  private double share;

  /** Moves on by so many seconds, and returns the share, which stays below 1. */
  double advance(Chore now, double seconds) {
    if (!now.equals(chore)) {
      if (chore != null && inChore > SKIPPED * chore.seconds()) {
        spent += inChore;
        usual += chore.seconds();
      }
      chore = now;
      inChore = 0;
    }
    inChore += seconds;
    double pace = spent / usual;
    double due = now.seconds() * pace;
    double left = Math.max(0, due - inChore) + now.secondsAfter() * pace;
    // An overdue step creeps ever more slowly, which keeps room for those that follow.
    double patience = Math.min(1, due / Math.max(inChore, Double.MIN_NORMAL));
    double wanted = patience * patience / Math.max(left, SHORTEST_SECONDS_LEFT);
    urgency += (wanted - urgency) * -Math.expm1(-seconds / EASING_SECONDS);
    share += (1 - share) * -Math.expm1(-urgency * seconds);
    return share;
  }
}
