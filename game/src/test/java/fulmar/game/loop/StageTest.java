package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.content.Mods;
import fulmar.assets.vessels.SeaRoute;
import fulmar.game.home.Folders;
import java.util.List;
import org.junit.jupiter.api.Test;

class StageTest {
  private final Content content = Content.load(Mods.base());

  @Test
  void whatALandscapeHasNoPlaceForIsNamed() {
    String told = String.join("\n", Stage.bare(content).omissions());
    assertTrue(told.contains("route island-ferry is not sailed: it is too shallow at ["), told);
    assertTrue(told.contains("plume factories is not shown"), told);
  }

  @Test
  void theBaseGameLeavesNothingOut() {
    Stage stage = Stage.load(content, Folders.of(System.getenv()), 2);
    assertEquals(List.of(), stage.omissions());
    assertTheEscortKeepsStation(stage);
  }

  private static void assertTheEscortKeepsStation(Stage stage) {
    SeaRoute escort = stage.content().seaRoutes().get("carrier-escort");
    Ship carrier = stage.landscape().ships().getFirst();
    Runway deck = carrier.landingArea();
    for (double seconds = 0; seconds < 3 * carrier.lap(); seconds += 60) {
      Placement now = carrier.place(seconds, new Placement());
      double along = escort.vessels().getFirst().start() + escort.speed() * seconds;
      double east = now.worldX(deck.x(), deck.z()) - escort.x(along);
      double south = now.worldZ(deck.x(), deck.z()) - escort.z(along);
      assertEquals(800, Math.hypot(east, south), 200, "after " + seconds + " s");
    }
  }
}
