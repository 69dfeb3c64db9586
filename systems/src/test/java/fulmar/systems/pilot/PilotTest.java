package fulmar.systems.pilot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.mission.Spot;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.FlightLog;
import fulmar.systems.present.Action;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PilotTest {
  static Stream<String> types() {
    return Boolean.getBoolean("fulmar.full")
        ? Rig.CONTENT.aircraft().ids().stream().map(Id::name)
        : Stream.of("merlin", "swan", "teal", "skua");
  }

  private static FlightLog circuit(Rig rig, Id type, Airport field, double crosswindKnots) {
    Wind wind = rig.world.resource(Wind.class);
    wind.set(field.runways().getFirst().heading() + Math.PI / 2, crosswindKnots * Rig.KNOT);
    Start start = Start.at(field, rig.world.resource(Content.class).aircraft().get(type), wind);
    rig.aircraft = rig.world.resource(Fleet.class).spawnPlayer(rig.world, type, start);
    return fly(rig, novice(rig, List.of(), field), () -> {});
  }

  private static Pilot novice(Rig rig, List<Spot> via, Airport field) {
    return new Pilot(rig.world, rig.aircraft, Skill.NOVICE, guide -> guide.via(via).land(field));
  }

  private static FlightLog fly(Rig rig, Pilot novice, Runnable watch) {
    for (int second = 0; second < 600 && !rig.log().finished(); second++) {
      for (int tick = 0; tick < 120; tick++) {
        novice.tick();
        rig.tick();
        watch.run();
      }
    }
    FlightLog log = rig.log();
    assertTrue(log.landed() && log.maxHeight() > 80, log + " at " + rig.position());
    assertTrue(log.arrival() == Arrival.WHEELS || log.arrival() == Arrival.WATER, log.toString());
    return log;
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 12})
  void fliesACircuitInTheWrenAndLandsOnTheRunway(double crosswindKnots) {
    try (var rig = new Rig(Rig.island())) {
      Airport aloe = Rig.island().airports().get(Rig.ALOE);
      FlightLog log = circuit(rig, Rig.WREN, aloe, crosswindKnots);
      assertTrue(aloe.runways().getFirst().contains(rig.position().x, rig.position().z));
      assertTrue(log.touchdownSink() < 1 && log.centrelineOffset() < 12, log.toString());
      assertTrue(log.touchdownPoint() > 0 && log.touchdownPoint() < 700, log.toString());
      assertTrue(rig.world.get(rig.aircraft, Cabin.SCORE) > 80);
    }
  }

  @ParameterizedTest
  @MethodSource("types")
  void fliesACircuitFromHomeInACrosswind(String name) {
    try (var rig = new Rig(Rig.island())) {
      Id home = Rig.CONTENT.aircraft().get(name).home().orElseThrow();
      Airport field = Rig.island().airports().get(home);
      FlightLog log = circuit(rig, Id.base(name), field, 12);
      assertEquals(home, log.airport().orElseThrow());
      assertTrue(log.centrelineOffset() < field.runways().getLast().width() / 2, log.toString());
      assertEquals(field.kind() == Airport.Kind.CARRIER, log.wire() > 0);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"airliner", "hawk", "taildragger", "twin"})
  void landsAnAircraftOfTwelveLines(String name) {
    try (var rig = new Rig(Rig.withTestFleet(), Rig.PLAIN, 1)) {
      circuit(rig, new Id("test", name), Rig.FIELD, 8);
      assertTrue(Rig.RUNWAY.contains(rig.position().x, rig.position().z));
    }
  }

  @Test
  void goesByItsWaypointsWithKeysThatAreOnlyOnOrOff() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.aloft(-1000, 200, -3000, Math.PI));
      var point = new Vector3d(-2500, 260, -1500);
      double[] nearest = {Double.POSITIVE_INFINITY};
      fly(
          rig,
          novice(rig, List.of(new Spot(point.x, point.y, point.z, 0)), Rig.FIELD),
          () -> {
            nearest[0] = Math.min(nearest[0], rig.position().distance(point));
            for (Action key :
                List.of(FlyingActions.PITCH, FlyingActions.ROLL, FlyingActions.THROTTLE)) {
              assertEquals(Math.signum(rig.input.value(key)), rig.input.value(key));
            }
          });
      assertTrue(nearest[0] < 30, nearest[0] + " m");
    }
  }

  @Test
  void reactsAQuarterOfASecondLate() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.onRunway(Rig.RUNWAY));
      var novice = novice(rig, List.of(), Rig.FIELD);
      for (int tick = 0; tick <= 30; tick++) {
        novice.tick();
        rig.tick();
        assertEquals(tick == 30, rig.input.held(FlyingActions.THROTTLE));
      }
    }
  }
}
