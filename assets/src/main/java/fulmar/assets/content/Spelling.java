package fulmar.assets.content;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that someone probably meant to type. */
final class Spelling {
  private static final int LETTERS_PER_SLIP = 3;

  private Spelling() {}

  /** Returns the first of the closest candidates, if it is close enough to be a slip. */
  static Optional<String> nearest(String typed, Collection<String> candidates) {
    String word = typed.toLowerCase(Locale.ROOT);
    // Neither an option's dashes nor one letter of two shows what was meant.
    int best = word.replaceFirst("^-+", "").length() / LETTERS_PER_SLIP + 1;
    Optional<String> nearest = Optional.empty();
    for (String candidate : candidates) {
      String whole = candidate.toLowerCase(Locale.ROOT);
      String bare = whole.substring(whole.indexOf(':') + 1);
      int slips = Math.min(slips(word, whole), slips(word, bare));
      if (slips < best) {
        best = slips;
        nearest = Optional.of(candidate);
      }
    }
    return nearest;
  }

  /** Optimal string alignment distance: swapping two neighbours counts as one slip. */
  private static int slips(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
