package fulmar.game.sortie;

import static fulmar.systems.menu.MenuActions.NEXT;
import static fulmar.systems.menu.MenuActions.SECOND;
import static fulmar.systems.menu.MenuActions.SELECT;
import static fulmar.systems.menu.MenuActions.THIRD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.systems.hud.HudActions;
import fulmar.systems.map.MapPlugin;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.sortie.Sorties;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MapTest {
  private final Sitting sitting = new Sitting();
  private final World world = sitting.world;
  private final Markers markers = world.resource(Markers.class);
  private final Marker waypoint = markers.waypoint();

  @BeforeEach
  void openAtAloe() {
    Sorties.begin(world, Sitting.flight("wren", "aloe"));
    sitting.frames(1);
    sitting.tap(HudActions.MAP);
  }

  @AfterEach
  void close() {
    sitting.close();
  }

  @Test
  void itsKeyClosesItAndTheFlightIsHeldMeanwhile() {
    long ticks = world.ticks();
    sitting.frames(3);
    assertEquals(ticks, world.ticks());
    assertEquals(0, sitting.allocation());
    sitting.tap(HudActions.MAP);
    assertFalse(sitting.screens.anyOpen());
  }

  @Test
  void theStickSetsAWaypointAnywhereWhichTheProfileKeeps() {
    Vector3d player = sitting.position(sitting.aircraft());
    sitting.hold(MenuActions.UP, 1, 8);
    sitting.tap(SELECT);
    assertTrue(waypoint.shown());
    assertEquals(player.x, waypoint.x(), 400);
    double north = waypoint.z();
    assertTrue(north < player.z - 3000);

    Profile profile = world.resource(Profile.class);
    Career saved = profile.career();
    sitting.tap(THIRD);
    assertFalse(waypoint.shown());
    profile.load(saved);
    sitting.frames(1);
    assertTrue(waypoint.shown());
    assertEquals(north, waypoint.z());
  }

  @Test
  void aWaypointSailsWithTheCarrier() {
    markers.setWaypoint(Sitting.STAGE.landscape().airports().indexOf(Id.base("carrier")));
    sitting.tap(HudActions.MAP);
    var before = new Vector2d(waypoint.x(), waypoint.z());
    sitting.frames(60);
    assertTrue(before.distance(waypoint.x(), waypoint.z()) > 10);
    assertEquals("airport.carrier", waypoint.name());
  }

  @Test
  void travelGoesOnlyToAFieldThatSuitsAndReachesItsWaypoint() {
    sitting.tap(NEXT, NEXT, SECOND);
    assertTrue(sitting.shows("fit.needs-floats"));
    assertTrue(sitting.isOnRunwayAt("aloe"));
    sitting.tap(NEXT, SELECT);
    assertEquals("airport.bracken", waypoint.name());
    sitting.tap(SECOND);
    assertFalse(sitting.screens.anyOpen());
    assertTrue(sitting.isOnRunwayAt("bracken"));
    assertEquals("wren", sitting.type());
    assertFalse(waypoint.shown());
  }

  @Test
  void aMissionAllowsNoTravel() {
    Sorties.clear(world);
    long plane = world.resource(Missions.class).begin(world, Id.base("circuit"));
    sitting.tap(NEXT, NEXT, NEXT, SECOND);
    assertTrue(sitting.shows("fit.suits") && sitting.shows("map.no-travel"));
    assertEquals(plane, sitting.aircraft());
  }

  @Test
  void theWheelZoomsAboutThePointerADragPansAndClicksDoTheRest() {
    sitting.click(700, 560);
    var first = new Vector2d(waypoint.x(), waypoint.z());
    sitting.click(700, 560);
    assertFalse(waypoint.shown());

    sitting.input.pointer().scroll(6);
    sitting.frames(1);
    sitting.drag(700, 560, 200, -100);
    assertFalse(waypoint.shown());
    sitting.click(900, 460);
    assertEquals(0, first.distance(waypoint.x(), waypoint.z()), 1);
    sitting.click(1000, 460);
    assertEquals(670, waypoint.x() - first.x, 10);

    sitting.click("airport.harbour", 10);
    sitting.click("map.travel", 10);
    assertTrue(sitting.isOnRunwayAt("harbour"));
  }

  @Test
  void namesNeverTouchAndEveryFieldIsNamedFromAfarInEveryLanguage() {
    Settings settings = world.resource(Settings.class);
    for (String language : List.of("en", "es", "zh")) {
      settings.set(GameSettings.LANGUAGE, language);
      sitting.hold(MapPlugin.ZOOM, -1, 30);
      for (Id field : Sitting.STAGE.landscape().airports().ids()) {
        assertTrue(
            names().stream().anyMatch(name -> name.name.equals("airport." + field)),
            language + " " + field);
      }
      for (int zoom = 0; zoom < 8; zoom++) {
        List<Mark> names = names();
        for (Mark one : names) {
          for (Mark other : names.subList(0, names.indexOf(one))) {
            boolean apart =
                Math.abs(one.x - other.x) >= (one.boxWidth + other.boxWidth) / 2 - 0.01
                    || Math.abs(one.y - other.y) >= (one.textSize + other.textSize) / 2;
            assertTrue(apart, one.name + " touches " + other.name);
          }
        }
        sitting.hold(MapPlugin.ZOOM, 1, 3);
      }
    }
  }

  private List<Mark> names() {
    return sitting.marks(Mark.Kind.TEXT).stream().filter(mark -> mark.halo != 0).toList();
  }

  @Test
  void aReplayAllowsNoTravelAndReachesNoWaypoint() {
    sitting.input.setActive(ReplayActions.WATCHING, true);
    sitting.tap(NEXT, NEXT, NEXT, SECOND);
    assertTrue(sitting.shows("fit.suits"));
    assertFalse(sitting.shows("map.travel"));
    assertTrue(sitting.isOnRunwayAt("aloe"));

    markers.setWaypoint(Sitting.STAGE.landscape().airports().indexOf(Id.base("aloe")));
    sitting.tap(HudActions.MAP);
    assertTrue(waypoint.shown());
    sitting.input.setActive(ReplayActions.WATCHING, false);
    sitting.frames(1);
    assertFalse(waypoint.shown());
  }
}
