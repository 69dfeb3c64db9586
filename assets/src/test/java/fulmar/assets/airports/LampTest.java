package fulmar.assets.airports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LampTest {
  private static List<Lamp> papi(Airport airport, Runway end) {
    return Lamp.at(airport, Worlds.base().terrain()).stream()
        .filter(
            lamp ->
                lamp.kind() == Lamp.Kind.PAPI && Math.cos(lamp.heading() - end.heading()) > 0.9999)
        .sorted(Comparator.comparingDouble(lamp -> -Math.abs(end.across(lamp.x(), lamp.z()))))
        .toList();
  }

  private static List<Runway> sealedEnds(Airport airport) {
    return airport.runways().stream()
        .filter(runway -> runway.surface().sealed())
        .flatMap(runway -> Stream.of(runway, runway.reciprocal()))
        .toList();
  }

  /** Looks from the centreline, 2 km from the units, at so many degrees above them. */
  private static boolean isWhite(Lamp unit, Runway end, double degrees) {
    double x = end.xAt(end.aimingPoint() - 2000, 0);
    double z = end.zAt(end.aimingPoint() - 2000, 0);
    return unit.showsWhite(x, unit.y() + 2000 * Math.tan(Math.toRadians(degrees)), z);
  }

  @Test
  void eachPapiUnitTurnsWhiteAtItsPublishedAngle() throws IOException {
    Path table =
        Path.of(System.getProperty("fulmar.root"), "../shared/data/flight/papi_angles.csv");
    assumeTrue(Files.exists(table), "The published table is not here.");
    // Its rows run from the unit farthest from the runway to the nearest.
    double[] angles =
        Files.readAllLines(table).stream()
            .skip(1)
            .mapToDouble(row -> Double.parseDouble(row.split(",", -1)[1]))
            .toArray();
    for (Airport airport : Worlds.base().airports().values()) {
      for (Runway end : sealedEnds(airport)) {
        List<Lamp> units = papi(airport, end);
        assertEquals(angles.length, units.size());
        for (int i = 0; i < angles.length; i++) {
          assertFalse(isWhite(units.get(i), end, angles[i] - 0.01));
          assertTrue(isWhite(units.get(i), end, angles[i] + 0.01));
        }
      }
    }
  }

  @Test
  void onAThreeDegreePathEverySealedEndShowsTwoWhiteAndTwoRedFromTheGrass() {
    int ends = 0;
    for (Airport airport : Worlds.base().airports().values()) {
      for (Runway end : sealedEnds(airport)) {
        List<Lamp> units = papi(airport, end);
        assertEquals(
            List.of(true, true, false, false),
            units.stream().map(unit -> isWhite(unit, end, 3)).toList());
        units.forEach(
            unit -> assertFalse(Worlds.base().terrain().surface(unit.x(), unit.z()).sealed()));
        ends++;
      }
    }
    assertEquals(16, ends);
  }

  @Test
  void everyFieldIsLitAndNoLampIsBuried() {
    Terrain terrain = Worlds.base().terrain();
    for (Airport airport : Worlds.base().airports().values()) {
      List<Lamp> lamps = Lamp.at(airport, terrain);
      assertTrue(lamps.size() > 15, airport.id().toString());
      lamps.stream()
          .filter(lamp -> lamp.kind() != Lamp.Kind.DECK_EDGE)
          .forEach(
              lamp -> assertTrue(lamp.y() > terrain.height(lamp.x(), lamp.z()), lamp::toString));
    }
  }
}
