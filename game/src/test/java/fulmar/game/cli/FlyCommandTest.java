package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fulmar.systems.flight.Aircraft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlyCommandTest {
  private static Outcome circuit(String... more) {
    return Outcome.of(
        Stream.concat(
                Stream.of("fly", "--aircraft", "wren", "--from", "aloe", "--to", "aloe", "--json"),
                Stream.of(more))
            .toArray(String[]::new));
  }

  @Test
  void aCircuitLandsWithTheSameHashOnOneTwoAndSevenThreads() throws IOException {
    Outcome first = circuit("--threads", "1");
    JsonNode flight = first.json();
    assertEquals(0, first.status(), first.err());
    assertTrue(flight.get("landed").asBoolean());
    assertFalse(flight.get("crashed").asBoolean());
    assertEquals("aloe", flight.get("airport").asText());
    assertTrue(flight.get("seconds").asDouble() > 60);
    assertTrue(flight.get("max_height_m").asDouble() > 100);
    assertEquals(0.75, flight.get("touchdown_sink_m_s").asDouble(), 0.75);
    assertEquals(0, flight.get("centreline_m").asDouble(), 3);
    assertEquals(330, flight.get("touchdown_point_m").asDouble(), 50);
    assertEquals(flight, circuit("--threads", "2").json());
    assertEquals(flight, circuit("--threads", "7").json());
    assertNotEquals(flight.get("state_hash"), circuit("--wind", "170/12").json().get("state_hash"));
  }

  @Test
  void aFlightThatDoesNotLandHasStatusOne() throws IOException {
    Outcome gale = circuit("--wind", "170/150");
    assertEquals(1, gale.status());
    assertFalse(gale.json().get("landed").asBoolean());
    assertTrue(gale.err().contains("150 kt"), gale.err());
  }

  @Test
  void theFighterLeavesByCatapultAndCatchesAWire() throws IOException {
    Outcome flight =
        Outcome.of("fly", "--aircraft", "skua", "--from", "carrier", "--to", "carrier", "--json");
    assertEquals(0, flight.status(), flight.err());
    assertTrue(flight.json().get("wire").asInt() > 0);
  }

  @Test
  void aWheeledAircraftIsRefusedADockWithTheReason() throws IOException {
    Outcome flight =
        Outcome.of("fly", "--aircraft", "wren", "--from", "aloe", "--to", "aloe-dock", "--json");
    assertEquals(1, flight.status());
    assertFalse(flight.json().get("landed").asBoolean());
    assertTrue(flight.err().contains("aloe-dock") && flight.err().contains("water"), flight.err());
    assertEquals(2, Outcome.of("--at", "aloe-dock").status());
  }

  @Test
  void theTraceFollowsTheFlightAndTheTimelineHasALanePerWorker(@TempDir Path folder)
      throws IOException {
    Path csv = folder.resolve("trace.csv");
    Path json = folder.resolve("timeline.json");
    JsonNode flight =
        circuit("--threads", "3", "--trace", csv.toString(), "--timeline", json.toString()).json();
    List<String> rows = Files.readAllLines(csv);
    int height = List.of(rows.getFirst().split(",", -1)).indexOf("height_m");
    assertEquals(flight.get("seconds").asDouble() * 10, rows.size(), 3);
    assertEquals(
        flight.get("max_height_m").asDouble(),
        rows.stream()
            .skip(1)
            .mapToDouble(row -> Double.parseDouble(row.split(",", -1)[height]))
            .max()
            .orElseThrow(),
        1);
    List<String> names =
        new ObjectMapper().readTree(json.toFile()).get("traceEvents").findValuesAsText("name");
    assertEquals(3, Collections.frequency(names, "thread_name"));
    assertTrue(names.contains(Aircraft.FORCES));
  }

  @Test
  void anUnknownIdIsAUsageErrorWithASuggestion() {
    Outcome outcome = Outcome.of("fly", "--aircraft", "wren", "--from", "aloe", "--to", "alo");
    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains("did you mean \"aloe\""), outcome.err());
    assertEquals(2, Outcome.of("--aircraft", "wern").status());
    assertEquals(2, Outcome.of("--mission", "circuit", "--at", "aloe").status());
  }

  @Test
  void theScheduleSaysWhyASystemWaits() throws IOException {
    JsonNode systems = Outcome.of("list", "systems", "--json").json();
    JsonNode move = systems.get(systems.findValuesAsText("id").indexOf("aircraft-move"));
    assertEquals("simulate", move.get("phase").asText());
    assertTrue(move.get("parallel").asBoolean());
    assertEquals(List.of("hit-vessels"), move.get("waits").findValuesAsText("system"));
    assertTrue(Outcome.of("list", "systems").out().contains("waits for hit-vessels: both write"));
  }
}
