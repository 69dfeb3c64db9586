package fulmar.game.publisher;

import java.util.Locale;

/** Why a receipt grants nothing. */
public enum Refusal {
  /** It does not begin as one does. */
  NOT_A_RECEIPT,
  /** Its format is not one that this game knows. */
  NEWER,
  /** Its end is missing. */
  TRUNCATED,
  /** It is spelt otherwise than it was issued. */
  RE_ENCODED,
  /** Its signature does not fit its words. */
  ALTERED,
  /** Its key is not one of this publisher's. */
  FOREIGN_KEY,
  /** It is genuine, but the set-up has no such product. */
  UNKNOWN_PRODUCT,
  /** The profile cannot hold all its coins. */
  PURSE_FULL;

  /** Its name in a command's output. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The translation key of the cause and the fix. */
  public String key() {
    return "receipt." + code();
  }
}
