package fulmar.systems.daytime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EphemerisTest {
  private static double days(String utc) {
    return Duration.between(Instant.parse("2000-01-01T12:00:00Z"), Instant.parse(utc)).toSeconds()
        / Clock.DAY;
  }

  private static Quaternionf sky(double days, double degreesNorth, double degreesEast) {
    return Ephemeris.sky(
        Ephemeris.siderealAngle(days) + Math.toRadians(degreesEast),
        Math.toRadians(degreesNorth),
        new Quaternionf());
  }

  private static Vector3f sun(double days, Quaternionf sky) {
    return Ephemeris.direction(Ephemeris.sunLongitude(days), 0, sky, new Vector3f());
  }

  private static Vector3f moon(double days, Quaternionf sky) {
    return Ephemeris.direction(
        Ephemeris.moonLongitude(days), Ephemeris.moonLatitude(days), sky, new Vector3f());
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
      double[] degrees =
          Stream.of(cells).skip(1).limit(4).mapToDouble(Double::parseDouble).toArray();
      double days = days(cells[0]);
      Vector3f expected =
          new Vector3f(0, 0, -1)
              .rotateX((float) Math.toRadians(degrees[3]))
              .rotateY((float) -Math.toRadians(degrees[2]));
      Vector3f sun = sun(days, sky(days, degrees[0], degrees[1]));
      assertEquals(0, Math.toDegrees(sun.angle(expected)), 1, line);
    }
  }

  @Test
  void theMoonCoversTheSunWhereAndWhenEclipsesWereGreatest() {
    record Eclipse(String utc, double north, double east) {}
    for (Eclipse eclipse :
        List.of(
            new Eclipse("1999-08-11T11:03:00Z", 45.1, 24.3),
            new Eclipse("2015-03-20T09:46:00Z", 64.4, -6.6),
            new Eclipse("2017-08-21T18:26:00Z", 37.0, -87.7),
            new Eclipse("2019-07-02T19:23:00Z", -17.4, -109.0),
            new Eclipse("2024-04-08T18:17:00Z", 25.3, -104.1))) {
      double days = days(eclipse.utc());
      Quaternionf sky = sky(days, eclipse.north(), eclipse.east());
      float apart = Ephemeris.fromTheSurface(moon(days, sky)).distance(sun(days, sky));
      assertEquals(0, Math.toDegrees(apart), 0.35, eclipse.utc());
    }
  }

  @Test
  void theMoonIsInTheEarthsShadowAtTotalLunarEclipses() {
    for (String utc :
        List.of("2011-06-15T20:13:00Z", "2018-07-27T20:22:00Z", "2022-11-08T10:59:00Z")) {
      var sky = new Quaternionf();
      float apart = moon(days(utc), sky).distance(sun(days(utc), sky).negate());
      assertEquals(0, Math.toDegrees(apart), 0.5, utc);
    }
  }
}
