package fulmar.game.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;

/** What a command line printed, and its exit status. */
record Outcome(int status, String out, String err) {
  /** Runs the game's command line in this process, with the tests' shared folders. */
  static Outcome of(String... args) {
    return of(new FulmarCommand(), System.getenv(), args);
  }

  static Outcome of(Object root, Map<String, String> environment, String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        new Cli(new PrintWriter(out), new PrintWriter(err), environment).runTree(root, args);
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Standard output as JSON. Anything after the first document is an error. */
  JsonNode json() throws JsonProcessingException {
    return new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(out);
  }
}
