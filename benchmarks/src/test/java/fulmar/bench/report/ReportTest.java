package fulmar.bench.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fulmar.bench.suite.Workload;
import fulmar.game.bench.Suites;
import fulmar.game.cli.Cli;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest {
  private record Run(int status, JsonNode json, String err) {}

  private static Run run(String... args) throws IOException {
    var out = new StringWriter();
    var err = new StringWriter();
    int status = new Cli(new PrintWriter(out), new PrintWriter(err), System.getenv()).run(args);
    return new Run(status, new ObjectMapper().readTree(out.toString()), err.toString());
  }

  @Test
  void aFigureIsTheMedianOfItsForksAndRatiosLeaveOutAPeerThatTimedOut() {
    Race race = Race.of(Workload.RECYCLE, 10_000);
    race.fulmar().addFork(List.of(5e4, 5e4, 9e9));
    race.fulmar().addFork(List.of(1e5));
    race.fulmar().addFork(List.of(9e5));
    race.peers().get(0).addFork(List.of(8e5));
    race.peers().get(1).addFork(List.of(4e5));
    race.peers().get(2).status = Cell.Status.TIMED_OUT;
    race.flat().orElseThrow().addFork(List.of(1e4));
    Suites.Results results = JmhSuites.results(List.of(race), List.of(), 3);
    assertEquals(
        "|recycle|10,000|20|160|80|timedout|2|4x|10x|",
        results
            .text()
            .lines()
            .filter(line -> line.startsWith("| recycle"))
            .findFirst()
            .orElseThrow()
            .replace(" ", ""));
    assertTrue(results.sound());
    assertEquals(
        4 + 5,
        results.chart().orElseThrow().lines().filter(line -> line.startsWith("<g ")).count());

    race.variants().getFirst().addFork(List.of(2e5));
    assertEquals(2, race.overFastestPeer(), "a peer's own variant counts");
    race.peers().get(0).status = Cell.Status.FAILED;
    assertFalse(JmhSuites.results(List.of(race), List.of(), 3).sound());
  }

  @Test
  void benchEcsMeasuresEveryEngineThroughJmh() throws IOException {
    Run run = run("bench", "ecs", "--quick", "--only", "heavy", "--json");
    assertEquals(0, run.status(), run.err());
    assertEquals(
        List.of("fulmar", "dominion", "artemis", "ashley", "flat"),
        run.json().get("rows").findValuesAsText("engine"));
    run.json()
        .get("rows")
        .forEach(
            row ->
                assertTrue(
                    row.get("ns_per_entity").asDouble() > 0
                        && row.get("entities").asInt() == 10_000,
                    row.toString()));
  }

  @Test
  void tenTimesTheEntitiesTakeAtMostTwelveTimesTheMemory() throws IOException {
    List<JsonNode> bytes =
        run("bench", "ecs", "--only", "memory", "--json").json().findValues("bytes");
    assertEquals(4, bytes.size());
    for (int i = 1; i < bytes.size(); i++) {
      double growth = bytes.get(i).asDouble() / bytes.get(i - 1).asDouble();
      assertTrue(growth > 5 && growth <= 12, bytes.toString());
    }
  }

  @Test
  void benchJmhPassesItsArgumentsOn() throws IOException {
    Run run =
        run(
            "bench",
            "jmh",
            "Iterate",
            "-p",
            "engine=FULMAR",
            "-p",
            "entities=100",
            "--json",
            "-f",
            "1",
            "-wi",
            "0",
            "-i",
            "1",
            "-r",
            "10ms",
            "-v",
            "SILENT");
    assertEquals(0, run.status(), run.err());
    assertEquals(List.of("100"), run.json().findValuesAsText("entities"));
  }

  @Test
  void wrongNamesAreUsageErrors() throws IOException {
    Run workload = run("bench", "ecs", "--only", "iterat", "--json");
    assertEquals(2, workload.status());
    assertTrue(workload.err().contains("iterate"), workload.err());
    assertEquals(2, run("bench", "jmh", "Nothing", "--json").status());
    assertEquals(2, run("bench", "jmh", "-nonsense", "--json").status());
  }
}
