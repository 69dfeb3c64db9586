package fulmar.systems.autopilot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.ground.FlightLog;
import fulmar.systems.present.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoldsTest {
  @ParameterizedTest
  @CsvSource({"wren, 48", "albatross, 40", "heron, 100", "swan, 130", "skua, 180"})
  void itTurnsClimbsAndSlowsToWhatIsHeld(String type, double speed) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.world.resource(Wind.class).set(2, 12 * Rig.KNOT);
      rig.spawn(Id.base(type), Start.aloft(0, 600, 0, 0));
      Holds.heading(rig.world, rig.aircraft, -2);
      Holds.altitude(rig.world, rig.aircraft, 750);
      Holds.speed(rig.world, rig.aircraft, speed);
      rig.run(120);
      assertEquals(Math.TAU - 2, rig.get(Instruments.HEADING), 0.01);
      assertEquals(750, rig.get(Instruments.ALTITUDE), 1);
      assertEquals(speed, rig.get(Instruments.AIRSPEED), 0.5);
    }
  }

  @Test
  void theKeysHoldThePresentValuesAndTheControlsNudgeThem() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.aloft(0, 600, 0, 1));
      rig.tick();
      float speed = rig.get(Instruments.AIRSPEED);
      List<Action> keys = List.of(HoldActions.HEADING, HoldActions.ALTITUDE, HoldActions.SPEED);
      keys.forEach(rig.input::tap);
      rig.run(20);
      assertEquals(1, rig.get(Instruments.HEADING), 0.01);
      assertEquals(600, rig.position().y, 1);
      assertEquals(speed, rig.get(Instruments.AIRSPEED), 0.5);

      List<Action> controls =
          List.of(FlyingActions.ROLL, FlyingActions.PITCH, FlyingActions.THROTTLE);
      controls.forEach(control -> rig.input.set(control, -1));
      rig.run(1);
      controls.forEach(control -> rig.input.set(control, 0));
      rig.run(40);
      assertEquals(0.55, rig.get(Instruments.HEADING), 0.02);
      assertEquals(555, rig.position().y, 2);
      assertEquals(0.89 * speed, rig.get(Instruments.AIRSPEED), 1);

      keys.forEach(rig.input::tap);
      rig.run(0.1);
      assertFalse(rig.world.has(rig.aircraft, Holds.HOLDS));
    }
  }

  @Test
  void theAltitudeHoldClimbsOverAHillAndComesDownAgain() {
    Terrain terrain =
        Terrain.of(-1000, -3000, 1600, (x, _) -> 10 + Math.max(0, 200 - 0.15 * Math.abs(x - 5000)));
    try (var rig = new Rig(Landscape.of(terrain, Rig.FIELD))) {
      rig.spawn(Id.base("puffin"), Start.aloft(0, 120, 1000, Math.PI / 2));
      Holds.heading(rig.world, rig.aircraft, Math.PI / 2);
      Holds.altitude(rig.world, rig.aircraft, 120);
      rig.runUntil(200, () -> rig.position().x > 5000);
      assertEquals(1, rig.world.get(rig.aircraft, Holds.AVOIDING));
      assertTrue(rig.get(Instruments.HEIGHT) > 50);
      rig.runUntil(200, () -> rig.position().x > 9000);
      assertEquals(120, rig.get(Instruments.ALTITUDE), 3);
    }
  }

  @Test
  void theAltitudeHoldKeepsEveryAircraftOffTheMountains() {
    var random = new SplittableRandom(4);
    Runway peak = Rig.island().airports().get("snowcap").runways().getFirst();
    try (var rig = new Rig(Rig.island())) {
      var aircraft = new ArrayList<Long>();
      for (int i = 0; i < (Boolean.getBoolean("fulmar.full") ? 150 : 30); i++) {
        double heading = random.nextDouble(Math.TAU);
        double x = peak.x() - 10_000 * Math.sin(heading);
        double z = peak.z() + 10_000 * Math.cos(heading);
        double y = rig.world.resource(Skyline.class).ceiling(x, z) + 150;
        List<Id> types = Rig.CONTENT.aircraft().ids();
        rig.spawn(types.get(i % types.size()), Start.aloft(x, y, z, heading));
        Holds.heading(rig.world, rig.aircraft, heading);
        Holds.altitude(rig.world, rig.aircraft, 100);
        aircraft.add(rig.aircraft);
      }
      rig.run(400);
      List<String> wrecks =
          aircraft.stream()
              .filter(one -> FlightLog.of(rig.world, one).crashed())
              .map(one -> rig.world.get(one, Aircraft.TYPE) + " " + FlightLog.of(rig.world, one))
              .toList();
      assertEquals(List.of(), wrecks);
    }
  }
}
