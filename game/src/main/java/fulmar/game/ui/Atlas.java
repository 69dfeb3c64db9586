package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import fulmar.systems.present.Icon;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The UI's one texture: the glyphs of every language, icons, and a white square. */
final class Atlas {
  private static final int SOLID_SIDE = 4;

  final Image image;
  final Typeface regular;
  final Typeface bold;
  final Sprite solid;

  /** The texel from which a {@link Shape}'s offset counts. */
  final int firstPath;

  private final Map<String, Shape> icons = new HashMap<>();
  private final Map<Symbol, Shape> symbols = new EnumMap<>(Symbol.class);

  Atlas(Translations translations) {
    Sheet sheet = new Sheet();
    // Unpacking a font takes about as long as baking one.
    var opening = CompletableFuture.supplyAsync(() -> new FontFile(FontFile.BOLD));
    int[] shown = Repertoire.shown(translations);
    try (FontFile font = new FontFile(FontFile.REGULAR)) {
      regular = new Typeface(font, shown, Repertoire.typed(), null, sheet);
    }
    try (FontFile font = opening.join()) {
      bold = new Typeface(font, shown, Repertoire.letters(), regular, sheet);
    }
    for (Icon icon : Icon.values()) {
      icons.put(icon.name(), bake(Icons.draw(icon), sheet));
    }
    for (Symbol symbol : Symbol.values()) {
      symbols.put(symbol, bake(symbol.draw(), sheet));
    }
    solid = sheet.reserve(SOLID_SIDE, SOLID_SIDE);
    for (int texel = 0; texel < SOLID_SIDE * SOLID_SIDE; texel++) {
      sheet.set(solid, texel % SOLID_SIDE, texel / SOLID_SIDE, 255);
    }
    firstPath = sheet.firstPath();
    image = sheet.toImage();
    if (image.height() > Sheet.WIDTH) {
      throw new IllegalArgumentException(
          "The translations use "
              + shown.length
              + " different characters, more than the UI's atlas holds. Remove a mod with much"
              + " text.");
    }
  }

  /** An icon one em across, by the name of its constant. */
  Shape icon(String name) {
    return icons.getOrDefault(name, Shape.NONE);
  }

  /** A symbol for a keycap one em high. */
  Shape symbol(Symbol symbol) {
    return symbols.getOrDefault(symbol, Shape.NONE);
  }

  private static Shape bake(Outline drawing, Sheet sheet) {
    Outline inEms = new Outline().add(drawing, 1 / Icons.SIDE, 1 / Icons.SIDE, 0, 0);
    return sheet.paths.add(inEms, Paths.FAST);
  }
}
