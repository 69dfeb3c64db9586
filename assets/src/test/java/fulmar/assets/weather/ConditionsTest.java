package fulmar.assets.weather;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
  @TempDir Path folder;

  private Conditions read(String text) throws IOException {
    Files.writeString(folder.resolve("mod.toml"), "format = 1\nid = \"skies\"\n");
    Files.writeString(Files.createDirectories(folder.resolve("weather")).resolve("odd.toml"), text);
    return Conditions.load(Mods.of(List.of(Mod.open(folder)))).get("skies:odd");
  }

  @Test
  void theBaseGameHasItsSevenKinds() {
    assertEquals(
        "[clear, fair, fog, overcast, rain, snow, storm]",
        Conditions.load(Mods.base()).ids().toString());
  }

  @Test
  void valuesComeOutInSiAndWhatIsLeftOutIsCalm() throws IOException {
    Conditions odd =
        read(
            """
            wind.speed = "36 km/h"
            clouds.base = "1,000 ft"
            clouds.lightning_per_minute = 6
            air.visibility = "2 km"
            """);
    assertEquals(10, odd.get(Element.WIND_SPEED), 1e-9);
    assertEquals(304.8, odd.get(Element.FOG_TOP), 1e-9);
    assertEquals(1304.8, odd.get(Element.CLOUD_TOP), 1e-9);
    assertEquals(0.1, odd.get(Element.LIGHTNING), 1e-9);
    assertEquals(0.02, Math.exp(-2000 * odd.get(Element.FOG)), 1e-4);
    assertEquals(0, odd.get(Element.RAIN) + odd.get(Element.GUSTS) + odd.likelihood());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "clouds.cover = 40|from 0 to 1",
        "clouds.cover = \"80%\"|from 0 to 1, with no unit",
        "clouds.cover = 0,8|decimal point",
        "clouds.cover = nan|cover",
        "clouds.top = \"900 m\"|above the base",
        "clouds.rian = 1|rain",
        "wind.speed = \"12\"|the unit is missing",
        "wind.speed = \"300 kt\"|out of range",
        "air.visibility = \"0 m\"|out of range",
        "sea.waves = -1|from 0 to 3"
      })
  void aMistakeGetsItsFileItsLineAndTheFix(String line, String fix) {
    String message = assertThrows(ContentException.class, () -> read("\n" + line)).getMessage();
    assertTrue(message.contains("odd.toml:2") && message.contains(fix), message);
  }
}
