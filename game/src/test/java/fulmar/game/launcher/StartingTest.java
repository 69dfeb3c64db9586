package fulmar.game.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fulmar.game.launcher.Machine.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class StartingTest {
  private Machine machine;

  @BeforeEach
  void installMaven(@TempDir Path temporary) throws Exception {
    machine = new Machine(temporary);
    machine.standIn("bin/mvn", "mvn");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "usr/lib/jvm/temurin-25",
        "Library/Java/JavaVirtualMachines/temurin-25.jdk/Contents/Home",
        "opt/homebrew/opt/openjdk@25/libexec/openjdk.jdk/Contents/Home",
        "home/.sdkman/candidates/java/25-tem",
        "home/.local/share/fulmar/tools/jdk/lib/jvm"
      })
  void findsAJdk25InAUsualFolderThoughJavaHomeIsOlder(String folder) throws Exception {
    machine.jdk("usr/lib/jvm/java-17", "17.0.15");
    machine.environment.put("JAVA_HOME", machine.path("usr/lib/jvm/java-17"));
    machine.jdk(folder, "25.0.3");

    assertEquals(javaIn(folder), machine.fulmar().lines().getFirst());
  }

  @Test
  void prefersJavaHomeAndThenThePath() throws Exception {
    machine.jdk("usr/lib/jvm/usual", "25");
    machine.jdk("linked", "25");
    Files.createSymbolicLink(machine.folder.resolve("bin/javac"), Path.of("../linked/bin/javac"));
    assertEquals(javaIn("linked"), machine.fulmar().lines().getFirst());

    machine.jdk("chosen", "25");
    machine.environment.put("JAVA_HOME", machine.path("chosen"));
    assertEquals(javaIn("chosen"), machine.fulmar().lines().getFirst());
  }

  @Test
  void aRuntimeWithoutACompilerOrAnotherVersionWillNotDo() throws Exception {
    machine.jdk("usr/lib/jvm/runtime", "25");
    Files.delete(machine.folder.resolve("usr/lib/jvm/runtime/bin/javac"));
    machine.jdk("usr/lib/jvm/older", "21.0.25");

    Outcome outcome = machine.fulmar();

    assertEquals(3, outcome.status());
    assertTrue(outcome.err().startsWith("Fulmar needs JDK 25."), outcome.err());
  }

  @Test
  void theGameGetsTheCallersFolderAndWordsAndGivesTheStatus() throws Exception {
    machine.jdk("usr/lib/jvm/25", "25");
    machine.environment.put("GAME_STATUS", "2");
    machine.environment.put("FULMAR_JAVA_OPTS", "-Xmx1g -Dx=*");
    String classPath =
        machine.path("the checkout/game/target/play/classes:")
            + machine.path("the checkout/assets/target/play/classes");

    Outcome outcome = machine.fulmar("shot", "--out", "my *.png", "", "--json");

    List<String> lines = outcome.lines();
    assertEquals(2, outcome.status());
    assertEquals("folder=" + machine.folder, lines.get(1));
    assertEquals("@" + machine.path("the checkout/game/launcher/jvm.args"), lines.get(3));
    assertEquals(
        List.of(
            "-Xmx1g",
            "-Dx=*",
            "-cp",
            classPath,
            "fulmar.game.Main",
            "shot",
            "--out",
            "my *.png",
            "",
            "--json"),
        lines.subList(lines.indexOf("-Xmx1g"), lines.size()));
  }

  @Test
  void macOsGetsTheFirstThreadFlag() throws Exception {
    machine.jdk("usr/lib/jvm/25", "25");
    for (String system : List.of("darwin24", "linux-gnu")) {
      String script = "OSTYPE=" + system + "; source 'the checkout/fulmar'";
      Outcome outcome = machine.start(List.of("bin/bash", "-c", script), "").finish();

      assertEquals(0, outcome.status(), outcome.err());
      assertEquals(system.equals("darwin24"), outcome.lines().contains("-XstartOnFirstThread"));
    }
  }

  @Test
  void hugePagesAreAskedForOnlyWhereTheKernelOffersThem() throws Exception {
    machine.jdk("usr/lib/jvm/25", "25");
    for (String modes : List.of("always [madvise] never", "always madvise [never]")) {
      machine.write("sys/kernel/mm/transparent_hugepage/enabled", modes + "\n");

      assertEquals(
          modes.contains("[madvise]"),
          machine.fulmar("doctor").lines().contains("-XX:+UseTransparentHugePages"));
    }
  }

  @Test
  void worksThroughAChainOfLinks() throws Exception {
    machine.jdk("usr/lib/jvm/25", "25");
    Files.createSymbolicLink(machine.folder.resolve("bin/fly"), Path.of("../the checkout/fulmar"));
    Files.createSymbolicLink(machine.folder.resolve("go"), machine.folder.resolve("bin/fly"));

    Outcome outcome = machine.start(List.of("./go"), "").finish();

    assertEquals(0, outcome.status(), outcome.err());
    assertTrue(outcome.lines().contains("fulmar.game.Main"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void accentsAndChineseWorkInAnAsciiLocale() throws Exception {
    machine.jdk("usr/lib/jvm/25", "25");
    machine.environment.put("LC_ALL", "C");
    // The shell spells the name, so that the test does not depend on this JVM's own locale.
    String script =
        "name=$'caf\\xc3\\xa9 \\xe9\\xa3\\x9e'; cp -R 'the checkout' \"$name\";"
            + " \"$name/fulmar\" && \"$name/fulmar\"; rm -r \"$name\"";

    Outcome outcome = machine.start(List.of("bin/bash", "-c", script), "").finish();

    assertTrue(outcome.lines().contains("charmap=UTF-8"), outcome.toString());
    assertTrue(outcome.out().contains("/café 飞/game/target/play/classes"), outcome.out());
    assertEquals(1, machine.builds());
  }

  @Test
  void theLaunchersOwnErrorIsAJsonDocumentToo() throws Exception {
    machine.environment.put("XDG_DATA_HOME", machine.path("a \"quoted\" \\ folder"));
    machine.managers("micromamba");

    Outcome outcome = machine.fulmar("list", "aircraft", "--json");

    JsonNode document = new ObjectMapper().readTree(outcome.out());
    assertEquals(3, document.get("status").asInt());
    assertEquals(outcome.err().strip(), document.get("error").asText());
  }

  @Test
  void aMisspeltTestOptionIsRefusedBeforeAnythingRuns() throws Exception {
    Outcome outcome = machine.fulmar("test", "--ful");

    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains("--full"), outcome.err());
    assertEquals(List.of(), machine.calls());
  }

  private String javaIn(String folder) {
    return "program=" + machine.path(folder + "/bin/java");
  }
}
