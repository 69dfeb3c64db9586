package fulmar.game.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import fulmar.game.launcher.Machine.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the Windows launcher's logic where PowerShell is on the PATH; the stand-ins need a shell.
 */
@DisabledOnOs(OS.WINDOWS)
class PowerShellTest {
  private static final String WINGET_JDK = "EclipseAdoptium.Temurin.25.JDK";
  private static final String JDK = "Program Files/Eclipse Adoptium/jdk-25";

  private Machine machine;
  private Path pwsh;

  @BeforeEach
  void poseAsWindows(@TempDir Path temporary) throws Exception {
    Optional<Path> found = Machine.real("pwsh");
    assumeTrue(found.isPresent(), "PowerShell is not installed");
    pwsh = found.get();
    machine = new Machine(temporary);
    machine.environment.put("ProgramFiles", machine.path("Program Files"));
    machine.environment.put("LOCALAPPDATA", machine.path("home/Local"));
    machine.environment.put("USERPROFILE", machine.path("home"));
    machine.environment.put("POWERSHELL_TELEMETRY_OPTOUT", "1");
    machine.environment.put("POWERSHELL_UPDATECHECK", "Off");
    // Some builds of PowerShell find their runtime through this.
    Optional.ofNullable(System.getenv("DOTNET_ROOT"))
        .ifPresent(folder -> machine.environment.put("DOTNET_ROOT", folder));
  }

  @Test
  void buildsOnlyAfterAChangeAndPassesWordsAndStatusThrough() throws Exception {
    machine.jdk(JDK, "25.0.3");
    machine.standIn("bin/mvn.cmd", "mvn");
    machine.environment.put("GAME_STATUS", "2");
    List<String> words = List.of("shot", "--time", "17:30", "-Da:b", "1,2", "a \"b\" c\\", "");

    Outcome first = fulmar(words.toArray(String[]::new));
    List<String> lines = first.lines();
    assertEquals("Building Fulmar...\n", first.err());
    assertEquals(2, first.status());
    assertEquals("folder=" + machine.folder, lines.get(1));
    assertEquals(words, lines.subList(lines.indexOf("fulmar.game.Main") + 1, lines.size()));
    assertEquals("", fulmar().err());

    Path assets = machine.write("the checkout/assets/target/play/classes/Old.class", "");
    Path game = machine.write("the checkout/game/target/play/classes/Old.class", "");
    Files.delete(machine.checkout.resolve("game/src/main/java/sky.glsl"));
    assertTrue(fulmar("bench", "ecs").out().contains("benchmarks/target/play/classes"));
    assertTrue(Files.exists(assets));
    assertFalse(Files.exists(game));
  }

  @Test
  void refusesToInstallUnaskedButInstallsInCi() throws Exception {
    machine.managers("winget");
    machine.environment.put("OFFERS", WINGET_JDK);
    machine.jdk("packages/" + WINGET_JDK + "/" + JDK, "25");
    machine.standIn("packages/Mamba.Micromamba/bin/micromamba", "manager");
    machine.standIn("packages/conda-maven/Library/bin/mvn.cmd", "mvn");

    Outcome refused = fulmar("--json");
    assertEquals(3, refused.status(), refused.err());
    String error = new ObjectMapper().readTree(refused.out()).get("error").asText();
    assertTrue(error.contains("winget install --exact --id " + WINGET_JDK), error);
    assertEquals(List.of(), machine.calls());

    machine.environment.put("CI", "true");
    Outcome installed = fulmar();
    assertEquals(0, installed.status(), installed.err());
    assertEquals("program=" + machine.path(JDK + "/bin/java.exe"), installed.lines().getFirst());
  }

  @Test
  void failedBuildsAndTestsAreShownAndFail() throws Exception {
    machine.jdk(JDK, "25");
    machine.standIn("bin/mvn.cmd", "mvn");
    machine.write("sdk/Bin/VkLayer_khronos_validation.json", "");
    machine.environment.put("VULKAN_SDK", machine.path("sdk"));
    machine.environment.put("MAVEN_FAILS", "Failures: 1");

    Outcome tests = fulmar("test", "--full");
    assertEquals(1, tests.status());
    assertTrue(tests.out().endsWith("Failures: 1\n"), tests.toString());
    assertTrue(machine.calls().getLast().endsWith(" test -Dfulmar.full=true"));

    Outcome build = fulmar();
    assertEquals(1, build.status());
    assertTrue(build.err().contains("Failures: 1\nThe build failed"), build.err());
    assertEquals(2, fulmar("format", "now").status());
  }

  private Outcome fulmar(String... args) throws Exception {
    String script = machine.path("the checkout/game/launcher/fulmar.ps1");
    return machine
        .start(List.of(pwsh.toString(), "-NoProfile", "-File", script), "", args)
        .finish();
  }
}
