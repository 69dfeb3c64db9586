package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.UnknownIdException;
import fulmar.game.home.Log;
import fulmar.render.host.MissingRequirementException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

class CliTest {
  @TempDir Path home;

  @Command(name = "probe", subcommands = ListCommand.class)
  static final class Probe implements Job {
    private final Job work;

    @Option(names = "--json")
    boolean json;

    @Mixin ThreadsOption threads = new ThreadsOption();

    Probe(Job work) {
      this.work = work;
    }

    @Override
    public Report run(Invocation invocation) throws Exception {
      return work.run(invocation);
    }
  }

  @Test
  void aReportIsOneDocumentOrAlignedLinesAndProgressIsNeither() throws Exception {
    Job flight =
        invocation -> {
          invocation.err().println("Flying...");
          var fields = new Fields().put("landed", false).put("sink_m_s", 0.123456);
          return Report.of(fields.put("field", "飞").put("lost", Double.NaN)).passedIf(false);
        };

    Outcome json = run(flight, "--json");

    assertEquals(1, json.status());
    assertEquals("Flying...", json.err().strip());
    assertEquals(
        "{\"landed\":false,\"sink_m_s\":0.123456,\"field\":\"飞\",\"lost\":null}",
        json.json().toString());
    assertTrue(json.out().chars().allMatch(c -> c < 128));
    assertEquals(
        List.of("landed    no", "sink_m_s  0.1235", "field     飞", "lost      -"),
        run(flight).out().lines().toList());
  }

  static List<Arguments> failures() {
    var lacking = new MissingRequirementException("No Vulkan.", "Install it.");
    return List.of(
        arguments(new UnknownIdException("aircraft", "wern", List.of("wren")), 2, "\"wren\"?"),
        arguments(new ContentException("wren.toml", 3, "no unit"), 1, "wren.toml:3: no unit"),
        arguments(lacking, 3, "No Vulkan. Install it."),
        arguments(new IllegalStateException("in a worker", lacking), 3, "No Vulkan. Install it."),
        arguments(new IllegalStateException(new OutOfMemoryError()), 3, "out of memory"),
        arguments(new NullPointerException(), 1, "a fault of its own"));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aFailureGivesItsStatusASentenceAndAnErrorDocument(Exception thrown, int status, String words)
      throws Exception {
    Outcome outcome = run(throwing(thrown), "--json");

    assertEquals(status, outcome.status());
    assertTrue(outcome.json().get("error").asText().contains(words), outcome.out());
    assertTrue(outcome.err().contains(words), outcome.err());
    assertFalse(outcome.err().contains("\tat "));
    assertEquals("", run(throwing(thrown)).out());
  }

  @Test
  void theLogHasTheStackTraceAndAnUnwritableHomeCostsOnlyTheLog() throws Exception {
    Path log = home.resolve("logs/fulmar.log");
    Job faulty = throwing(new IllegalStateException("boom"));

    Outcome logged = run(faulty);
    Outcome unlogged = Outcome.of(new Probe(faulty), Map.of("FULMAR_HOME", log.toString()));

    assertTrue(Files.readString(log).contains("\tat fulmar.game.cli.CliTest"));
    assertEquals(1, unlogged.status());
    assertEquals(unlogged.err() + "The details are in " + log, logged.err().strip());
  }

  @Test
  void aHomeFolderThatCannotBeNamedIsWrongUsage() throws Exception {
    Outcome outcome = Outcome.of(new FulmarCommand(), Map.of("FULMAR_HOME", "a\0b"), "--json");

    assertEquals(2, outcome.status());
    assertTrue(outcome.json().get("error").asText().contains("FULMAR_HOME"), outcome.out());
  }

  @Test
  void aLibrarysWarningIsShownWithoutItsTrace() throws Exception {
    var err = new StringWriter();
    var handler = new LibraryLog(new PrintWriter(err), new Log(home.resolve("log")));
    var warning = new LogRecord(Level.WARNING, "The cache is full.");
    warning.setThrown(new IllegalStateException());

    handler.publish(new LogRecord(Level.INFO, "Chatter"));
    handler.publish(warning);

    assertEquals("The cache is full.", err.toString().strip());
    assertTrue(Files.readString(home.resolve("log")).matches("(?s).*Chatter.*full.*\tat .*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lsit | Unknown command \"lsit\": did you mean \"list\"?",
        "tset | did you mean \"test\"?",
        "test | needs a checkout",
        "doctor --jsno | Unknown option \"--jsno\": did you mean \"--json\"?",
        "list airprots | Unknown kind \"airprots\": did you mean \"airports\"?",
        "list zeppelins | Choose from: aircraft, airports",
        "list | KIND",
        "shot --otu a.png | Unknown option \"--otu\": did you mean \"--out\"?",
        "--version | Unknown option \"--version\". Choose from:",
        "--lang fi | Unknown language \"fi\"",
        "new-mod mine | This version does not have 'fulmar new-mod'.",
        "game fly --pilot bot | This version does not have 'fulmar game'.",
        "bench soak --hours 1 | This version does not have 'fulmar bench soak'.",
        "--game=wall-run | This version does not have 'fulmar --game'.",
        "--game wall-run | This version does not have 'fulmar --game'.",
        "shot --stereo | This version does not have 'fulmar shot --stereo'.",
        "list mods --trust airshow | This version does not have 'fulmar list --trust'.",
        "doctor @home | has no use for \"@home\""
      })
  void wrongUsageIsStatus2WithASuggestion(String line, String words) throws Exception {
    Outcome outcome = Outcome.of((line + " --json").split(" ", -1));

    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains(words), outcome.err());
    assertEquals(
        outcome.err().lines().toList(), outcome.json().get("error").asText().lines().toList());
  }

  @Test
  void anOptionBeforeItsCommandIsRefusedAndNotIgnored() {
    Outcome outcome = run(_ -> Report.empty(), "--threads", "2", "list", "mods");

    assertEquals(2, outcome.status());
    assertTrue(outcome.err().startsWith("Put --threads after 'probe list'."), outcome.err());
  }

  @Test
  void helpIsForTheCommandThatAskedAndIsJsonOnRequest() throws Exception {
    Outcome help = Outcome.of("list", "--help");
    JsonNode document = Outcome.of("--json", "list", "-h").json();

    assertEquals(0, help.status());
    assertTrue(help.out().startsWith("Usage: fulmar list"), help.out());
    assertEquals(help.out(), document.get("help").asText());
  }

  private static Job throwing(Exception thrown) {
    return _ -> {
      throw thrown;
    };
  }

  private Outcome run(Job job, String... args) {
    return Outcome.of(new Probe(job), Map.of("FULMAR_HOME", home.toString()), args);
  }
}
