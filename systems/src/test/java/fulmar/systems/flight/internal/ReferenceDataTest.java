package fulmar.systems.flight.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Holds the air and the integrator to the 1976 standard and NASA's 6-DOF check cases. */
class ReferenceDataTest {
  private static final double DT = 1.0 / 120;

  private static List<double[]> rows(String name, int columns) throws IOException {
    Path file = Path.of(System.getProperty("fulmar.root", ".."), "../shared/data/flight", name);
    assumeTrue(Files.exists(file), "the reference data is not beside the checkout");
    return Files.readAllLines(file).stream()
        .skip(1)
        .map(
            line ->
                Arrays.stream(line.split(",", -1))
                    .limit(columns)
                    .mapToDouble(Double::parseDouble)
                    .toArray())
        .toList();
  }

  @Test
  void theAtmosphereIsWithinATenthOfAPercent() throws IOException {
    for (double[] row : rows("us1976_atmosphere.csv", 5)) {
      assertEquals(row[1], Atmosphere.temperature(row[0]), row[1] * 1e-3);
      assertEquals(row[2], Atmosphere.pressure(row[0]), row[2] * 1e-3);
      assertEquals(row[3], Atmosphere.density(row[0]), row[3] * 1e-3);
      assertEquals(row[4], Atmosphere.speedOfSound(row[0]), row[4] * 1e-3);
    }
  }

  @Test
  void aTumblingBrickKeepsItsRatesAndAttitude() throws IOException {
    var brick = new RigidBody();
    var inertia = new Vector3d(0.008421011, 0.009754656, 0.002568217);
    brick.spin.set(20, -30, -10).mul(Math.PI / 180);
    int tick = 0;
    for (double[] row : rows("nesc02_brick_no_damping.csv", 7)) {
      for (; tick < Math.round(row[0] / DT); tick++) {
        brick.step(2.267962, inertia, DT);
      }
      brick.updateAxes();
      assertEquals(row[1], Math.toDegrees(-brick.spin.z), 0.05);
      assertEquals(row[2], Math.toDegrees(brick.spin.x), 0.05);
      assertEquals(row[3], Math.toDegrees(-brick.spin.y), 0.05);
      assertEquals(row[4], Math.toDegrees(brick.bank()), 0.5);
      assertEquals(row[5], Math.toDegrees(brick.pitch()), 0.5);
    }
  }

  @Test
  void aDroppedSphereFallsAsItShould() throws IOException {
    var sphere = new RigidBody();
    sphere.position.y = 9144;
    int tick = 0;
    for (double[] row : rows("nesc04_sphere_drag.csv", 5)) {
      for (; tick < Math.round(row[0] / DT); tick++) {
        double drag = 0.5 * Atmosphere.density(sphere.position.y) * 0.01824147 * 0.1;
        sphere.force.fma(-drag * sphere.velocity.length(), sphere.velocity);
        sphere.step(14.5939029, new Vector3d(1), DT);
      }
      assertEquals(row[1], sphere.position.y, 10);
      assertEquals(row[4], -sphere.velocity.y, 0.5);
    }
  }

  @Test
  void thePolynomialsMatchTheRealFunctions() {
    for (double angle = -20; angle < 20; angle += 0.0137) {
      assertEquals(Math.sin(angle), Trig.sin(angle), 4e-6);
      assertEquals(Math.cos(angle), Trig.cos(angle), 4e-6);
      double y = 7 * Math.sin(angle);
      double x = 7 * Math.cos(angle);
      assertEquals(Math.atan2(y, x), Trig.atan2(y, x), 2e-5);
    }
    assertEquals(0, Trig.atan2(0, 0));
  }
}
