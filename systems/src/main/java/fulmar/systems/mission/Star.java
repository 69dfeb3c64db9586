package fulmar.systems.mission;

import org.jspecify.annotations.Nullable;

/**
 * The task for one of a mission's stars.
 *
 * @param text its translation key, whose argument is the limit's value
 * @param limit what must hold at the end; null if completing the mission is enough
 */
public record Star(String text, @Nullable Limit limit) {
  /** Whether it would be earned if the mission were completed now. */
  public boolean holds() {
    return limit == null || limit.holds();
  }
}
