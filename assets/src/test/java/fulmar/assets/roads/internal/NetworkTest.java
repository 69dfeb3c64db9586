package fulmar.assets.roads.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.terrain.Yard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkTest {
  private static final String WEST_TO_EAST = "[[road]]\nthrough = [\"town west\", \"town east\"]\n";

  @TempDir Path root;

  private Moor moor(DoubleBinaryOperator shape) throws IOException {
    return new Moor(root, shape).town("west", -700, 0).town("east", 700, 0);
  }

  private static void assertJoined(Network network, List<Stop> stops) {
    List<Road> reached =
        Piece.reachable(network.roads(), stops.getFirst().x(), stops.getFirst().z(), 30);
    for (Stop stop : stops) {
      assertTrue(Piece.distance(reached, stop.x(), stop.z()) < 30, stop.toString());
    }
  }

  @Test
  void aRoadClimbsAFaceFourTimesTooSteepByRoundHairpins() throws IOException {
    Moor moor =
        moor((x, z) -> 10 + 0.5 * Math.clamp(x + 300, 0, 600) + 2 * Math.max(Math.abs(z) - 350, 0));
    Network network = moor.build(2);
    assertJoined(network, moor.stops);
    List<Piece> pieces = Piece.of(network.roads());
    int reversals = 0;
    for (int i = 1; i < pieces.size(); i++) {
      Piece a = pieces.get(i - 1);
      Piece b = pieces.get(i);
      assertTrue(b.gradient() <= Road.Kind.ROAD.steepest(), b.toString());
      assertTrue(b.bridged() || b.to().y() == network.heights().faceted(b.to().x(), b.to().z()));
      double turn = Curves.length(a.x(1, 1) - b.x(0, 1), a.z(1, 1) - b.z(0, 1));
      assertTrue((a.length() + b.length()) / 2 / turn > 10, "the radius at " + b);
      boolean onFace = Math.abs(b.from().x()) < 300;
      reversals += onFace && (a.to().z() - a.from().z()) * (b.to().z() - b.from().z()) < 0 ? 1 : 0;
    }
    assertTrue(reversals >= 3, "hairpins: " + reversals);
  }

  @Test
  void aStopThatNoFileNamesGetsAJunctionAndNoRoadOfItsOwnAlongside() throws IOException {
    Moor moor = moor((_, _) -> 10).town("north", 300, -500).roads(WEST_TO_EAST);
    Network network = moor.build(2);
    assertJoined(network, moor.stops);
    assertEquals(2, network.roads().size());
    assertTrue(network.roads().getLast().length() < 750);
  }

  @Test
  void aSecondRoadToTheSamePlaceMergesIntoTheFirst() throws IOException {
    Network network =
        moor((_, _) -> 10)
            .town("north", -600, -300)
            .roads(WEST_TO_EAST + WEST_TO_EAST.replace("west", "north"))
            .build(2);
    assertTrue(network.roads().getLast().length() < 700);
  }

  @Test
  void aRoadGoesRoundTakenGroundAndLeavesAPadLevel() throws IOException {
    Moor moor = moor((x, z) -> 60 + 0.05 * x + 0.03 * z);
    Footprint wall = Footprint.of(0, 0, 0, 900, 4);
    Footprint pad = Footprint.of(700, 0, 0, 80, 80);
    moor.taken.add(wall);
    moor.pads.add(pad);
    Network network = moor.build(2);
    assertJoined(network, moor.stops);
    assertTrue(Roads.footprints(network.roads()).stream().noneMatch(wall::overlaps));
    for (int along = -40; along <= 40; along += 5) {
      for (int across = -40; across <= 40; across += 5) {
        assertEquals(
            95, network.heights().faceted(pad.xAt(along, across), pad.zAt(along, across)), 1e-3);
      }
    }
  }

  @Test
  void aDriveLeadsFromAGateIntoItsCarPark() throws IOException {
    Moor moor = moor((_, _) -> 10);
    var carPark = new Yard(Yard.Kind.CAR_PARK, 760, 0, 0, 90, 60);
    moor.yards.add(carPark);
    List<Road> reached = Piece.reachable(moor.build(2).roads(), -700, 0, 30);
    assertTrue(Roads.footprints(reached).stream().anyMatch(Footprint.of(carPark)::overlaps));
  }

  @Test
  void aNarrowSoundIsBridgedUnasked() throws IOException {
    Moor moor = moor((x, _) -> Math.min(0.3 * (Math.abs(x) - 60), 8));
    Network network = moor.build(2);
    assertJoined(network, moor.stops);
    for (Piece piece : Piece.of(network.roads())) {
      assertTrue(piece.bridged() || Math.abs(piece.x(0.5, 0)) > 55, piece.toString());
      assertTrue(piece.y(0.5) > 2);
    }
  }

  @Test
  void stopsAcrossWideWaterAndAtSeaGoWithoutARoad() throws IOException {
    Moor moor = moor((x, _) -> Math.min(0.3 * (Math.abs(x) - 300), 8)).town("rig", 0, 0);
    assertEquals(List.of(), moor.build(2).roads());
  }

  @Test
  void aFilesBridgeCrossesWideWaterAtItsHeight() throws IOException {
    Moor moor = moor((x, _) -> Math.min(0.3 * (Math.abs(x) - 300), 8)).roads(bridge(90, 35));
    Network network = moor.build(2);
    assertJoined(network, moor.stops);
    assertEquals(
        35,
        Piece.of(network.roads()).stream().mapToDouble(piece -> piece.y(0)).max().orElseThrow(),
        0.5);
  }

  @Test
  void aBridgeThatMissesTheShoreIsRefusedWithTheFix() throws IOException {
    Moor moor = moor((x, _) -> Math.min(0.3 * (Math.abs(x) - 300), 8)).roads(bridge(0, 35));
    String message = assertThrows(UnfitWorldException.class, () -> moor.build(2)).getMessage();
    assertTrue(message.contains("bridge sound comes down to the water"), message);
  }

  private static String bridge(int heading, int height) {
    return """
        [[bridge]]
        name = "sound"
        at = [0, 100]
        heading = "%d deg"
        height = "%d m"
        [[road]]
        through = ["town west", "bridge sound", "town east"]
        """
        .formatted(heading, height);
  }

  @Test
  void aStopRingedByCliffsIsRefusedByName() throws IOException {
    Moor moor =
        new Moor(
                root,
                (x, z) -> Curves.length(x, z) < 120 ? 900 : Curves.length(x, z) < 260 ? 10 : -20)
            .town("foot", 220, 0)
            .town("eyrie", 0, 0);
    String message = assertThrows(UnfitWorldException.class, () -> moor.build(2)).getMessage();
    assertTrue(message.contains("No road can reach the town islet:eyrie"), message);
  }

  @Test
  void theResultIsTheSameOnAnyNumberOfThreads() throws IOException {
    var noise = new Noise(3);
    Moor moor = moor((x, z) -> 80 + 70 * noise.fractal(x, z, 500, 3)).town("north", 0, -800);
    Network one = moor.build(1);
    Network three = moor.build(3);
    assertJoined(one, moor.stops);
    assertEquals(one.roads(), three.roads());
    assertArrayEquals(one.heights().values, three.heights().values);
  }

  @Test
  void streetsAreGradedWithoutMovingTheRoadsAndStopAtTheWater() throws IOException {
    var noise = new Noise(5);
    Moor moor =
        moor((x, z) -> z > 400 ? -5 : 20 + 9 * noise.fractal(x, z, 110, 2)).roads(WEST_TO_EAST);
    Network network = moor.build(2);
    var streets = new ArrayList<Road>();
    for (int line = -240; line <= 240; line += 60) {
      streets.add(street(line, -300, line, 600));
      streets.add(street(-300, line, 300, line));
    }
    Field heights = network.heights().copy();
    List<Road> graded;
    try (var workers = new Workers(2)) {
      graded = Streets.grade(heights, network.roads(), streets, moor.survey(workers), workers);
    }
    assertTrue(graded.stream().mapToDouble(Road::length).sum() > 0.93 * 9 * (700 + 600));
    for (Piece piece :
        Piece.of(Stream.concat(network.roads().stream(), graded.stream()).toList())) {
      assertEquals(piece.to().y(), heights.faceted(piece.to().x(), piece.to().z()), 1e-9);
      assertTrue(piece.gradient() <= piece.road().kind().steepest(), piece.toString());
      assertTrue(piece.to().z() < 410);
    }
  }

  private static Road street(double fromX, double fromZ, double toX, double toZ) {
    return new Road(
        Road.Kind.STREET,
        List.of(new Road.Node(fromX, 0, fromZ, false), new Road.Node(toX, 0, toZ, false)));
  }
}
