package fulmar.render.internal.pass.lights;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import fulmar.assets.roads.Road;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The roads and the cars of {@code car.vert.glsl}, which moves them with no help from here. */
final class Traffic {
  /** The metres between a road's points. */
  private static final double STEP = 10;

  private static final double SHORTEST_ROAD = 250;
  private static final double SECONDS_IN_AN_HOUR = 3600;

  /**
   * The traffic on a kind of road.
   *
   * @param speed metres a second
   * @param gap the mean metres between cars that go one way
   */
  private record Flow(double speed, double gap) {}

  private final List<Float> points = new ArrayList<>();
  private final List<Integer> cars = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(1);

  Traffic(List<Road> roads) {
    for (Road road : roads) {
      if (road.kind() != Road.Kind.TRACK && road.length() >= SHORTEST_ROAD) {
        add(road);
      }
    }
  }

  private static Flow flow(Road.Kind kind) {
    return switch (kind) {
      case HIGHWAY -> new Flow(24, 130);
      case ROAD -> new Flow(18, 300);
      case AVENUE -> new Flow(12, 75);
      case STREET -> new Flow(8, 700);
      case LANE, TRACK -> new Flow(12, 1500);
    };
  }

  private void add(Road road) {
    double length = road.length();
    int first = points.size() / 4;
    int pieces = (int) Math.ceil(length / STEP);
    List<Road.Node> nodes = road.nodes();
    double passed = 0;
    int point = 0;
    for (int i = 1; i < nodes.size(); i++) {
      Road.Node from = nodes.get(i - 1);
      Road.Node to = nodes.get(i);
      double run = Math.hypot(to.x() - from.x(), to.z() - from.z());
      for (;
          point <= pieces && (length * point / pieces < passed + run || i == nodes.size() - 1);
          point++) {
        double share = run > 0 ? (length * point / pieces - passed) / run : 0;
        points.add((float) (from.x() + share * (to.x() - from.x())));
        points.add((float) (from.y() + share * (to.y() - from.y())));
        points.add((float) (from.z() + share * (to.z() - from.z())));
        points.add((float) Math.min(road.kind().carriageway() / 4, 2));
      }
      passed += run;
    }

    Flow flow = flow(road.kind());
    float laps = Math.max(1, Math.round(flow.speed * SECONDS_IN_AN_HOUR / length));
    for (int way = -1; way <= 1; way += 2) {
      int count = (int) (length / flow.gap + random.nextDouble());
      double lead = random.nextDouble();
      for (int car = 0; car < count; car++) {
        float start = (float) (lead + (car + 0.88 * random.nextDouble()) / count);
        cars.addAll(
            List.of(first, pieces, Float.floatToIntBits(way * laps), Float.floatToIntBits(start)));
      }
    }
  }

  int count() {
    return cars.size() / 4;
  }

  /** Uploads it. */
  Bindings bindings(Resources resources) {
    // Vulkan does not allow a buffer to be empty.
    int usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    return resources
        .bindings()
        .storage(
            resources.buffer(
                usage, Integer.BYTES * (cars.size() + 4), out -> cars.forEach(out::putInt)))
        .storage(
            resources.buffer(
                usage, Float.BYTES * (points.size() + 4), out -> points.forEach(out::putFloat)))
        .build();
  }
}
