package fulmar.assets.cars.internal;

import fulmar.assets.cars.internal.Circuit.Point;
import fulmar.assets.mesh.Color;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Terrain;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/**
 * Every car, and where it is at any time. A circuit is a ring of slots, which all move on by one in
 * {@link #SLOT_SECONDS}. A slot holds at most one car, so none can catch up with another.
 */
public final class Cars {
  public static final double SLOT_SECONDS = 5;

  /** The places that are kept of each slot, at even times. */
  public static final int SAMPLES = 10;

  /** The floats of each: east, up, south and one to spare. */
  public static final int FLOATS = 4;

  /**
   * One car.
   *
   * @param first its circuit's first slot among all
   * @param slots how many that has
   * @param start the one of those that it is in at time 0
   */
  public record Car(int first, int slots, int start, Coachwork body, Color paint) {
    /** Returns the slot among all that it is in after so many have passed. */
    public int slot(int passed) {
      return first + (start + passed) % slots;
    }
  }

  private final List<float[]> laps = new ArrayList<>();
  private final List<Car> cars = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(1);
  private int slots;

  /** Lays circuits over some roads, and fills them. */
  public Cars(List<Road> roads, Terrain terrain) {
    for (Arm arm : RoadMap.arms(roads)) {
      if (!arm.driven) {
        add(new Circuit(arm), terrain);
      }
    }
    cars.sort(Comparator.comparing(Car::body));
  }

  /** Returns them, in the order of their bodies. */
  public List<Car> all() {
    return Collections.unmodifiableList(cars);
  }

  /**
   * Returns every slot's places in a new array. They are the control points of a cubic B-spline.
   */
  public float[] places() {
    FloatBuffer all = FloatBuffer.allocate(slots * SAMPLES * FLOATS);
    laps.forEach(all::put);
    return all.array();
  }

  private void add(Circuit circuit, Terrain terrain) {
    List<Point> points = circuit.points;
    int gate =
        IntStream.range(0, points.size())
            .filter(i -> points.get(i).turn().isPresent())
            .findFirst()
            .orElse(0);
    Collections.rotate(points, -gate);
    double[] times = Pace.times(points);
    int count = (int) Math.round(times[points.size()] - times[0]);
    var lap = new float[count * SAMPLES * FLOATS];
    int point = 0;
    for (int i = 0; i < count * SAMPLES; i++) {
      double time = times[0] + (double) i / SAMPLES;
      while (times[point + 1] <= time) {
        point++;
      }
      Point from = points.get(point);
      Point to = points.get((point + 1) % points.size());
      double share = (time - times[point]) / (times[point + 1] - times[point]);
      Vector2d place = from.place().lerp(to.place(), share, new Vector2d());
      boolean bridged = Double.isFinite(from.deck() + to.deck());
      double deck =
          bridged
              ? from.deck() + share * (to.deck() - from.deck())
              : Math.max(from.deck(), to.deck());
      int at = (int) Math.round(time * SAMPLES) % (count * SAMPLES) * FLOATS;
      lap[at] = (float) place.x;
      lap[at + 1] = (float) Math.max(deck, terrain.height(place.x, place.y));
      lap[at + 2] = (float) place.y;
    }
    fill(
        count,
        points.stream().mapToDouble(p -> busyness(p.kind())).average().orElse(0),
        circuit.main);
    laps.add(lap);
    slots += count;
  }

  /** Returns the share of slots that have a car. */
  private static double busyness(Road.Kind kind) {
    return switch (kind) {
      case AVENUE -> 0.85;
      case HIGHWAY -> 0.65;
      case ROAD, STREET -> 0.42;
      case LANE, TRACK -> 0.1;
    };
  }

  private void fill(int count, double busyness, boolean main) {
    for (int slot = 0; slot < count; slot++) {
      if (random.nextDouble() < busyness) {
        Coachwork body = Coachwork.pick(random.nextDouble(), main);
        cars.add(new Car(slots, count, slot, body, body.paint(random.nextDouble())));
      }
    }
  }
}
