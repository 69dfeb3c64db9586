package fulmar.assets.plants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Table;
import fulmar.assets.terrain.Biome;
import java.util.List;
import java.util.Map;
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

  private static final String STONE =
      """
      seed = 6
      biomes = ["Boreal", "temperate"]
      [shape]
      form = "boulder"
      height = "2 m"
      radius = "3 m"
      [surface]
      colour = [0.2, 0.2, 0.2]
      [niche]
      scree_share = 0.1
      """;

  @Test
  void aSpeciesThatNamesNoBiomeGrowsInThemAll() {
    assertEquals(List.of(Biome.values()), read(OAK).niche().biomes());
    assertEquals(List.of(Biome.TEMPERATE, Biome.BOREAL), read(STONE).niche().biomes());
  }

  @Test
  void aRockNeedsNoLeavesAndWhatIsOnlyPlantedNeedsNoNiche() {
    assertEquals(Species.Kind.ROCK, read(STONE).kind());
    assertEquals(Map.of(Habitat.Ground.SCREE, 0.1f), read(STONE).niche().grounds());
    var planted = read(OAK.substring(0, OAK.indexOf("[niche]")) + "[planted]\nstreet_tree = 0.5");
    assertEquals(Map.of(Planting.Kind.STREET_TREE, 0.5f), planted.niche().planted());
  }

  @Test
  void mistakenBiomesPurposesAndFormsAreRefusedAtTheirLine() {
    assertRefused(STONE.replace("Boreal", "arctic"), 2, "tropical, temperate, boreal");
    assertRefused(STONE.replace("\"Boreal\", \"temperate\"", ""), 2, "leave it out");
    assertRefused(STONE.replace("boulder", "bolder"), 4, "did you mean \"boulder\"");
    assertRefused(STONE.replace("boulder", "log").replace("3 m", "1 m"), 6, "radius");
    assertRefused(STONE.replace("scree_share", "scre_share"), 10, "scree_share");
    assertRefused(OAK + "[planted]\nstreet_trees = 1", 15, "street_tree");
    assertRefused(OAK + "[planted]\nhedge = 3", 15, "from 0 to 1");
  }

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
