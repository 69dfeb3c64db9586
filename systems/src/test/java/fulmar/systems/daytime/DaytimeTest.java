package fulmar.systems.daytime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.ecs.App;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.present.Input;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DaytimeTest {
  private final World world = new App().add(new DaytimePlugin()).start();
  private final Clock clock = world.resource(Clock.class);
  private final Input input = world.resource(Input.class);
  private final Moon moon = world.resource(Moon.class);

  @AfterEach
  void close() {
    world.close();
  }

  private Vector3f sunAt(double hour) {
    clock.setTimeOfDay(hour * 3600);
    return sun(0);
  }

  private Vector3f sun(float blend) {
    world.present(0, blend);
    return new Vector3f(world.resource(Sun.class).direction());
  }

  private void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      input.beginTick();
      world.tick();
    }
  }

  private static double elevation(Vector3fc direction) {
    return Math.toDegrees(Math.asin(direction.y()));
  }

  @Test
  void nightIsWhileTheSunIsDown() {
    for (double hour = 0; hour < 24; hour += 0.1) {
      double degrees = elevation(sunAt(hour));
      assertTrue(Math.abs(degrees) < 1.5 || clock.isNight() == (degrees < 0), "at " + hour);
    }
  }

  @Test
  void aDayPassesIn24MinutesAndIsPartOfTheState() {
    clock.setTimeOfDay(-1800);
    Snapshot before = world.snapshot();
    run(120 * 60);
    assertEquals(1800, clock.timeOfDay(), 0.01);
    assertEquals(1, clock.day());
    clock.setFrozen(true);
    world.restore(before);
    run(120);
    assertEquals(23.5 * 3600 + 60, clock.timeOfDay(), 0.01);
    assertEquals(0, clock.day());
  }

  @Test
  void theClockCanBeSpedUpReversedAndFrozen() {
    clock.setTimeOfDay(600);
    clock.setRate(-1200);
    run(120);
    assertEquals(Clock.DAY - 600, clock.timeOfDay(), 0.01);
    assertEquals(-1, clock.day());
    clock.setFrozen(true);
    run(120);
    assertEquals(Clock.DAY - 600, clock.timeOfDay(), 0.01);
    clock.advance(3 * Clock.DAY);
    assertEquals(2, clock.day());
    assertThrows(IllegalArgumentException.class, () -> clock.advance(Double.NaN));
    clock.setTimeOfDay(-1e-20);
    assertEquals(0, clock.timeOfDay());
  }

  @Test
  void aPlayerStopsTheClockAndWindsItBothWays() {
    clock.setTimeOfDay(36_000);
    input.tap(DaytimeActions.HOLD_TIME);
    input.set(DaytimeActions.TIME, 1);
    run(120);
    assertEquals(36_000 + 2400, clock.timeOfDay(), 0.01);
    input.set(DaytimeActions.TIME, -1);
    run(60);
    input.set(DaytimeActions.TIME, 0);
    input.tap(DaytimeActions.HOLD_TIME);
    run(120);
    assertEquals(36_000 + 1200 + 60, clock.timeOfDay(), 0.01);
  }

  @Test
  void theSkyMovesSmoothlyBetweenTicksAndOverMidnight() {
    clock.setRate(120 * 60);
    Vector3f last = sunAt(23.96);
    var lastMoon = new Vector3f(moon.direction());
    for (int frame = 0; frame < 10; frame++) {
      run(1 - frame % 2);
      Vector3f sun = sun(frame % 2 == 0 ? 0.5f : 1);
      assertEquals(0.122, Math.toDegrees(sun.distance(last)), 0.003, "the sun in half a minute");
      assertEquals(0.12, Math.toDegrees(lastMoon.distance(moon.direction())), 0.01, "the moon");
      last = sun;
      lastMoon.set(moon.direction());
    }
    assertEquals(1, clock.day());
  }

  @Test
  void theSunRisesInTheEastPassesSouthAndSetsInTheWestOnEveryDay() {
    for (long day : new long[] {0, 120}) {
      clock.setDay(day);
      assertTrue(sunAt(4.9).y < 0 && sunAt(5.1).y > 0 && sunAt(5).x > 0.9);
      assertEquals(50, elevation(sunAt(12)), 0.5);
      assertTrue(sunAt(12).z > 0.6);
      assertTrue(sunAt(19).y > 0 && sunAt(19.2).y < 0 && sunAt(19).x < -0.9);
      assertTrue(elevation(sunAt(23)) < -18 && elevation(sunAt(2)) < -18, "true night");
    }
  }

  @Test
  void theFirstNightsHaveABrightMoonWhichThenWanesAndWaxes() {
    for (int night = 0; night < 3; night++) {
      clock.setDay(night);
      for (double hour : new double[] {2, 23}) {
        sunAt(hour);
        assertTrue(moon.litShare() > 0.85 && elevation(moon.direction()) > 20, "night " + night);
      }
    }
    double[][] phases = {{7, 0.5}, {14, 0}, {23, 0.5}, {29, 1}};
    for (double[] phase : phases) {
      clock.setDay((long) phase[0]);
      sunAt(12);
      assertEquals(phase[1], moon.litShare(), 0.1, "day " + phase[0]);
    }
  }

  @Test
  void theStarsTurnWestwardsAboutAPoleInTheNorth() {
    Stars stars = world.resource(Stars.class);
    sunAt(22);
    Vector3f before = new Vector3f(1, 0, 0).rotate(stars.orientation());
    sunAt(23);
    Vector3f after = new Vector3f(1, 0, 0).rotate(stars.orientation());
    Vector3f pole = new Vector3f(0, 0, 1).rotate(stars.orientation());
    assertEquals(52, elevation(pole), 0.01);
    assertTrue(pole.z < -0.6);
    assertEquals(-15, Math.toDegrees(before.angleSigned(after, pole)), 0.05);
  }
}
