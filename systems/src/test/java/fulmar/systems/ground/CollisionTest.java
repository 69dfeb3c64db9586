package fulmar.systems.ground;

import static fulmar.systems.ground.Arrivals.EAST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.world.Landscape;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollisionTest {
  private static long other(Rig rig, Start start) {
    return rig.world.resource(Fleet.class).spawn(rig.world, Rig.WREN, start);
  }

  @Test
  void headOnTheWingsMeetAtAnySpeedAndBeyondTheTipsTheyPass() {
    double span = Rig.CONTENT.aircraft().get(Rig.WREN).span();
    try (var rig = new Rig(Rig.PLAIN)) {
      for (int offset = 0; offset < 100; offset++) {
        double aside = offset * 0.13;
        rig.spawnPlayer(Start.aloft(-20 - offset * 0.1, 500, 0, EAST));
        long other = other(rig, Start.aloft(20, 500, aside, -EAST));
        rig.world.set(rig.aircraft, Motion.VELOCITY, 600, 0, 0);
        rig.world.set(other, Motion.VELOCITY, -600, 0, 0);
        rig.run(0.06);
        // Dihedral lifts a tip over the other's wing root, but never over all of it.
        if (Math.abs(aside - span) > 0.3) {
          assertEquals(aside < span ? Crash.AIRCRAFT : Crash.NONE, rig.log().crash(), aside + " m");
          assertEquals(aside < span, rig.world.has(other, Aircraft.CRASHED));
        }
        rig.world.despawn(rig.aircraft);
        rig.world.despawn(other);
      }
    }
  }

  @Test
  void theWreckOfACollisionFallsToTheGround() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.aloft(-20, 200, 0, EAST));
      other(rig, Start.aloft(20, 200, 0, -EAST));
      assertEquals(Crash.AIRCRAFT, rig.finish(2).crash());
      rig.run(8);
      assertEquals(11, rig.position().y, 1);
    }
  }

  @Test
  void creepingIntoAParkedAircraftOnlyStopsIt() {
    try (var rig = new Rig(Rig.PLAIN)) {
      other(rig, Start.parked(10, 0, EAST));
      rig.spawnPlayer(Start.parked(0, 0, EAST));
      rig.tick();
      for (int tick = 0; tick < 20 * 120; tick++) {
        rig.world.set(rig.aircraft, Motion.VELOCITY, Math.min(rig.velocity().x + 0.1f, 1), 0, 0);
        rig.tick();
      }
      assertEquals(Crash.NONE, rig.log().crash());
      assertEquals(2.2, rig.position().x, 1);
    }
  }

  @Test
  void twoThatArePutInOnePlaceMayPart() {
    try (var rig = new Rig(Rig.PLAIN)) {
      other(rig, Start.parked(0, 0, EAST));
      rig.spawnPlayer(Start.parked(0, 0, EAST));
      rig.set(Controls.THROTTLE, 1);
      rig.set(Controls.BRAKES, 0);
      rig.run(8);
      assertEquals(Crash.NONE, rig.log().crash());
      assertTrue(rig.position().x > 20);
    }
  }

  @ParameterizedTest
  @CsvSource({"10, 0, SHIP", "45, 0, NONE", "10, -200, NONE"})
  void aFerryIsHitWhereItIsNow(double height, double ahead, Crash expected) {
    SeaRoute route = Rig.CONTENT.seaRoutes().get("island-ferry");
    try (var rig = new Rig(Landscape.of(Terrain.flat(-50)))) {
      rig.run(60);
      double along = route.vessels().getFirst().start() + 60 * route.speed() + ahead;
      Vector2d way = route.direction(along, new Vector2d());
      double heading = Math.atan2(way.x, -way.y) + Math.PI / 2;
      rig.spawnPlayer(
          Start.aloft(route.x(along) + 50 * way.y, height, route.z(along) - 50 * way.x, heading));
      rig.run(1.5);
      assertEquals(expected, rig.log().crash());
    }
  }
}
