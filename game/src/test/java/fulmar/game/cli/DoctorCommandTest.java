package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts a real process, because drivers read the real environment. */
@EnabledOnOs(OS.LINUX)
class DoctorCommandTest {
  @TempDir Path folder;

  @Test
  void findsVulkanAndSoundAndTheJvmWarnsOfNothing() throws Exception {
    Outcome outcome = doctor(Map.of("ALSOFT_DRIVERS", "null"));

    JsonNode found = outcome.json();
    assertEquals(0, outcome.status(), outcome.out());
    assertEquals(Runtime.version().toString(), found.at("/jdk/version").asText());
    assertEquals(
        1, found.get("vulkan").valueStream().filter(g -> g.get("chosen").asBoolean()).count());
    assertEquals(1, found.get("sound").size());
    assertTrue(found.at("/folders/0/writable").asBoolean());
    assertFalse(outcome.err().contains("WARNING"), outcome.err());
  }

  @Test
  void aBareMachineGetsAWholeReportWithTheFixes() throws Exception {
    String file = Files.createFile(folder.resolve("file")).toString();
    String absent = folder.resolve("absent.json").toString();

    Outcome outcome =
        doctor(
            Map.of(
                "VK_DRIVER_FILES", absent,
                "VK_ICD_FILENAMES", absent,
                "ALSOFT_DRIVERS", "absent",
                "FULMAR_HOME", file));

    JsonNode found = outcome.json();
    String problems = found.get("problems").toString();
    assertEquals(3, outcome.status());
    assertTrue(found.get("vulkan").isEmpty() && found.get("sound").isEmpty(), outcome.out());
    assertTrue(problems.matches(".*Vulkan.*no display.*Set FULMAR_HOME.*"), problems);
    assertFalse(outcome.err().contains("\tat "), outcome.err());
  }

  private Outcome doctor(Map<String, String> environment) throws Exception {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    var builder =
        new ProcessBuilder(
            System.getProperty("java.home") + "/bin/java",
            "@" + System.getProperty("fulmar.root") + "/game/launcher/jvm.args",
            "-cp",
            System.getProperty("java.class.path"),
            "fulmar.game.Main",
            "doctor",
            "--json");
    builder.environment().clear();
    builder.environment().put("HOME", folder.toString());
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().putAll(environment);
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      assertTrue(process.waitFor(2, TimeUnit.MINUTES), "doctor hangs");
    } finally {
      process.destroyForcibly();
    }
    return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
  }
}
