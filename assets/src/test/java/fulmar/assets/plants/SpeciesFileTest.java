package fulmar.assets.plants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Table;
import org.junit.jupiter.api.Test;

class SpeciesFileTest {
  private static final String OAK =
      """
      seed = 5
      [shape]
      form = "dome"
      height = "50 ft"
      crown_radius = "6 m"
      crown_base = "4 m"
      trunk_radius = "40 cm"
      [foliage]
      leaf = [0.05, 0.1, 0.02]
      bark = [0.1, 0.1, 0.1]
      [niche]
      max_slope = "30 deg"
      forest_share = 0.5
      """;

  @Test
  void unitsAreConvertedAndAbsentLimitsAreOpen() {
    var oak = read(OAK);
    assertEquals(15.24, oak.shape().height(), 1e-4);
    assertEquals(new Species.Range(0, Float.POSITIVE_INFINITY), oak.niche().altitude());
  }

  @Test
  void impossibleFiguresAreRefusedAtTheirLine() {
    assertRefused(OAK.replace("\"4 m\"", "\"20 m\""), 6, "crown_base");
    assertRefused(OAK.replace("0.05, 0.1,", "40, 120,"), 9, "from 0 to 1");
    assertRefused(OAK.replace("= 0.5", "= 50"), 13, "from 0 to 1");
    assertRefused(OAK + "min_shore = \"90 m\"\nmax_shore = \"20 m\"", 15, "greater than min_shore");
  }

  private static void assertRefused(String text, int line, String words) {
    var problem = assertThrows(ContentException.class, () -> read(text)).problems().getFirst();
    assertEquals(line, problem.line());
    assertTrue(problem.message().contains(words), problem.message());
  }

  private static Species read(String text) {
    return Table.parse("oak.toml", text, SpeciesFile::read);
  }
}
