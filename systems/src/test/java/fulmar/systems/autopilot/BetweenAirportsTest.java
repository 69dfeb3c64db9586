package fulmar.systems.autopilot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.FlightLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BetweenAirportsTest {
  private static Airport field(String id) {
    return Rig.island().airports().get(id);
  }

  /** Flies them all at once, which takes no longer than the longest flight. */
  private static void flyAll(Rig rig, Id type, List<List<Airport>> flights) {
    var aircraft = new ArrayList<Long>();
    for (List<Airport> flight : flights) {
      assertEquals(
          Optional.empty(), Autopilot.objection(rig.world, type, flight.get(0), flight.get(1)));
      rig.spawn(type, Start.at(flight.get(0), rig.world.resource(Wind.class)));
      Autopilot.flyTo(rig.world, rig.aircraft, flight.get(1).id());
      aircraft.add(rig.aircraft);
    }
    for (int i = 0; i < flights.size(); i++) {
      rig.aircraft = aircraft.get(i);
      FlightLog log = rig.finish(1500);
      Airport to = flights.get(i).get(1);
      String told = flights.get(i).get(0).id() + " to " + to.id() + ": " + log;
      assertTrue(log.landed() && log.touchdownSink() < 1.5, told);
      Vector3d at = rig.position();
      assertTrue(to.runways().stream().anyMatch(runway -> runway.contains(at.x, at.z)), told);
    }
  }

  private static List<Airport> dryFields() {
    return Rig.island().airports().values().stream()
        .filter(a -> a.kind() == Airport.Kind.AIRPORT)
        .toList();
  }

  @Test
  void theTrainerFliesBetweenAnyTwoFields() {
    var flights = new ArrayList<List<Airport>>();
    dryFields().forEach(from -> dryFields().forEach(to -> flights.add(List.of(from, to))));
    assertEquals(81, flights.size());
    if (!Boolean.getBoolean("fulmar.full")) {
      // Each field is left once and reached once.
      List<String> tour =
          List.of(
              "aloe",
              "bracken",
              "cairn",
              "harbour",
              "snowcap",
              "twin-fields",
              "bracken-ridge",
              "cairn-base",
              "skerry",
              "aloe");
      flights.clear();
      IntStream.range(1, tour.size())
          .forEach(i -> flights.add(List.of(field(tour.get(i - 1)), field(tour.get(i)))));
    }
    try (var rig = new Rig(Rig.island())) {
      flyAll(rig, Rig.WREN, flights);
    }
  }

  @ParameterizedTest
  @CsvSource({"80,10", "260,10"})
  void theTrainerFliesACircuitAtEveryAirportInWind(double from, double knots) {
    try (var rig = new Rig(Rig.island())) {
      rig.world.resource(Wind.class).set(Math.toRadians(from), knots * Rig.KNOT);
      flyAll(
          rig,
          Rig.WREN,
          dryFields().stream()
              .filter(a -> a.kind() == Airport.Kind.AIRPORT)
              .map(a -> List.of(a, a))
              .toList());
    }
  }

  @Test
  void anAirlinerFliesBetweenTheBigAirports() {
    try (var rig = new Rig(Rig.withTestFleet(), Rig.island(), 1)) {
      flyAll(
          rig,
          Id.parse("test:airliner"),
          List.of(
              List.of(field("aloe"), field("bracken")),
              List.of(field("bracken"), field("cairn")),
              List.of(field("cairn"), field("aloe"))));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "fulmar:wren, aloe, cairn-dock, water lane",
    "fulmar:wren, aloe-dock, aloe, water lane",
    "test:airliner, cairn, harbour, cannot land at harbour",
    "test:twin, carrier, harbour, no hook"
  })
  void anUnsuitableFieldIsRefusedWithTheReason(String type, String from, String to, String reason) {
    try (var rig = new Rig(Rig.withTestFleet(), Rig.island(), 1)) {
      String told =
          Autopilot.objection(rig.world, Id.parse(type), field(from), field(to)).orElseThrow();
      assertTrue(told.contains(reason), told);
    }
  }

  @Test
  void itGoesRoundAMountainAndRefusesAFieldInAPit() {
    Airport behind =
        Rig.airport("behind", new Runway(11_000, 0, Math.PI / 2, 1200, 30, 10, Surface.DIRT));
    Airport sunken =
        Rig.airport("sunken", new Runway(6600, 0, Math.PI / 2, 800, 30, 10, Surface.DIRT));
    Terrain terrain =
        Terrain.of(
            -1000,
            -3000,
            1700,
            (x, z) -> Math.abs(Math.hypot(x - 7000, z) - 900) < 200 ? 9000 : 10);
    try (var rig = new Rig(Landscape.of(terrain, Rig.FIELD, behind, sunken))) {
      String told = Autopilot.objection(rig.world, Rig.WREN, Rig.FIELD, sunken).orElseThrow();
      assertTrue(told.contains("no route"), told);
      flyAll(rig, Rig.WREN, List.of(List.of(Rig.FIELD, behind)));
    }
  }

  @Test
  void wheelsStandOnAJettyAndFallOffItsSide() {
    Deck jetty = field("aloe-dock").decks().getFirst();
    var axes = new Runway(jetty.x(), jetty.z(), jetty.heading(), 0, 0, 0, Surface.DECK);
    try (var rig = new Rig(Rig.island())) {
      rig.spawn(Rig.WREN, Start.parked(axes.xAt(12, 0), axes.zAt(12, 0), jetty.heading() + 0.5));
      rig.run(5);
      assertTrue(rig.onGround() && !rig.log().crashed());
      assertEquals(jetty.elevation(), rig.get(Instruments.ALTITUDE), 0.1);
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 0.5);
      assertTrue(rig.finish(30).crashed());
    }
  }
}
