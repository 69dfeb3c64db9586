package fulmar.assets.chart;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.chart.Feature.Kind;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChartTest {
  private static final Translations WORDS = Translations.load(Mods.base());

  /** A cone 400 m high, whose shore is 800 m from the origin. */
  private static final Terrain CONE =
      Terrain.of(-2048, -2048, 512, (x, z) -> Math.max(-80, 400 - Math.hypot(x, z) / 2));

  /** Every letter is one dot. */
  private static final Font DOTS =
      new Font() {
        @Override
        public double advance(int codePoint, Style style) {
          return 0.6;
        }

        @Override
        public void draw(
            int codePoint, Style style, double size, double x, double baseline, Paper paper) {
          paper.cover((int) x, (int) baseline, 1);
        }
      };

  private static int colour(Image picture, Projection view, double x, double z) {
    return Inks.get(picture, (int) view.column(x), (int) view.row(z));
  }

  private static int blueness(int colour) {
    return (colour & 0xFF) - (colour >> 16);
  }

  @Test
  void aHillIsLitFromTheNorthWestRingedByItsCoastAndGivenItsHeightInFeet() {
    Chart chart = Chart.of(Landscape.of(CONE));
    Projection view = chart.fit(600, 500);
    Image picture = chart.paint(view, 2, 1);
    assertTrue(
        colour(picture, view, -240, -240) >> 16 > (colour(picture, view, 240, 240) >> 16) + 30);
    for (int degrees = 10; degrees < 360; degrees += 20) {
      double east = Math.sin(Math.toRadians(degrees));
      double south = Math.cos(Math.toRadians(degrees));
      assertTrue(
          colour(picture, view, 800 * east, 800 * south) >> 16 < 90, "the coast at " + degrees);
      assertTrue(
          blueness(colour(picture, view, 850 * east, 850 * south)) > 20, "the sea at " + degrees);
    }
    List<Feature> summits =
        chart.features().stream().filter(each -> each.kind() == Kind.SUMMIT).toList();
    assertEquals(List.of(new Feature(Kind.SUMMIT, "", "1312", 0, 0, 0, 0)), summits);
    assertArrayEquals(picture.rgba(), chart.paint(view, 2, 3).rgba());
  }

  @Test
  void roadsAreDrawnByClassAndABridgeHasParapets() {
    Function<Boolean, List<Road>> roads =
        bridged ->
            List.of(
                new Road(
                    Road.Kind.HIGHWAY,
                    List.of(
                        new Road.Node(-500, 0, 300, bridged), new Road.Node(500, 0, 300, false))),
                new Road(
                    Road.Kind.ROAD,
                    List.of(
                        new Road.Node(-500, 0, -300, false), new Road.Node(500, 0, -300, false))));
    var view = new Projection(-1000, -1000, 5, 400, 400);
    Image plain =
        Chart.of(Landscape.of(CONE).withRoads(roads.apply(false), List.of())).paint(view, 4, 1);
    Image bridge =
        Chart.of(Landscape.of(CONE).withRoads(roads.apply(true), List.of())).paint(view, 4, 1);
    assertEquals(RoadStyle.HIGHWAY.colour, colour(plain, view, 200, 300));
    assertEquals(RoadStyle.ROAD.colour, colour(plain, view, 200, -300));
    assertEquals(Inks.BLACK, colour(bridge, view, 200, 342));
    assertNotEquals(Inks.BLACK, colour(plain, view, 200, 342));
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void everyPlaceIsNamedNearItselfAndNoTextTouchesAnotherOrARunway(Landscape world) {
    Chart chart = Chart.of(world);
    Projection view = chart.fit(1400, 1400);
    List<Label> labels = chart.labels(view, 1, feature -> 0.6 * feature.text(WORDS).length());
    Set<Feature> shown = labels.stream().map(Label::feature).collect(Collectors.toSet());
    List<Feature> named = chart.features().stream().filter(each -> !each.key().isEmpty()).toList();
    assertEquals(
        world.islands().values().size()
            + world.airports().values().size()
            + world.towns().values().size()
            + world.landmarks().values().size(),
        named.size());
    for (Feature place : named) {
      assertTrue(shown.contains(place), place + " has no label");
      assertTrue(WORDS.has(place.key()), place.key() + " has no translation");
    }
    List<Area> boxes =
        labels.stream()
            .map(each -> Area.about(each.x(), each.y(), each.width(), each.size()))
            .toList();
    for (int i = 0; i < labels.size(); i++) {
      Feature feature = labels.get(i).feature();
      Area own = Area.about(view.column(feature.x()), view.row(feature.z()), 0, 0);
      assertTrue(
          own.grown(45 + 2.5 * feature.radius() / view.metresPerPixel()).overlaps(boxes.get(i)),
          feature.toString());
      assertTrue(new Area(0, 0, 1400, 1400).contains(boxes.get(i)), feature.toString());
      assertFalse(
          boxes.subList(0, i).stream().anyMatch(boxes.get(i)::overlaps), feature.toString());
    }
    Image picture = chart.paint(view, 1, 2);
    for (Airport airport : world.airports().values()) {
      for (Runway runway : airport.runways()) {
        double x = runway.xAt(runway.length() / 5, 0);
        double z = runway.zAt(runway.length() / 5, 0);
        if (airport.kind() == Airport.Kind.AIRPORT && runway.surface().sealed()) {
          assertEquals(Inks.RUNWAY, colour(picture, view, x, z), airport.id().toString());
          assertFalse(
              boxes.stream().anyMatch(Area.about(view.column(x), view.row(z), 1, 1)::overlaps));
        }
      }
    }
  }

  @Test
  void aNameWithNoTranslationFallsBackOnItsId() {
    assertEquals(
        "atlantis", new Feature(Kind.TOWN, "town.atlantis", "atlantis", 0, 0, 0, 0).text(WORDS));
    assertEquals(
        "Port Aloe", new Feature(Kind.TOWN, "town.port-aloe", "port-aloe", 0, 0, 0, 0).text(WORDS));
  }

  @Test
  void aSheetCanBeDrawnOfOpenSeaOrEndlessLandInAnyShape() {
    for (Terrain terrain : List.of(Terrain.flat(-30), Terrain.flat(200), CONE)) {
      for (int[] size : new int[][] {{200, 200}, {1200, 200}, {200, 900}}) {
        Image sheet =
            ChartSheet.draw(Chart.of(Landscape.of(terrain)), WORDS, DOTS, size[0], size[1], 1);
        assertEquals(Inks.PAPER, Inks.get(sheet, size[0] - 1, size[1] - 1));
        assertNotEquals(Inks.PAPER, Inks.get(sheet, size[0] / 2, size[1] / 2));
      }
    }
  }
}
