package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The benchmarks count the whole process's allocation, so each runs in a JVM of its own. */
class BenchCommandTest {
  private static JsonNode bench(String... args) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + System.getProperty("fulmar.root") + "/game/launcher/jvm.args",
                "-cp",
                System.getProperty("java.class.path"),
                "fulmar.game.Main",
                "bench",
                "--json"));
    Collections.addAll(command, args);
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    JsonNode result = new ObjectMapper().readTree(process.getInputStream().readAllBytes());
    assertEquals(0, process.waitFor(), result.toString());
    return result;
  }

  @Test
  void aWarmTickAllocatesNothing() throws Exception {
    JsonNode sim = bench("sim", "--aircraft", "600", "--threads", "2");
    assertTrue(sim.get("steps_per_second").asDouble() > 0);
    assertEquals(0, sim.get("crashed").asInt());
    assertEquals(0, sim.get("bytes_per_tick").asDouble());
  }

  @Test
  void aWarmFrameAllocatesNothingAndMakesNoPipeline() throws Exception {
    JsonNode frame = bench("frame", "--cpu-only", "--threads", "2");
    assertEquals(0, frame.get("bytes_per_frame").asDouble());
    assertEquals(0, frame.get("pipelines_created_in_play").asInt());
    assertTrue(frame.get("draw_calls_max").asInt() > 5);
  }

  @Test
  void submittedFramesReportTheirTreesAndEachPass() throws Exception {
    JsonNode frame =
        bench(
            "frame",
            "--frames",
            "2",
            "--size",
            "426x240",
            "--quality",
            "low",
            "--density",
            "0.2",
            "--validate");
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
