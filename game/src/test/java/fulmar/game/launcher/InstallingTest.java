package fulmar.game.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fulmar.game.launcher.Machine.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class InstallingTest {
  private static final String APT_JDK = "openjdk-25-jdk-headless";
  private static final String APT_INSTALL = "apt-get install -y --no-install-recommends ";

  private Machine machine;

  @BeforeEach
  void stockPackages(@TempDir Path temporary) throws Exception {
    machine = new Machine(temporary);
    machine.jdk("packages/" + APT_JDK + "/usr/lib/jvm/25", "25");
    machine.jdk("packages/conda-openjdk=25/lib/jvm", "25");
    machine.standIn("packages/maven/bin/mvn", "mvn");
    machine.standIn("packages/conda-maven/bin/mvn", "mvn");
    machine.environment.put("OFFERS", "maven " + APT_JDK);
  }

  @ParameterizedTest
  @CsvSource({
    "apt-get, "
        + APT_INSTALL
        + ", openjdk-25-jdk-headless libvulkan1 mesa-vulkan-drivers vulkan-validationlayers xvfb",
    "dnf, dnf install -y, java-25-openjdk-devel vulkan-loader mesa-vulkan-drivers vulkan-validation-layers xorg-x11-server-Xvfb",
    "pacman, pacman -S --needed --noconfirm, jdk25-openjdk vulkan-icd-loader vulkan-swrast vulkan-validation-layers xorg-server-xvfb",
    "zypper, zypper --non-interactive install, java-25-openjdk-devel libvulkan1 libvulkan_lvp vulkan-validationlayers xorg-x11-server-Xvfb"
  })
  void rootWithNoTerminalGetsAllThatTheTestsNeedUnasked(String manager, String verb, String names)
      throws Exception {
    String[] packages = names.split(" ", -1);
    machine.jdk("packages/" + packages[0] + "/usr/lib/jvm/25", "25");
    machine.write("packages/" + packages[1] + "/usr/lib/x86_64-linux-gnu/libvulkan.so.1", "");
    machine.write("packages/" + packages[2] + "/usr/share/vulkan/icd.d/lvp_icd.x86_64.json", "");
    machine.write(
        "packages/" + packages[3] + "/etc/vulkan/explicit_layer.d/VkLayer_khronos_validation.json",
        "");
    machine.standIn("packages/" + packages[4] + "/bin/Xvfb", "id");
    machine.standIn("packages/xdotool/bin/xdotool", "id");
    machine.managers(manager, "apt-cache");
    machine.environment.put("OFFERS", "maven " + packages[0]);
    machine.environment.put("USER_ID", "0");

    Outcome outcome = machine.fulmar("test");

    assertEquals(0, outcome.status(), outcome.err());
    String all = names.replaceFirst(" ", " maven ") + " xdotool";
    assertTrue(machine.calls().contains(verb + " " + all), machine.calls().toString());
    assertFalse(outcome.out().contains(manager + " speaks"));
    assertEquals("", machine.fulmar("test").err());
  }

  @Test
  void ciInstallsThroughSudoWithoutAPasswordPrompt() throws Exception {
    debianWithSudo();
    machine.standIn("bin/mvn", "mvn");
    machine.environment.put("CI", "true");

    assertEquals(0, machine.fulmar().status());
    assertEquals(
        List.of("sudo -n", "apt-get update", "sudo -n", APT_INSTALL + APT_JDK),
        machine.calls().subList(0, 4));
  }

  @Test
  void playingAsksForJdkAndMavenTogetherAndNothingElse() throws Exception {
    machine.managers("brew");
    machine.standIn("bin/sudo", "sudo");
    machine.jdk(
        "packages/openjdk@25/opt/homebrew/opt/openjdk@25/libexec/openjdk.jdk/Contents/Home", "25");
    machine.environment.put("OFFERS", "maven openjdk@25");
    machine.environment.put("CI", "1");

    assertEquals(0, machine.fulmar().status());
    assertEquals("brew install openjdk@25 maven", machine.calls().getFirst());
  }

  @ParameterizedTest
  @ValueSource(strings = {"micromamba", "mamba", "conda"})
  void aSystemWithNoJdk25GetsItFromCondaForgeOnce(String conda) throws Exception {
    machine.managers("apt-get", "apt-cache", conda);
    machine.environment.put("OFFERS", "maven");
    machine.environment.put("USER_ID", "0");
    String prefix = machine.path("home/.local/share/fulmar/tools/jdk");

    Outcome outcome = machine.fulmar();

    assertEquals("program=" + prefix + "/lib/jvm/bin/java", outcome.lines().getFirst());
    assertEquals(
        List.of(
            conda + " create -y -q -p " + prefix + " --override-channels -c conda-forge openjdk=25",
            "apt-get update",
            APT_INSTALL + "maven"),
        machine.calls().subList(0, 3));
    assertEquals("", machine.fulmar().err());
  }

  @Test
  void someoneWhoCannotBeRootGetsBothFromCondaForge() throws Exception {
    machine.managers("apt-get", "apt-cache", "micromamba");
    machine.environment.put("CI", "true");

    assertEquals(0, machine.fulmar().status());
    assertTrue(machine.calls().get(1).endsWith("conda-forge maven"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "false"})
  void withNobodyToAskItPrintsACommandThatWorks(String ci) throws Exception {
    debianWithSudo();
    machine.managers("micromamba");
    machine.environment.put("OFFERS", "maven");
    machine.environment.put("CI", ci);

    Outcome refused = machine.fulmar();
    assertEquals(3, refused.status());
    assertEquals(List.of(), machine.calls());

    String printed = refused.err().substring(refused.err().indexOf('\n'));
    assertEquals(0, machine.start(List.of("bin/bash"), printed).finish().status());
    assertEquals(0, machine.fulmar().status());
  }

  @ParameterizedTest
  @CsvSource({"y, 1000, 0", "'', 1000, 0", "n, 1000, 3", "n, 0, 3"})
  void atATerminalItAsksFirst(String answer, String user, int status) throws Exception {
    Optional<Path> script = Machine.real("script");
    assumeTrue(script.isPresent(), "util-linux's script makes the terminal");
    debianWithSudo();
    machine.environment.put("USER_ID", user);
    List<String> command = List.of(script.get().toString(), "-qec", "'the checkout/fulmar'", "log");

    Outcome outcome = machine.start(command, answer + "\n").finish();

    assertEquals(status, outcome.status(), outcome.out());
    assertTrue(outcome.out().contains("Run that now? [Y/n]"), outcome.out());
    assertEquals(status == 3, machine.calls().isEmpty());
  }

  @ParameterizedTest
  @CsvSource({
    "apt-get, maven, 0, install micromamba and run, -c conda-forge openjdk=25",
    "apt-get, maven " + APT_JDK + ", 1000, there is no sudo, " + APT_INSTALL + APT_JDK,
    "apk, maven, 0, install micromamba and run, -c conda-forge openjdk=25"
  })
  void whereItCannotInstallItSaysWhyAndHow(
      String manager, String offers, String user, String why, String how) throws Exception {
    machine.managers(manager, "apt-cache");
    machine.environment.put("OFFERS", offers);
    machine.environment.put("USER_ID", user);
    machine.environment.put("CI", "true");

    Outcome outcome = machine.fulmar();

    assertEquals(3, outcome.status());
    assertTrue(outcome.err().contains(why) && outcome.err().contains(how), outcome.err());
    assertEquals(List.of(), machine.calls());
  }

  @Test
  void aManagerThatHasNoListsYetGetsATry() throws Exception {
    machine.managers("apt-get", "apt-cache");
    machine.environment.put("OFFERS", "");
    machine.environment.put("USER_ID", "0");

    assertEquals(0, machine.fulmar().status());
    assertTrue(Files.exists(machine.folder.resolve("usr/lib/jvm/25")));
  }

  @Test
  void aFailedInstallEndsWithTheCommand() throws Exception {
    debianWithSudo();
    machine.environment.put("CI", "true");
    machine.environment.put("INSTALL_FAILS", "yes");

    Outcome outcome = machine.fulmar();

    assertEquals(3, outcome.status());
    assertTrue(outcome.err().contains("Could not install JDK 25, Maven."), outcome.err());
    assertTrue(outcome.err().endsWith(APT_INSTALL + APT_JDK + " maven\n"), outcome.err());
  }

  private void debianWithSudo() throws Exception {
    machine.managers("apt-get", "apt-cache");
    machine.standIn("bin/sudo", "sudo");
  }
}
