package fulmar.assets.route;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BezierChainTest {
  /** East for 400 m and then south for 400 m, with a right angle at the joint. */
  private static final List<Vector3d> CORNER =
      flat(0, 0, 100, 0, 200, 0, 300, 0, 400, 0, 400, 100, 400, 200, 400, 300, 400, 400);

  private static List<Vector3d> flat(double... numbers) {
    List<Vector3d> points = new ArrayList<>();
    for (int i = 0; i < numbers.length; i += 2) {
      points.add(new Vector3d(numbers[i], 0, numbers[i + 1]));
    }
    return points;
  }

  private static BezierChain random(int seed) {
    var random = new SplittableRandom(seed);
    int count = random.nextInt(9, 22);
    List<Vector3d> points = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double angle = Math.TAU * (i + random.nextDouble(0.5)) / count;
      double radius = random.nextDouble(400, 600);
      points.add(
          new Vector3d(radius * Math.sin(angle), random.nextDouble(150), radius * Math.cos(angle)));
    }
    return seed % 2 == 0 ? BezierChain.looping(points) : BezierChain.stopping(points);
  }

  private static Vector3d at(BezierChain chain, double along) {
    return chain.position(along, new Vector3d());
  }

  @Test
  void speedIsEvenAndVelocityNeverJumps() {
    double step = 0.2;
    for (int seed = 0; seed < 24; seed++) {
      BezierChain chain = random(seed);
      double end = chain.length() + (chain.loops() ? 20 : -step);
      Vector3d before = chain.direction(0, new Vector3d());
      for (double along = 0; along < end; along += step) {
        Vector3d velocity = at(chain, along + step).sub(at(chain, along)).div(step);
        assertEquals(1, velocity.length(), 2e-3, "seed " + seed);
        // The joints' own kinks are about a radian.
        assertEquals(0, velocity.distance(before), 0.02, "seed " + seed);
        assertEquals(0, velocity.distance(chain.direction(along + step / 2, before)), 3e-3);
        before = velocity;
      }
    }
  }

  @Test
  void aJointLiesInTheMiddleOfItsSmoothingCurveAndTheCurvesMiddlesStayPut() {
    BezierChain chain = BezierChain.stopping(CORNER);
    // (200 + 4 x 300 + 6 x 400 + 4 x 400 + 400) / 16, and (4 x 100 + 200) / 16.
    assertEquals(0, at(chain, chain.length() / 2).distance(362.5, 0, 37.5), 1e-6);
    assertEquals(0, at(chain, 200).distance(200, 0, 0), 1e-6);
    assertEquals(0, at(chain, chain.length() - 200).distance(400, 0, 200), 1e-6);
  }

  @Test
  void withFewerThanFivePointsLeftItStopsOrLoops() {
    List<Vector3d> points = new ArrayList<>(CORNER);
    points.addAll(flat(200, 500, 0, 400));
    BezierChain stopping = BezierChain.stopping(points);
    assertEquals(CORNER.getLast(), at(stopping, 1e6));
    assertEquals(CORNER.getFirst(), at(stopping, -5));
    BezierChain looping = BezierChain.looping(points);
    assertTrue(looping.length() > stopping.length() + 400);
    assertEquals(0, at(looping, 70).distance(at(looping, 70 - 3 * looping.length())), 1e-6);
  }

  @Test
  void cornersInLineArePassedStraight() {
    BezierChain chain =
        BezierChain.around(flat(0, 0, 100, 0, 200, 0, 300, 0, 400, 0, 400, 300, 0, 300));
    int straight = 0;
    for (double along = 0; along < chain.length(); along++) {
      if (Math.abs(chain.x(along) - 200) < 45 && chain.z(along) < 150) {
        assertEquals(0, chain.z(along), 1e-9);
        straight++;
      }
    }
    assertEquals(90, straight, 1);
  }

  @Test
  void pointsThatCoincideLeaveADirection() {
    BezierChain chain = BezierChain.stopping(flat(0, 0, 0, 0, 50, 0, 90, 0, 90, 0));
    assertEquals(90, chain.length(), 1e-9);
    assertEquals(1, chain.direction(0, new Vector3d()).x, 1e-9);
    assertEquals(1, chain.direction(90, new Vector3d()).x, 1e-9);
  }

  @Test
  void pointsThatMakeNoRouteAreRefused() {
    for (List<Vector3d> points :
        List.of(
            CORNER.subList(0, 4),
            Collections.nCopies(5, new Vector3d()),
            flat(0, 0, 1, 0, Double.NaN, 0, 3, 0, 4, 0))) {
      assertThrows(IllegalArgumentException.class, () -> BezierChain.stopping(points));
    }
  }

  @Test
  void queriesAllocateNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    BezierChain chain = random(2);
    var dest = new Vector3d();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 3; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int along = 0; along < 1000; along++) {
        chain.direction(chain.position(along, dest).x, dest);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
  }
}
