package fulmar.assets.text;

import java.util.Locale;

/** The forms that a counted word takes, named and chosen as in Unicode's CLDR. */
enum Plural {
  ZERO,
  ONE,
  TWO,
  FEW,
  MANY,
  OTHER;

  private static final long MILLION = 1_000_000;

  /** The form's key in a file. */
  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The form that a language uses after a number. One that is not listed counts as English does.
   *
   * @param language a code with no region
   * @param shown the number as it is written, without its sign
   * @param decimals how many decimals it is written with
   */
  static Plural of(String language, double shown, int decimals) {
    long whole = (long) shown;
    boolean bare = decimals == 0;
    Plural millions = bare && whole != 0 && whole % MILLION == 0 ? MANY : OTHER;
    return switch (language) {
      case "zh", "ja", "ko", "vi", "th", "id", "ms" -> OTHER;
      case "es" -> shown == 1 ? ONE : millions;
      case "fr", "pt" -> whole <= 1 ? ONE : millions;
      case "it", "ca" -> bare && whole == 1 ? ONE : millions;
      case "bg", "el", "eu", "hu", "nb", "nn", "no", "tr" -> shown == 1 ? ONE : OTHER;
      case "da" -> shown > 0 && whole <= 1 ? ONE : OTHER;
      case "ru", "uk" -> !bare ? OTHER : whole % 10 == 1 && whole % 100 != 11 ? ONE : slavic(whole);
      case "pl" -> !bare ? OTHER : whole == 1 ? ONE : slavic(whole);
      case "cs", "sk" -> !bare ? MANY : whole == 1 ? ONE : whole >= 2 && whole <= 4 ? FEW : OTHER;
      case "ro" -> bare && whole == 1 ? ONE : !bare || romanianFew(whole) ? FEW : OTHER;
      default -> bare && whole == 1 ? ONE : OTHER;
    };
  }

  private static Plural slavic(long whole) {
    return whole % 10 >= 2 && whole % 10 <= 4 && whole % 100 / 10 != 1 ? FEW : MANY;
  }

  private static boolean romanianFew(long whole) {
    return whole == 0 || (whole % 100 >= 1 && whole % 100 <= 19);
  }
}
