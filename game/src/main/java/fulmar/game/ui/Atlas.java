package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** The UI's one texture: glyphs, quarter discs for rounded corners, and a white square. */
final class Atlas {
  private static final int SOLID_SIDE = 4;

  /** Small corners are baked for every whole radius; large ones are reduced from the next up. */
  private static final int[] CORNER_RADII =
      IntStream.concat(
              IntStream.rangeClosed(1, 40),
              IntStream.of(48, 56, 64, 80, 96, 112, 128, 160, 192, 240))
          .toArray();

  final Image image;
  final Typeface regular;
  final Typeface bold;
  final Sprite solid;

  private final Sprite[] corners = new Sprite[CORNER_RADII.length];

  Atlas(int[] characters) {
    Sheet sheet = new Sheet();
    // Unpacking a font takes about as long as baking one.
    var opening = CompletableFuture.supplyAsync(() -> new FontFile(FontFile.BOLD));
    try (FontFile font = new FontFile(FontFile.REGULAR)) {
      regular = new Typeface(font, characters, sheet);
    }
    try (FontFile font = opening.join()) {
      bold = new Typeface(font, characters, sheet);
    }
    solid = bakeSquare(SOLID_SIDE, sheet);
    for (int i = 0; i < corners.length; i++) {
      corners[i] = bakeCorner(CORNER_RADII[i], sheet);
    }
    image = sheet.toImage();
    if (image.height() > Sheet.WIDTH) {
      throw new IllegalArgumentException(
          "The translations use "
              + characters.length
              + " different characters, more than the UI's atlas holds. Remove a mod with much"
              + " text.");
    }
  }

  /** The top left quarter of a disc with at least this radius, if there is one so large. */
  Sprite corner(int radius) {
    int index = 0;
    while (index < corners.length - 1 && CORNER_RADII[index] < radius) {
      index++;
    }
    return corners[index];
  }

  private static Sprite bakeSquare(int side, Sheet sheet) {
    Sprite sprite = sheet.reserve(side, side);
    for (int texel = 0; texel < side * side; texel++) {
      sheet.set(sprite, texel % side, texel / side, 255);
    }
    return sprite;
  }

  /** The disc runs on for a texel past the quarter, so that filtering finds no seam there. */
  private static Sprite bakeCorner(int radius, Sheet sheet) {
    Sprite sprite = sheet.reserve(radius + 1, radius + 1);
    for (int y = 0; y <= radius; y++) {
      for (int x = 0; x <= radius; x++) {
        double across = x + 0.5 - radius;
        double down = y + 0.5 - radius;
        double inside = radius - Math.sqrt(across * across + down * down);
        sheet.set(sprite, x, y, (int) Math.round(255 * Math.clamp(inside + 0.5, 0, 1)));
      }
    }
    return new Sprite(sprite.x(), sprite.y(), radius, radius);
  }
}
