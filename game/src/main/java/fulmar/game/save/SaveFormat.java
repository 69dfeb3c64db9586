package fulmar.game.save;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fulmar.systems.progress.Career;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Turns a save's bytes into a career and back. The format is described in docs/saves.md. */
final class SaveFormat {
  static final int VERSION = 1;

  /** Decimals are read exactly, so that unknown data goes back as it came. */
  private final JsonMapper json =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private final DefaultPrettyPrinter layout =
      new DefaultPrettyPrinter(
              Separators.createDefaultInstance()
                  .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                  .withObjectEmptySeparator("")
                  .withArrayEmptySeparator(""))
          .withObjectIndenter(new DefaultIndenter("  ", "\n"))
          .withArrayIndenter(new DefaultIndenter("  ", "\n"));

  /**
   * A save that has been read.
   *
   * @param tree all of it, with whatever this version does not know
   */
  record Contents(Career career, ObjectNode tree) {}

  /** Says what makes some bytes no save. */
  static final class DamagedException extends Exception {
    private static final long serialVersionUID = 1L;

    DamagedException(String fault) {
      super(fault);
    }
  }

  Contents blank() {
    return new Contents(Career.begin(""), json.createObjectNode());
  }

  /** Reads the bytes of {@code file}, or refuses them if their version is a later one. */
  Contents read(Path file, byte[] bytes) throws DamagedException, SaveException {
    if (!(parse(bytes) instanceof ObjectNode tree)) {
      throw new DamagedException(bytes.length == 0 ? "it is empty" : "it is not a JSON object");
    }
    // A number in quotes counts too: to call a later save damaged would put an older in its place.
    JsonNode version = tree.path("version");
    if (version.asDouble() > VERSION) {
      throw SaveException.newer(file, version.asText());
    }
    if (version.asDouble() != VERSION) {
      throw new DamagedException("\"version\" must be a number, from 1");
    }
    try {
      return new Contents(CareerReader.read(tree), tree);
    } catch (IllegalArgumentException e) {
      throw new DamagedException(String.valueOf(e.getMessage()));
    }
  }

  private JsonNode parse(byte[] bytes) throws DamagedException {
    try {
      return json.readTree(bytes);
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
      throw new DamagedException("it is not valid JSON" + (line > 0 ? " at line " + line : ""));
    } catch (IOException | NumberFormatException _) {
      throw new DamagedException("it is not valid JSON");
    }
  }

  /** Lays a career over the save that it came from. */
  Contents update(Contents old, Career career) {
    ObjectNode tree = old.tree().deepCopy().put("version", VERSION);
    CareerWriter.write(career, old.career(), tree);
    return new Contents(career, tree);
  }

  byte[] write(Contents contents) throws IOException {
    byte[] bytes = json.writer(layout).writeValueAsBytes(contents.tree());
    byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
    ended[bytes.length] = '\n';
    return ended;
  }
}
