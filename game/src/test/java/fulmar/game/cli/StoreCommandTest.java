package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fulmar.game.publisher.ExampleSetUp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example set-up, from its first key to a restored profile. */
class StoreCommandTest {
  @TempDir Path folder;
  private Path home = Path.of("");
  private Path setUp = Path.of("");
  private String key = "";

  @BeforeEach
  void publish() throws IOException {
    home = folder.resolve("año 存档");
    setUp = ExampleSetUp.copyTo(home.resolve("publisher"));
    key = folder.resolve("secret.pem").toString();
    assertEquals(0, fulmar("publisher", "keys", "--private", key).status());
  }

  private Outcome fulmar(String... words) {
    String[] all = Stream.concat(Stream.of(words), Stream.of("--json")).toArray(String[]::new);
    return Outcome.of(new FulmarCommand(), Map.of("FULMAR_HOME", home.toString()), all);
  }

  private Path issue(String product, String order) {
    Path file = folder.resolve(product + order + ".txt");
    Outcome issued =
        fulmar(
            "publisher",
            "issue",
            "--private",
            key,
            "--product",
            product,
            "--order",
            order,
            "--out",
            file.toString());
    assertEquals(0, issued.status(), issued.err());
    return file;
  }

  private JsonNode redeem(Path file) throws IOException {
    Outcome outcome = fulmar("store", "redeem", file.toString());
    assertEquals(outcome.json().get("cause").isNull() ? 0 : 1, outcome.status());
    return outcome.json();
  }

  private JsonNode profile() throws IOException {
    return fulmar("profile").json();
  }

  private void edit(Path file, String from, String to) throws IOException {
    String text = Files.readString(file);
    assertTrue(text.contains(from), text);
    Files.writeString(file, text.replace(from, to));
  }

  private static void assertRefused(Outcome outcome, int status, String words) {
    assertEquals(status, outcome.status(), outcome.out());
    assertTrue(outcome.err().contains(words), outcome.err());
  }

  @Test
  void aPurchasePaysOnceAndIsRestoredToANewProfile() throws IOException {
    assertEquals(3, fulmar("store", "show").json().get("billboards").asInt());
    Path pack = issue("bush-pack", "17");
    assertEquals("granted", redeem(pack).get("result").asText());
    assertEquals("held", redeem(pack).get("result").asText());
    edit(pack, "\n", "\r\n");
    assertEquals("held", redeem(pack).get("result").asText());
    redeem(issue("coin-purse", "17"));
    redeem(issue("coin-purse", "18"));
    assertEquals(2500, profile().get("coins").asInt());
    assertEquals("[\"pipit\",\"teal\",\"wren\"]", profile().get("aircraft").toString());
    JsonNode shown = fulmar("store", "show").json();
    assertEquals(0, shown.get("billboards").asInt());
    assertTrue(shown.get("next_spot_seconds").isNull());

    edit(Path.of(profile().get("file").asText()), "fulmar:teal", "fulmar:swift");
    JsonNode restored = fulmar("store", "restore").json();
    assertEquals(List.of("restored", "held", "held"), restored.findValuesAsText("result"));
    assertEquals(2500, profile().get("coins").asInt());

    Files.move(home.resolve("profiles"), folder.resolve("lost"));
    assertEquals(0, fulmar("store", "restore").status());
    assertEquals(0, fulmar("store", "restore").status());
    assertEquals(2500, profile().get("coins").asInt());
    assertEquals("[\"pipit\",\"teal\",\"wren\"]", profile().get("aircraft").toString());
  }

  @Test
  void aBadReceiptIsRefusedWithItsCauseAndChangesNothing() throws IOException {
    String before = profile().toString();
    Path genuine = issue("merlin", "1");
    Path altered = Files.copy(genuine, folder.resolve("altered"));
    edit(altered, "merlin", "bush-pack");
    assertEquals("altered", redeem(altered).get("cause").asText());
    edit(setUp.resolve("publisher.toml"), "product.merlin", "product.warbird");
    assertEquals("unknown-product", redeem(genuine).get("cause").asText());
    Files.move(setUp.resolve("keys"), folder.resolve("old-keys"));
    assertEquals("foreign-key", redeem(genuine).get("cause").asText());
    assertEquals("not-a-receipt", redeem(setUp.resolve("chutney.png")).get("cause").asText());
    assertEquals(before, profile().toString());
    assertFalse(Files.exists(home.resolve("receipts")));
  }

  @Test
  void oneBadReceiptDoesNotKeepTheOthersFromBeingRestored() throws IOException {
    Path receipts = Files.createDirectory(home.resolve("receipts"));
    Files.writeString(receipts.resolve("a-note.txt"), "Thank you for your order");
    Files.copy(issue("coin-purse", "1"), receipts.resolve("b"));
    Files.copy(receipts.resolve("b"), receipts.resolve("b (copy)"));
    Outcome outcome = fulmar("store", "restore");
    assertEquals(1, outcome.status());
    assertEquals(List.of("refused", "granted", "held"), outcome.json().findValuesAsText("result"));
    assertEquals(1000, profile().get("coins").asInt());
  }

  @Test
  void aPrivateKeyIsNeitherOverwrittenNorShipped() throws IOException {
    assertRefused(fulmar("publisher", "keys", "--private", key), 2, "exists already");
    String inside = setUp.resolve("mine/secret.pem").toString();
    assertRefused(fulmar("publisher", "keys", "--private", inside), 2, "Players get all of");
    assertRefused(
        fulmar("publisher", "issue", "--private", key, "--product", "merlin", "--out", key),
        2,
        "names the private key");
    assertRefused(
        fulmar("publisher", "issue", "--private", key, "--product", "merlim", "--out", inside),
        2,
        "merlin");
    Files.copy(Path.of(key), setUp.resolve("keys/secret.pem"));
    assertRefused(fulmar("store", "show"), 1, "this is a private key");
  }

  @Test
  void withNoSetUpThereIsNoStore() {
    home = folder.resolve("plain");
    assertRefused(fulmar("store", "restore"), 2, "This game has no store");
    assertRefused(fulmar("shot", "--screen", "store", "--out", home + ".png"), 2, "store");
  }
}
