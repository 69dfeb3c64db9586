package fulmar.assets.cars.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.cars.internal.Cars.Car;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CarsTest {
  private static final Terrain PLAIN = Terrain.flat(5);

  /** A slot's place at one of its samples, and the way on from there. */
  private record Spot(Vector3d at, Vector3d step, Coachwork body) {}

  private static Road road(Road.Kind kind, double x0, double z0, double x1, double z1) {
    return new Road(
        kind, List.of(new Road.Node(x0, 5, z0, false), new Road.Node(x1, 5, z1, false)));
  }

  /** Two avenues that cross, in a grid of streets. */
  private static List<Road> town() {
    List<Road> roads = new ArrayList<>();
    for (int line = -3; line <= 3; line++) {
      Road.Kind kind = line == 0 ? Road.Kind.AVENUE : Road.Kind.STREET;
      double reach = line == 0 ? 600 : 300;
      roads.add(road(kind, -reach, 70 * line, reach, 70 * line));
      roads.add(road(kind, 90 * line, -reach, 90 * line, reach));
    }
    return roads;
  }

  private static List<Spot> spots(Cars cars, float[] places, int sample) {
    List<Spot> spots = new ArrayList<>();
    for (Car car : cars.all()) {
      Vector3d at = place(car, places, sample);
      spots.add(new Spot(at, place(car, places, sample + 1).sub(at), car.body()));
    }
    return spots;
  }

  private static Vector3d place(Car car, float[] places, int sample) {
    int at = (car.slot(sample / Cars.SAMPLES) * Cars.SAMPLES + sample % Cars.SAMPLES) * Cars.FLOATS;
    return new Vector3d(places[at], places[at + 1], places[at + 2]);
  }

  /** Counts the pairs whose middle lines come within a car's width. */
  private static int touching(List<Spot> spots, boolean inOneLane) {
    List<Spot> sorted = spots.stream().sorted(Comparator.comparingDouble(s -> s.at.x)).toList();
    int pairs = 0;
    for (int i = 0; i < sorted.size(); i++) {
      Spot one = sorted.get(i);
      for (int j = i + 1; j < sorted.size() && sorted.get(j).at.x < one.at.x + 12; j++) {
        Spot other = sorted.get(j);
        boolean counts =
            one.at.distance(other.at) < 12 && (!inOneLane || one.step.angleCos(other.step) > 0.9);
        pairs += counts && touch(one, other) ? 1 : 0;
      }
    }
    return pairs;
  }

  private static boolean touch(Spot one, Spot other) {
    for (int i = 0; i < 25; i++) {
      if (along(one, i / 5).distance(along(other, i % 5)) < 1.8) {
        return true;
      }
    }
    return false;
  }

  private static Vector3d along(Spot spot, int fifth) {
    double metres = (spot.body.length() - spot.body.width()) * (fifth - 2) / 4;
    return new Vector3d(spot.step).normalize().mul(metres).add(spot.at);
  }

  @Test
  void inATownCarsKeepRightAndNeverTouch() {
    var cars = new Cars(town(), PLAIN);
    float[] places = cars.places();
    assertTrue(cars.all().size() > 80, "cars: " + cars.all().size());
    int onAvenue = 0;
    for (int sample = 0; sample < 600; sample++) {
      List<Spot> spots = spots(cars, places, sample);
      assertEquals(0, touching(spots, false), "at sample " + sample);
      for (Spot spot : spots) {
        if (Math.abs(Math.abs(spot.at.x) - 430) < 100) {
          assertEquals(1.9 * Math.signum(spot.step.x), spot.at.z, 0.01);
          onAvenue++;
        }
      }
    }
    assertTrue(onAvenue > 600);
  }

  @Test
  void carsCrossABridgeOnItsDeck() {
    var bridge =
        new Road(
            Road.Kind.HIGHWAY,
            List.of(new Road.Node(0, 40, 0, true), new Road.Node(900, 40, 0, false)));
    var cars = new Cars(List.of(bridge), PLAIN);
    assertFalse(cars.all().isEmpty());
    spots(cars, cars.places(), 7).forEach(spot -> assertEquals(40.08, spot.at.y, 0.01));
  }

  @Test
  void onTheIslandsNoCarJumpsOrStopsAndHardlyAnyTouch() {
    Landscape world = Worlds.base();
    var cars = new Cars(world.roads(), world.terrain());
    float[] places = cars.places();
    double seconds = Cars.SLOT_SECONDS / Cars.SAMPLES;
    int inLane = 0;
    int anywhere = 0;
    int looks = 120;
    for (int look = 0; look < looks; look++) {
      List<Spot> spots = spots(cars, places, 7 * look);
      for (Spot spot : spots) {
        double speed = spot.step.length() / seconds;
        assertTrue(speed > 0.3 && speed < 32 && spot.at.y > 0, () -> speed + " m/s: " + spot);
      }
      inLane += touching(spots, true);
      anywhere += touching(spots, false);
    }

    assertEquals(0, inLane);
    assertTrue(anywhere < 0.001 * looks * cars.all().size(), "pairs: " + anywhere);
  }

  @Test
  void aBodyHasTheSizeOfItsKindAndStandsOnTheRoad() {
    for (Coachwork body : Coachwork.values()) {
      var low = new Vector3f(Float.MAX_VALUE);
      var high = new Vector3f(-Float.MAX_VALUE);
      for (Mesh mesh : body.meshes().values()) {
        float[] positions = mesh.positions();
        for (int i = 0; i < positions.length; i += 3) {
          var vertex = new Vector3f(positions[i], positions[i + 1], positions[i + 2]);
          low.min(vertex);
          high.max(vertex);
          assertTrue(Float.isFinite(mesh.normals()[i]), body.name());
        }
      }
      assertEquals(body.length(), high.z - low.z, 0.05);
      assertEquals(body.width(), high.x - low.x, 0.05);
      assertEquals(0, low.y, 0.03);
    }
  }
}
