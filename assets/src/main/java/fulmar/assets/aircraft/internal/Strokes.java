package fulmar.assets.aircraft.internal;

import java.util.List;

/** Block capitals with cut corners, for registrations and instruments. */
public final class Strokes {
  private static final String CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

  /** Strokes apart by spaces; each point is a digit across (0 to 4) and a digit up (0 to 6). */
  private static final String[] STROKES = {
    "002640 1232", "00063645443303 3342413000", "4536160501103041", "00063645413000",
    "46060040 0333", "460600 0333", "45361605011030414323", "0006 4046 0343",
    "2026 1030 1636", "4641301001", "0006 460340", "060040",
    "0006224640", "00064046", "100105163645413010", "00063645443303",
    "100105163645413010 2240", "00063645443303 2340", "453616050413334241301001", "2026 0646",
    "060110304146", "062046", "0610243046", "0046 0640",
    "062346 2320", "06460040", "100105163645413010", "152620 1030",
    "0516364544010040", "05163645443323 334241301001", "30360242", "460604344341301001",
    "36160501103041423303", "064610", "13040516364544331302011030414233", "10304145361605041343",
    "1333"
  };

  private Strokes() {}

  /** A character's strokes, as pairs of digits; none for a character that there is no shape for. */
  public static List<String> of(char character) {
    int glyph = CHARACTERS.indexOf(character);
    return glyph < 0 ? List.of() : List.of(STROKES[glyph].split(" ", -1));
  }
}
