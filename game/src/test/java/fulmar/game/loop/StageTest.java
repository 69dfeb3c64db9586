package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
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
    assertEquals(List.of(), Stage.load(content, Folders.of(System.getenv()), 2).omissions());
  }
}
