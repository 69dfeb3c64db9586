package fulmar.assets.roads.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Problem;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoadFileTest {
  @TempDir Path root;

  private Moor moor(String text) throws IOException {
    Moor moor = new Moor(root, (_, _) -> 10).town("west", -700, 0).roads(text);
    moor.stops.add(
        new Stop(Stop.Kind.LANDMARK, new Id("islet", "tower"), new Id("islet", "far"), 0, 0, 0));
    return moor;
  }

  private void assertRefused(String text, int line, String words) throws IOException {
    Problem problem =
        assertThrows(ContentException.class, moor(text)::recipe).problems().getFirst();
    assertTrue(problem.file().endsWith("holm.toml"), problem.toString());
    assertEquals(line, problem.line(), problem.toString());
    assertTrue(problem.message().contains(words), problem.toString());
  }

  @Test
  void placesMayBeTypedLooselyAndTheKindLeftOut() throws IOException {
    Moor moor = moor("[[road]]\nthrough = [\" Town  WEST\", \"10,-20.5\", \"+30 40\"]");
    RoadRecipe.Route route = moor.recipe().plans().getFirst().routes().getFirst();
    assertEquals(Road.Kind.ROAD, route.kind());
    assertEquals(
        List.of(
            new RoadRecipe.Call(moor.stops.getFirst()),
            new RoadRecipe.Near(10, -20.5),
            new RoadRecipe.Near(30, 40)),
        route.through());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ["town west"]                    | at least two places
          ["town west", "town west"]       | place 2 repeats
          ["town west", "town wets"]       | islet:west
          ["town west", "west"]            | is not a place
          ["town west", "1, 2, 3"]         | is not a place
          ["town west", "90000, 0"]        | far off the island
          ["town west", "bridge ford"]     | add a [[bridge]]
          ["town west", "landmark tower"]  | is on islet:far
          [10, 20, 30, 40]                 | a list of texts
          """)
  void aMistakeInARouteIsToldWithItsLine(String through, String words) throws IOException {
    assertRefused("[[road]]\nthrough = " + through, 3, words);
  }

  @Test
  void anUnknownKindAndARepeatedBridgeAreTold() throws IOException {
    assertRefused("[[road]]\nkind = \"lain\"\nthrough = [\"0, 0\", \"9, 9\"]", 3, "lane");
    String bridge =
        "[[bridge]]\nname = \"a\"\nat = [0, 0]\nheading = \"0 deg\"\nheight = \"9 m\"\n";
    assertRefused(bridge + bridge, 8, "another bridge");
  }
}
