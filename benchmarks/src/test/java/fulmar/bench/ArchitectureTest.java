package fulmar.bench;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the rules between modules. It lives here because this module sees all the others. */
class ArchitectureTest {
  private static final Pattern NOT_SOURCE =
      Pattern.compile(".*(/test(-classes)?/fulmar/(?!.*/fulmar/)|/jmh_generated/).*");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(location -> !location.matches(NOT_SOURCE))
          .importPackages("fulmar");

  /** Types whose instances change, however final the field that holds one. */
  private static final Pattern MUTABLE =
      Pattern.compile(
          "java\\.util\\.(concurrent\\..*|Array\\w+|Linked\\w+|\\w*Hash\\w+|Tree\\w+|\\w*Random)"
              + "|java\\.lang\\.(ThreadLocal|StringBuilder)|java\\.nio\\.\\w*Buffer"
              + "|org\\.joml\\.\\w+[dfi]");

  @ParameterizedTest
  @CsvSource({
    "ecs, ecs",
    "assets, assets",
    "systems, systems ecs assets",
    "render, render assets",
    "game, game systems ecs assets render"
  })
  void aModuleUsesOnlyThoseItsArrowsReach(String module, String reached) {
    String[] allowed =
        Stream.of(reached.split(" ", -1)).map(ArchitectureTest::root).toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage(root(module))
        .should()
        .dependOnClassesThat(resideInAPackage("fulmar..").and(resideOutsideOfPackages(allowed)))
        .check(SOURCE);
  }

  @ParameterizedTest
  @CsvSource({
    "ecs, org.lwjgl..",
    "assets, org.lwjgl.vulkan.. org.lwjgl.util.vma..",
    "systems, org.lwjgl.. java.time.. java.nio.file.. java.nio.channels..",
    "render, org.lwjgl.sdl..",
    "game, org.lwjgl.vulkan.. org.lwjgl.util.vma.. org.lwjgl.util.shaderc.."
  })
  void aModuleNeverKnowsWhatIsAnothersJob(String module, String unknown) {
    noClasses()
        .that()
        .resideInAPackage(root(module))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(unknown.split(" ", -1))
        .check(SOURCE);
  }

  @Test
  void gameRulesReadNeitherTheWallClockNorFiles() {
    noClasses()
        .that()
        .resideInAPackage(root("systems"))
        .should()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .dependOnClassesThat()
        .haveNameMatching("java\\.io\\.(File\\w*|RandomAccessFile)")
        .check(SOURCE);
  }

  @Test
  void dominionStaysBehindTheEcsApi() {
    // The benchmarks run it on its own, as a peer.
    noClasses()
        .that()
        .resideOutsideOfPackages(root("ecs"), root("bench"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.dominion..")
        .check(SOURCE);
  }

  /**
   * Handed on by design: baked trees, a canvas's marks, and the wakes and particles to be drawn.
   */
  @ParameterizedTest
  @CsvSource({
    "fulmar.ecs..internal.., fulmar.ecs..",
    "fulmar.assets..internal.., fulmar.assets.. fulmar.render.internal.pass.forest fulmar.render.internal.pass.lights",
    "fulmar.systems..internal.., fulmar.systems.. fulmar.game.ui fulmar.game.extract fulmar.game.save fulmar.game.audio fulmar.game.input",
    "fulmar.render..internal.., fulmar.render..",
    "fulmar.game..internal.., fulmar.game.."
  })
  void internalPackagesAreUsedOnlyByThoseTheyAreFor(String internal, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(users.split(" ", -1))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(internal)
        .check(SOURCE);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("fulmar.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void noStateIsStatic() {
    List<String> mutable =
        SOURCE.stream()
            .flatMap(type -> type.getFields().stream())
            .filter(ArchitectureTest::isMutableStatic)
            .map(JavaField::getFullName)
            .sorted()
            .toList();

    assertEquals(List.of(), mutable);
  }

  /** An array passes only as a private table, which its own class can be trusted not to write. */
  private static boolean isMutableStatic(JavaField field) {
    var modifiers = field.getModifiers();
    if (!modifiers.contains(JavaModifier.STATIC) || modifiers.contains(JavaModifier.SYNTHETIC)) {
      return false;
    }
    return !modifiers.contains(JavaModifier.FINAL)
        || MUTABLE.matcher(field.getRawType().getName()).matches()
        || (field.getRawType().isArray() && !modifiers.contains(JavaModifier.PRIVATE));
  }

  private static String root(String module) {
    return "fulmar." + module + "..";
  }
}
