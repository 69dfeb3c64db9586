package fulmar.assets.cast;

import fulmar.assets.content.Table;

/**
 * What a portrait is painted from. Colours are sRGB, as {@code 0xRRGGBB}.
 *
 * @param trim the colour of a hat, a tie or a scarf
 * @param smile from -1, which is glum, to 1, which is a grin
 * @param brows from -1, which is stern, to 1, which is worried
 * @param lids how far the eyes are closed, from 0 to 1
 * @param width the face's, as a factor
 */
record Looks(
    int skin,
    int hairColour,
    int clothes,
    int trim,
    Hair hair,
    Hat hat,
    Glasses glasses,
    Whiskers whiskers,
    Dress dress,
    double smile,
    double brows,
    double lids,
    double width,
    boolean lined,
    boolean freckled) {

  enum Hair {
    SHORT,
    PARTED,
    CURLS,
    BOB,
    BUN,
    PLAIT,
    BALD
  }

  enum Hat {
    NONE,
    CAP,
    PEAKED,
    WOOLLY,
    HEADSET
  }

  enum Glasses {
    NONE,
    ROUND,
    RAISED
  }

  enum Whiskers {
    NONE,
    PENCIL,
    WALRUS,
    BEARD
  }

  enum Dress {
    SHIRT,
    JACKET,
    OVERALLS,
    JERSEY,
    UNIFORM,
    SUIT,
    DOCTOR
  }

  static Looks read(Table table) {
    return new Looks(
        colour(table, "skin", 0xD9A27C),
        colour(table, "hair_colour", 0x4A3426),
        colour(table, "clothes", 0x3C6E91),
        colour(table, "trim", 0xC8452F),
        table.choice("hair", Hair.SHORT),
        table.choice("hat", Hat.NONE),
        table.choice("glasses", Glasses.NONE),
        table.choice("whiskers", Whiskers.NONE),
        table.choice("dress", Dress.SHIRT),
        table.number("smile", -1, 1, 0.4),
        table.number("brows", -1, 1, 0),
        table.number("lids", 0, 1, 0),
        table.number("width", 0.85, 1.15, 1),
        table.flag("lined", false),
        table.flag("freckled", false));
  }

  static int colour(Table table, String key, int fallback) {
    if (!table.has(key)) {
      return fallback;
    }
    String text = table.text(key).strip();
    if (!text.matches("#\\p{XDigit}{6}")) {
      throw table.problem(key, "give a colour as six hexadecimal digits, like \"#c8452f\"");
    }
    return Integer.parseInt(text.substring(1), 16);
  }
}
