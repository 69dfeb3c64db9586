package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.content.Mods;
import fulmar.assets.vessels.SeaRoute;
import fulmar.ecs.Phase;
import fulmar.ecs.Schedule;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.systems.menu.MenuPlugin;
import fulmar.systems.menu.Screens;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Session;
import fulmar.systems.present.Staging;
import fulmar.systems.progress.Profile;
import fulmar.systems.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  @Test
  void noTickTouchesWhatARecordingDoesNotKeep() {
    List<String> unrecorded =
        Stream.of(
                Settings.class,
                Profile.class,
                Markers.class,
                Screens.class,
                Session.class,
                Camera.class,
                Staging.class)
            .map(Class::getSimpleName)
            .toList();
    try (World world = Stage.bare(content).app(1).start()) {
      Map<Boolean, List<String>> users =
          world.schedule().systems().stream()
              .filter(
                  system ->
                      Stream.concat(system.reads().stream(), system.writes().stream())
                          .anyMatch(unrecorded::contains))
              .collect(
                  Collectors.partitioningBy(
                      system -> system.phase() == Phase.PRESENT,
                      Collectors.mapping(Schedule.Entry::id, Collectors.toList())));
      assertTrue(users.get(true).contains(MenuPlugin.SHOW));
      assertEquals(List.of(), users.get(false));
    }
  }
}
