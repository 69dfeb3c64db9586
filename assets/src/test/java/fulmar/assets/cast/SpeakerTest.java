package fulmar.assets.cast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.ContentFile;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeakerTest {
  private static final int SIDE = 48;

  private static Catalog<Speaker> load(Path folder, String text) throws IOException {
    Path file = Files.writeString(folder.resolve("ada.toml"), text);
    return Speaker.load(
        Mods.base().with("characters", new ContentFile(new Id("club", "ada"), file)));
  }

  private static Image portrait(Speaker speaker) {
    var image = new Image(SIDE, SIDE);
    speaker.paint(image, 0, 0, SIDE);
    return image;
  }

  @Test
  void everyoneHasAFaceOfTheirOwn() {
    List<Speaker> cast = Speaker.load(Mods.base()).values();
    assertEquals(
        cast.size(),
        cast.stream().map(each -> Arrays.hashCode(portrait(each).rgba())).distinct().count());
  }

  @Test
  void aModsCharacterIsPaintedInItsColours(@TempDir Path folder) throws IOException {
    Speaker ada =
        load(folder, "colour = '#102030'\n[portrait]\nclothes = '#ff0000'").get("club:ada");
    assertEquals(0x102030, ada.colour());
    Image image = portrait(ada);
    assertEquals(List.of(255, 0), List.of(image.get(12, 45, 0), image.get(12, 45, 1)));
  }

  @Test
  void aMistakeIsToldByFileAndLine(@TempDir Path folder) {
    for (String mistake : List.of("skin = 'pink'", "hat = 'wooly'", "smile = 3")) {
      String told =
          String.valueOf(
              assertThrows(ContentException.class, () -> load(folder, "[portrait]\n" + mistake))
                  .getMessage());
      assertTrue(told.contains("ada.toml:2"), told);
    }
  }
}
