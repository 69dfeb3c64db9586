package fulmar.systems.economy.internal;

import fulmar.assets.content.Id;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;

/**
 * Which jobs a profile is done with. A field's jobs are numbered from 0 and dealt in turn to the
 * pins of its board, so one number for each pin tells all that have gone from it.
 */
public final class Ledger {
  /** The jobs that a board shows at once. */
  public static final int PINS = 5;

  /** Numbers stay below this. */
  public static final int NUMBERS = 1_000_000_000;

  /** The share of a job's pay that each tip adds. */
  private static final double TIP = 0.2;

  private final SavedState saved;

  /** The ledger of the jobs whose ids have this mod. */
  public Ledger(Profile profile, String mod) {
    saved = profile.state(new Id(mod, "board"));
  }

  public static int tip(int coins) {
    return (int) Math.round(TIP * coins);
  }

  /** Returns the number of the job that is on a pin now. */
  public int pinned(Id field, int pin) {
    return pin + PINS * Math.clamp((long) saved.number(key(field, pin), 0), 0, NUMBERS / PINS - 1);
  }

  /** Takes a job down, with any before it on its pin. It returns false if it had gone already. */
  public boolean strike(Id field, int number) {
    int pin = Math.floorMod(number, PINS);
    if (number < pinned(field, pin)) {
      return false;
    }
    int gone = number / PINS + 1;
    saved.set(key(field, pin), gone);
    return true;
  }

  private static String key(Id field, int pin) {
    return field.qualified() + "/" + pin;
  }
}
