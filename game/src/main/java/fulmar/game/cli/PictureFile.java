package fulmar.game.cli;

import fulmar.assets.mesh.Image;
import fulmar.game.photo.Format;
import java.util.Locale;

/** Writes pictures: as JPEG if the file's name asks for it, and otherwise as PNG. */
final class PictureFile {
  private PictureFile() {}

  /** Writes the picture without its alpha channel. */
  static void write(Image image, OutputFile file) {
    String name = file.path().toString().toLowerCase(Locale.ROOT);
    boolean jpeg = name.endsWith(".jpg") || name.endsWith(".jpeg");
    file.write(stream -> stream.write((jpeg ? Format.JPEG : Format.PNG).encode(image)));
  }
}
