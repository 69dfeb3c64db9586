package fulmar.systems.daytime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fulmar.ecs.App;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DaytimeTest {
  private static Vector3f sunAt(World world, double hour) {
    world.resource(Clock.class).setTimeOfDay(hour * 3600);
    world.present(0, 0);
    return new Vector3f(world.resource(Sun.class).direction());
  }

  @Test
  void aDayPassesIn24MinutesAndIsPartOfTheState() {
    try (World world = new App().add(new DaytimePlugin()).start()) {
      Clock clock = world.resource(Clock.class);
      clock.setTimeOfDay(-1800);
      Snapshot before = world.snapshot();
      IntStream.range(0, 120 * 60).forEach(_ -> world.tick());
      assertEquals(1800, clock.timeOfDay(), 0.01);
      world.restore(before);
      assertEquals(23.5 * 3600, clock.timeOfDay());
    }
  }

  @Test
  void theSunRisesInTheEastPassesSouthAndSetsInTheWest() {
    try (World world = new App().add(new DaytimePlugin()).start()) {
      assertTrue(sunAt(world, 6).x > 0.9 && sunAt(world, 6).y > 0);
      assertTrue(sunAt(world, 12).y > 0.9 && sunAt(world, 12).z > 0.2);
      assertTrue(sunAt(world, 18).x < -0.9 && sunAt(world, 18).y > 0);
      assertTrue(sunAt(world, 19).y < 0 && sunAt(world, 0).y < -0.5);
    }
  }

  @Test
  void theSunIsWithinADegreeOfNrelsPositions() throws IOException {
    Path file =
        Path.of(System.getProperty("fulmar.root"), "../shared/data/flight/solar_position.csv");
    assumeTrue(Files.exists(file), "the reference data is not beside this checkout");
    List<String> lines = Files.readAllLines(file);
    assertTrue(lines.size() > 100);
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      double[] angles =
          Stream.of(cells)
              .skip(1)
              .limit(4)
              .mapToDouble(cell -> Math.toRadians(Double.parseDouble(cell)))
              .toArray();
      double days =
          Duration.between(Instant.parse("2000-01-01T12:00:00Z"), Instant.parse(cells[0]))
                  .toSeconds()
              / Clock.DAY;
      Vector3f expected =
          new Vector3f(0, 0, -1).rotateX((float) angles[3]).rotateY((float) -angles[2]);
      assertEquals(
          0,
          Math.toDegrees(Ephemeris.sun(days, angles[0], angles[1], new Vector3f()).angle(expected)),
          1,
          line);
    }
  }
}
