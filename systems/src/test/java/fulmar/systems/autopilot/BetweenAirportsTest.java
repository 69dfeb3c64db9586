package fulmar.systems.autopilot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.weather.Weather;
import fulmar.systems.weather.WeatherPlugin;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BetweenAirportsTest {
  private static final boolean FULL = Boolean.getBoolean("fulmar.full");

  private static Airport field(String id) {
    return Rig.island().airports().get(id);
  }

  private static void blow(Rig rig, double from, double knots) {
    rig.world.resource(Wind.class).set(Math.toRadians(from), knots * Rig.KNOT);
  }

  private static void addHomeAndAway(Sorties sorties, Id type, boolean circuits) {
    AircraftSpec spec = Rig.CONTENT.aircraft().get(type);
    Airport home = Rig.island().airports().get(spec.home().orElseThrow());
    Airport away = Rig.island().airports().get(spec.away().orElseThrow());
    assertNotEquals(home, away);
    sorties.add(type, home, away);
    sorties.add(type, away, home);
    if (circuits) {
      sorties.add(type, home, home);
      sorties.add(type, away, away);
    }
  }

  @Test
  void everyAircraftFliesFromHomeToAwayAndBackInCalmAir() {
    try (var rig = new Rig(Rig.island())) {
      var sorties = new Sorties(rig);
      Rig.CONTENT.aircraft().ids().forEach(type -> addHomeAndAway(sorties, type, FULL));
      sorties.assertAllLandWell();
    }
  }

  /** Most runways lie near east to west or north to south, so these two winds cross nearly all. */
  @Test
  void everyAircraftFliesFromHomeToAwayAndBackInTwelveKnotsOfWind() {
    for (int from = FULL ? 10 : 190; from < 360; from += FULL ? 30 : 90) {
      try (var rig = new Rig(Rig.island())) {
        blow(rig, from, 12);
        var sorties = new Sorties(rig);
        Rig.CONTENT.aircraft().ids().forEach(type -> addHomeAndAway(sorties, type, FULL));
        sorties.assertAllLandWell();
      }
    }
  }

  @Test
  void everyFieldTakesTheLargestAircraftThatItIsMeantFor() {
    List<String> circuits =
        List.of(
            "aloe crane",
            "bracken swan",
            "bracken-ridge pipit",
            "cairn swan",
            "cairn-base condor",
            "cairn-base skua",
            "skerry puffin",
            "harbour heron",
            "twin-fields heron",
            "snowcap puffin",
            "aloe-dock pelican",
            "cairn-dock pelican",
            "carrier skua");
    try (var rig = new Rig(Rig.island())) {
      var sorties = new Sorties(rig);
      var unvisited = new HashSet<>(Rig.island().airports().values());
      for (String circuit : circuits) {
        String[] words = circuit.split(" ", -1);
        sorties.add(Id.base(words[1]), field(words[0]), field(words[0]));
        unvisited.remove(field(words[0]));
      }
      assertTrue(unvisited.isEmpty());
      sorties.assertAllLandWell();
    }
  }

  @Test
  void whateverIsNotRefusedLands() {
    var random = new SplittableRandom(1);
    try (var rig = new Rig(Rig.island())) {
      var sorties = new Sorties(rig);
      for (Id type : Rig.CONTENT.aircraft().ids()) {
        sorties.addAllowed(type, random, FULL ? 1 : 0.03);
      }
      sorties.assertAllLandWell();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"storm", "snow", "rain", "overcast", "fog", "fair", "clear"})
  void lightAircraftLandInEveryWeather(String weather) {
    Assumptions.assumeTrue(FULL || weather.equals("storm"));
    App app = new App().threads(1).add(new WeatherPlugin(Rig.CONTENT.weather()));
    Weather.of(app).set(Rig.CONTENT.weather().get(weather));
    try (var rig = new Rig(Rig.CONTENT, Rig.island(), app)) {
      var sorties = new Sorties(rig);
      Stream.of("wren", "hoopoe", "swift", "albatross", "teal")
          .forEach(type -> addHomeAndAway(sorties, Id.base(type), false));
      // A storm blows across the ridge, and is more than a taildragger may land in there.
      sorties.add(
          Id.base("pipit"),
          field("bracken"),
          field(weather.equals("storm") ? "twin-fields" : "bracken-ridge"));
      sorties.assertAllLandWell();
    }
  }

  @Test
  void aircraftLeaveTheHighStripsForTheFieldsJustBelow() {
    try (var rig = new Rig(Rig.island())) {
      blow(rig, 200, 12);
      var sorties = new Sorties(rig);
      sorties.add(Id.base("pipit"), field("snowcap"), field("harbour"));
      sorties.add(Id.base("albatross"), field("snowcap"), field("twin-fields"));
      sorties.add(Id.base("pipit"), field("bracken-ridge"), field("bracken"));
      sorties.assertAllLandWell();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "wren, aloe, cairn-dock, 0, no floats",
    "wren, aloe-dock, aloe, 0, no floats",
    "teal, aloe-dock, aloe, 0, no wheels",
    "wren, aloe, carrier, 0, no hook",
    "kestrel, carrier, aloe, 0, no hook",
    "swan, bracken, aloe, 0, 45 m wide",
    "swan, cairn-base, cairn, 0, cannot take off at cairn-base",
    "crane, aloe, harbour, 0, too short. It has 1400 m",
    "crane, aloe, twin-fields, 0, cannot land at twin-fields",
    "condor, bracken, harbour, 0, cannot land at harbour",
    "heron, skerry, harbour, 0, too short. It has 500 m",
    "heron, harbour, snowcap, 0, cannot land at snowcap",
    "puffin, bracken, bracken-ridge, 0, cannot land at bracken-ridge",
    "wren, aloe, aloe, 45, the wind is 45 kt",
    "puffin, skerry, snowcap, 26, the wind is 26 kt"
  })
  void anUnsuitableFieldIsRefusedWithTheReason(
      String type, String from, String to, double knots, String reason) {
    try (var rig = new Rig(Rig.island())) {
      blow(rig, 0, knots);
      String told =
          Autopilot.objection(rig.world, Id.base(type), field(from), field(to)).orElseThrow();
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
      var sorties = new Sorties(rig);
      sorties.add(Rig.WREN, Rig.FIELD, behind);
      sorties.assertAllLandWell();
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
