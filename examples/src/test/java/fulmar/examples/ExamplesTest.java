package fulmar.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExamplesTest {
  private static final Path ROOT = Path.of(System.getProperty("fulmar.root"));

  private static List<String> printedBy(Consumer<String[]> main) {
    PrintStream out = System.out;
    var printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      main.accept(new String[0]);
    } finally {
      System.setOut(out);
    }
    return printed.toString(StandardCharsets.UTF_8).lines().toList();
  }

  private static String withoutLayout(String code) {
    return code.replaceAll("\\s+", " ").strip();
  }

  @Test
  void eachExamplePrintsWhatItsRulesImply() {
    assertEquals(List.of("80 m up"), printedBy(Falling::main));
    assertEquals(List.of("Dry after 80 m"), printedBy(Fuel::main));
    assertEquals(List.of("Won with 4 health left"), printedBy(Duel::main));
    assertEquals(
        List.of("Wren is at the dock", "Wren is at the lighthouse", "0 entities are left"),
        printedBy(Errands::main));
    assertEquals(List.of("Grew: true", "Same: true"), printedBy(Rewind::main));
  }

  @Test
  void everySnippetInTheGuideComesFromAnExample() throws IOException {
    StringBuilder sources = new StringBuilder();
    try (Stream<Path> files = Files.list(ROOT.resolve("examples/src/main/java/fulmar/examples"))) {
      for (Path file : files.toList()) {
        sources.append(withoutLayout(Files.readString(file)));
      }
    }
    List<MatchResult> snippets =
        Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(ROOT.resolve("docs/ecs.md")))
            .results()
            .toList();
    assertTrue(snippets.size() >= 5);
    for (MatchResult snippet : snippets) {
      assertTrue(sources.indexOf(withoutLayout(snippet.group(1))) >= 0, snippet.group(1));
    }
  }
}
