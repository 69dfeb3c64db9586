package fulmar.game.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fulmar.game.launcher.Machine.Outcome;
import fulmar.game.launcher.Machine.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class BuildingTest {
  private Machine machine;

  @BeforeEach
  void installTools(@TempDir Path temporary) throws Exception {
    machine = new Machine(temporary);
    machine.jdk("usr/lib/jvm/25", "25");
    machine.standIn("bin/mvn", "mvn");
  }

  @Test
  void buildsOnceWithOneLineAndThenSaysNothing() throws Exception {
    Outcome first = machine.fulmar();
    machine.write("the checkout/game/src/test/java/MainTest.java", "class MainTest {}");
    machine.write("the checkout/game/src/main/java/.Main.java.swp", "an editor's");
    Files.delete(machine.folder.resolve("bin/mvn"));
    Outcome second = machine.fulmar();

    assertEquals("Building Fulmar...\n", first.err());
    assertEquals(new Outcome(0, first.out(), ""), second);
    assertEquals(1, machine.builds());
    assertTrue(machine.calls().getFirst().contains("-Dplay --projects game --also-make"));
  }

  @ParameterizedTest
  @CsvSource({
    "edit, game/src/main/java/Main.java, true, false",
    "add, game/src/main/java/New.java, true, false",
    "delete, game/src/main/java/Main.java, true, false",
    "edit, assets/src/main/java/Mesh.java, false, false",
    "edit, game/src/main/java/sky.glsl, true, true",
    "edit, assets/content/wren.toml, true, true",
    "add, assets/content/a new one.toml, true, true",
    "delete, assets/content/wren.toml, false, false",
    "edit, pom.xml, false, false"
  })
  void aChangeRebuildsAndKeepsOnlyOutputThatIsStillGood(
      String change, String file, boolean assetsKept, boolean gameKept) throws Exception {
    machine.fulmar();
    Path assets = machine.write("the checkout/assets/target/play/classes/Old.class", "");
    Path game = machine.write("the checkout/game/target/play/classes/Old.class", "");
    Path source = machine.checkout.resolve(file);
    switch (change) {
      case "add" -> Files.writeString(source, "new");
      case "edit" -> Files.writeString(source, Files.readString(source) + "\n");
      default -> Files.delete(source);
    }

    assertEquals(0, machine.fulmar().status());

    assertEquals(2, machine.builds());
    assertEquals(assetsKept, Files.exists(assets));
    assertEquals(gameKept, Files.exists(game));
  }

  @Test
  void contentsDecideAndTimesDoNot() throws Exception {
    machine.fulmar();
    Path wren = machine.checkout.resolve("assets/content/wren.toml");
    Files.setLastModifiedTime(wren, FileTime.fromMillis(0));
    machine.fulmar();
    assertEquals(1, machine.builds());

    Files.setLastModifiedTime(Files.writeString(wren, "span = 12"), FileTime.fromMillis(0));
    machine.fulmar();
    assertEquals(2, machine.builds());
  }

  @Test
  void lostOutputOrAMovedCheckoutIsBuiltAgain() throws Exception {
    machine.fulmar();
    Files.delete(machine.checkout.resolve("assets/target/play/classes"));
    machine.fulmar();
    assertEquals(2, machine.builds());

    machine.checkout = Files.move(machine.checkout, machine.folder.resolve("elsewhere"));
    assertFalse(machine.fulmar().out().contains("the checkout"));
  }

  @Test
  void onlyTheJmhSuitesBuildTheBenchmarks() throws Exception {
    String benchmarks = "benchmarks/target/play/classes";

    assertFalse(machine.fulmar("bench", "sim").out().contains(benchmarks));
    assertTrue(machine.fulmar("--json", "bench", "ecs").out().contains(benchmarks));
    assertTrue(machine.fulmar("bench", "jmh", "-l").out().contains(benchmarks));
    assertFalse(machine.fulmar().out().contains(benchmarks));
    assertEquals(2, machine.builds());
  }

  @ParameterizedTest
  @CsvSource({"Main.java: ';' expected, 1", "Could not transfer artifact, 3"})
  void aFailedBuildIsShownAndNeverPassesForAGoodOne(String reason, int status) throws Exception {
    machine.fulmar();
    machine.write("the checkout/assets/content/wren.toml", "changed");
    machine.environment.put("MAVEN_FAILS", reason);

    for (int attempt = 0; attempt < 2; attempt++) {
      Outcome outcome = machine.fulmar();
      assertEquals(status, outcome.status());
      assertEquals("", outcome.out());
      assertTrue(outcome.err().contains(reason), outcome.err());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"flock", "perl"})
  @Timeout(60)
  void aSecondLauncherWaitsForTheFirstOnesBuild(String locker) throws Exception {
    assumeTrue(Machine.real(locker).isPresent());
    Files.deleteIfExists(machine.folder.resolve(locker.equals("perl") ? "bin/flock" : "bin/perl"));
    // The stand-in for Maven does not finish while this file is there.
    Path gate = machine.write("gate", "");
    List<String> launcher = List.of(machine.path("the checkout/fulmar"));

    Running first = machine.start(launcher, "");
    awaitFirstWords(first);
    Running second = machine.start(launcher, "");
    awaitFirstWords(second);
    Files.delete(gate);

    assertEquals(0, first.finish().status());
    assertEquals(
        new Outcome(0, first.finish().out(), "Waiting for another build of Fulmar...\n"),
        second.finish());
    assertEquals(1, machine.builds());
  }

  @Test
  void testsRunInFullViewFromFreshClassesAndGiveMavensVerdict() throws Exception {
    machine.write("usr/lib/libvulkan.so.1", "");
    machine.write("usr/share/vulkan/icd.d/lvp_icd.json", "");
    machine.write("usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json", "");
    machine.standIn("bin/Xvfb", "id");
    machine.standIn("bin/xdotool", "id");
    Path deleted = machine.write("the checkout/game/target/test-classes/DeletedTest.class", "");
    String spoken = "Maven speaks, on " + machine.path("usr/lib/jvm/25") + "\n";

    assertEquals(new Outcome(0, spoken, ""), machine.fulmar("test"));
    assertTrue(machine.calls().getLast().endsWith(" test -Dfulmar.full=false"));
    assertFalse(Files.exists(deleted));

    machine.environment.put("MAVEN_FAILS", "Failures: 1");
    assertEquals(
        new Outcome(1, "{\"passed\": false}\n", spoken + "Failures: 1\n"),
        machine.fulmar("test", "--full", "--json"));
    assertTrue(machine.calls().getLast().endsWith(" test -Dfulmar.full=true"));
  }

  @Test
  void formatAppliesTheFormatter() throws Exception {
    assertEquals(0, machine.fulmar("format").status());
    assertTrue(machine.calls().getLast().endsWith(" spotless:apply"));
  }

  private static void awaitFirstWords(Running launcher) throws IOException, InterruptedException {
    while (Files.size(launcher.err()) == 0 && launcher.process().isAlive()) {
      Thread.sleep(20);
    }
  }
}
