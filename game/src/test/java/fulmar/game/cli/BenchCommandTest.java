package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fulmar.game.Main;
import fulmar.game.bench.WarmLoops;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class BenchCommandTest {
  /** Allocation is counted over the whole process, and so in a JVM of its own. */
  private static JsonNode alone(Class<?> main, String... args) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + System.getProperty("fulmar.root") + "/game/launcher/jvm.args",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    Collections.addAll(command, args);
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    JsonNode result = new ObjectMapper().readTree(process.getInputStream().readAllBytes());
    assertEquals(0, process.waitFor(), result.toString());
    return result;
  }

  private static JsonNode bench(String args) throws Exception {
    Outcome outcome = Outcome.of(("bench --json " + args).split(" ", -1));
    assertEquals(0, outcome.status(), outcome.err());
    return outcome.json();
  }

  private static void assertNothingIsMade(JsonNode sim, JsonNode frame) {
    assertEquals(0, sim.get("crashed").asInt());
    assertEquals(0, sim.get("bytes_per_tick").asDouble());
    assertEquals(0, frame.get("bytes_per_frame").asDouble());
    assertEquals(0, frame.get("pipelines_created_in_play").asInt());
    assertTrue(frame.get("draw_calls_max").asInt() > 5);
  }

  @Test
  void aWarmTickAndAWarmFrameAllocateNothingAndMakeNoPipeline() throws Exception {
    JsonNode both = alone(WarmLoops.class);
    assertNothingIsMade(both, both);
  }

  @Test
  @EnabledIfSystemProperty(named = "fulmar.full", matches = "true")
  void theCommandsWarmUpForLongEnoughToShowThat() throws Exception {
    assertNothingIsMade(
        alone(Main.class, "bench", "sim", "--json", "--aircraft", "600", "--threads", "2"),
        alone(Main.class, "bench", "frame", "--json", "--cpu-only", "--threads", "2"));
  }

  @Test
  void simReportsItsRate() throws Exception {
    JsonNode sim = bench("sim --aircraft 50 --threads 1 --seconds 1");
    assertTrue(sim.get("steps_per_second").asDouble() > 0);
    assertTrue(sim.get("bytes_per_tick").isNumber());
  }

  @Test
  void submittedFramesReportTheirTreesAndEachPass() throws Exception {
    JsonNode frame =
        bench("frame --frames 2 --warm-up 4 --size 426x240 --quality low --density 0.2 --validate");
    assertTrue(frame.get("trees_p50").asInt() > 100, frame.toString());
    assertTrue(frame.get("gpu_ms").size() > 3);
    long ofTrees = frame.get("tree_triangles_p50").asLong();
    assertTrue(ofTrees > 200 && ofTrees < frame.get("triangles_p50").asLong(), frame.toString());
  }

  @Test
  void aDensityOutOfRangeIsAUsageError() {
    assertEquals(2, Outcome.of("bench", "frame", "--density", "NaN").status());
  }
}
