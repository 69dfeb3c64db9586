package fulmar.game.publisher;

import fulmar.assets.Content;
import fulmar.assets.content.Table;
import fulmar.assets.mesh.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A poster. Its colours are sRGB, as {@code 0xRRGGBB}.
 *
 * @param picture a square, to the left of its words
 */
public record Advert(
    String id, Words headline, Words slogan, int paper, int ink, Optional<Image> picture) {
  private static final int LARGEST_PICTURE = 1024;

  static Advert read(String id, Table table, Path folder, Content content) {
    return new Advert(
        id,
        Words.read(table, "headline", 28, content),
        Words.read(table, "slogan", 48, content),
        colour(table, "paper", "#f2ead8"),
        colour(table, "ink", "#1c2b3a"),
        table.has("picture") ? Optional.of(picture(table, folder)) : Optional.empty());
  }

  private static int colour(Table table, String key, String fallback) {
    String text = table.text(key, fallback).strip();
    if (!text.matches("#\\p{XDigit}{6}")) {
      throw table.problem(key, "give a colour like \"" + fallback + "\"");
    }
    return Integer.parseInt(text.substring(1), 16);
  }

  private static Image picture(Table table, Path folder) {
    String name = table.text("picture");
    BufferedImage read;
    // By its exact name, so that a set-up made on Windows fails there as it would elsewhere.
    try (Stream<Path> files = Files.list(folder)) {
      Path file =
          files
              .filter(each -> String.valueOf(each.getFileName()).equals(name))
              .findFirst()
              .orElseThrow(() -> table.problem("picture", "there is no " + name + " in " + folder));
      read = ImageIO.read(file.toFile());
    } catch (IOException e) {
      throw table.problem("picture", name + " cannot be read: " + e.getMessage());
    }
    if (read == null || read.getWidth() != read.getHeight() || read.getWidth() > LARGEST_PICTURE) {
      throw table.problem(
          "picture", "give a square PNG or JPEG of up to " + LARGEST_PICTURE + " pixels a side");
    }
    var image = new Image(read.getWidth(), read.getHeight());
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        int argb = read.getRGB(x, y);
        image.set(x, y, argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, argb >>> 24);
      }
    }
    return image;
  }
}
