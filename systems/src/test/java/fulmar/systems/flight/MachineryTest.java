package fulmar.systems.flight;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.present.Visible;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineryTest {
  private static final Landscape SEA = Landscape.of(Terrain.flat(-50));

  private static Rig aloft(String type) {
    var rig = new Rig(SEA);
    rig.spawn(Id.base(type), Start.aloft(0, 1000, 0, 0));
    return rig;
  }

  private static double energyHeight(Rig rig) {
    return rig.position().y + rig.velocity().lengthSquared() / (2 * Atmosphere.GRAVITY);
  }

  /** Returns the metres of energy that a change costs in a quarter of a minute. */
  private static double cost(String type, Consumer<Rig> change) {
    try (var rig = aloft(type)) {
      double before = energyHeight(rig);
      change.accept(rig);
      rig.run(15);
      return before - energyHeight(rig);
    }
  }

  private static Consumer<Rig> on(IntField lever) {
    return rig -> rig.world.set(rig.aircraft, lever, 1);
  }

  @Test
  void allThatIsPutOutIntoTheAirCostsEnergy() {
    assertEquals(0, cost("heron", _ -> {}), 1);
    // A drag coefficient of 0.01 takes 2.2 m a second from this aircraft at this speed.
    assertEquals(40, cost("heron", on(Controls.GEAR)), 8);
    assertEquals(40, cost("heron", on(Controls.DOORS)), 8);
    assertTrue(cost("heron", rig -> rig.set(Controls.SPOILERS, 1)) > 120);
    assertTrue(cost("heron", rig -> rig.set(Controls.FLAPS, 1)) > 80);
    assertEquals(72, cost("heron", rig -> rig.set(Aircraft.ICE, 1)), 10);
    assertEquals(0, cost("heron", on(Controls.REVERSE)), 1);
  }

  @ParameterizedTest
  @CsvSource({"wren, 0.3, 1.2", "heron, 1.5, 3", "crane, 3, 6", "swan, 4, 8"})
  void enginesTakeTheirTimeToSpoolUp(String type, double least, double most) {
    try (var rig = aloft(type)) {
      rig.set(Aircraft.POWER, 0);
      rig.set(Controls.THROTTLE, 1);
      rig.run(least);
      assertTrue(rig.get(Aircraft.POWER) < 0.9);
      rig.runUntil(most - least, () -> rig.get(Aircraft.POWER) > 0.9);
    }
  }

  @ParameterizedTest
  @CsvSource({"heron, 0", "heron, 1", "crane, 0", "swan, 3"})
  void aFailedEngineSwingsTheNoseTowardsItselfAndTheRudderHoldsIt(String type, int engine) {
    float side =
        Math.signum(
            Airframe.of(Rig.CONTENT.aircraft().get(type)).engines().get(engine).position().x());
    for (int pedal = 0; pedal <= 1; pedal++) {
      try (var rig = aloft(type)) {
        rig.set(Controls.THROTTLE, 1);
        rig.set(Controls.YAW, -side * 0.7 * pedal);
        rig.world.set(rig.aircraft, Aircraft.FAILED_ENGINES, 1 << engine);
        rig.run(2);
        double swung = side * Math.sin(rig.get(Instruments.HEADING));
        assertTrue(pedal == 0 ? swung > 0.005 : swung < 0, "swung by " + swung);
      }
    }
  }

  @Test
  void fuelBurnsLightensTheAircraftAndRunsOut() {
    try (var rig = aloft("wren")) {
      float fuel = rig.get(Aircraft.FUEL);
      rig.run(60);
      double burnt = fuel - rig.get(Aircraft.FUEL);
      assertEquals(20, 60 * burnt, 6, "kilograms an hour");
      assertEquals(1050 - burnt, rig.get(Aircraft.MASS), 0.01);
      rig.set(Aircraft.FUEL, 0.02);
      rig.runUntil(10, () -> rig.get(Aircraft.RUNNING) == 0);
      rig.run(3);
      assertEquals(0, rig.get(Aircraft.POWER));
      rig.world.present(0.1f, 1);
      assertEquals(0, rig.world.get(rig.aircraft, Visible.CHANNELS, Channels.PROPELLER_BLUR));
      rig.set(Aircraft.FUEL, 10);
      rig.runUntil(6, () -> rig.get(Aircraft.POWER) > 0.3);
    }
  }

  @Test
  void droppingALoadMakesTheAircraftLeap() {
    try (var rig = aloft("pelican")) {
      float payload = rig.get(Aircraft.PAYLOAD);
      rig.set(Aircraft.PAYLOAD, 0);
      rig.tick();
      assertEquals(16_000 - payload, rig.get(Aircraft.MASS), 1);
      assertEquals(16_000 / (16_000 - payload), rig.get(Instruments.LOAD_FACTOR), 0.01);
    }
  }

  @ParameterizedTest
  @CsvSource({"puffin, -1", "crane, -1", "wren, 1", "skua, 1"})
  void reverseThrustBacksThoseThatHaveItAndTheGearStaysDownUnderThem(String type, int way) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawn(Id.base(type), Start.parked(500, 0, Math.PI / 2));
      rig.world.set(rig.aircraft, Controls.REVERSE, 1);
      rig.world.set(rig.aircraft, Controls.GEAR, 0);
      rig.run(2);
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 0.6);
      rig.run(6);
      assertTrue(way * rig.velocity().x > 1);
      assertEquals(1, rig.get(Aircraft.GEAR_POSITION));
    }
  }

  @Test
  void aRestartMakesItAsGoodAsNew() {
    List<FloatField> state =
        List.of(
            Aircraft.RUNNING,
            Aircraft.POWER,
            Aircraft.FLAP_POSITION,
            Aircraft.GEAR_POSITION,
            Aircraft.SPOILER_POSITION,
            Aircraft.DOOR_POSITION,
            Aircraft.HOOK_POSITION,
            Aircraft.FUEL,
            Aircraft.PAYLOAD,
            Aircraft.MASS,
            Aircraft.ICE);
    try (var rig = aloft("skua")) {
      List<Float> fresh = state.stream().map(rig::get).toList();
      List.of(Controls.GEAR, Controls.DOORS, Controls.HOOK).forEach(lever -> on(lever).accept(rig));
      List.of(Controls.FLAPS, Controls.SPOILERS, Aircraft.ICE, Aircraft.PAYLOAD, Aircraft.FUEL)
          .forEach(field -> rig.set(field, 1));
      rig.world.set(rig.aircraft, Aircraft.FAILED_ENGINES, 3);
      rig.run(1);
      for (int i = 0; i < state.size(); i++) {
        assertNotEquals(fresh.get(i), rig.get(state.get(i)), state.get(i).toString());
      }
      rig.world.set(rig.world.send(Aircraft.RESTART), Aircraft.RESTARTED, rig.aircraft);
      rig.tick();
      assertEquals(fresh, state.stream().map(rig::get).toList());
      rig.run(10);
      assertEquals(1000, rig.position().y, 2);
    }
  }

  @Test
  void aGliderStartsAloftAsIfOffTow() {
    Id glider = Id.parse("test:glider");
    Path file =
        Path.of(
            System.getProperty("fulmar.root"),
            "systems/src/test/resources/handbooks/aircraft/ask21.toml");
    try (var rig = new Rig(Content.withAircraft(Mods.base(), glider, file), Rig.PLAIN, 1)) {
      rig.spawn(glider, Start.onRunway(Rig.RUNWAY));
      rig.run(30);
      assertEquals(580, rig.get(Instruments.HEIGHT), 15);
      assertEquals(-0.9, rig.get(Instruments.CLIMB), 0.2);
    }
  }
}
