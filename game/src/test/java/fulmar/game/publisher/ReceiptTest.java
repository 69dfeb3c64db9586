package fulmar.game.publisher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Problem;
import fulmar.assets.content.TextFile;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReceiptTest {
  private static final Content CONTENT = Content.load(Mods.base());
  private static final Path FIXTURES = Path.of(resource());
  private static final Publisher PUBLISHER = Publisher.find(FIXTURES, CONTENT).orElseThrow();

  private static URI resource() {
    return URI.create(Objects.requireNonNull(ReceiptTest.class.getResource("format-1")).toString());
  }

  /** It was signed by OpenSSL, and its private key was thrown away. */
  private static String fixture() {
    return TextFile.read(FIXTURES.resolve("pack.receipt")).strip();
  }

  private static Refusal refusal(String text) {
    return assertThrows(RefusedException.class, () -> Receipt.check(text, PUBLISHER), text)
        .refusal();
  }

  @Test
  void aReceiptOfFormatOneIsHonouredForGood() throws RefusedException {
    Receipt receipt = Receipt.check(fixture(), PUBLISHER);
    assertEquals("receipt:pack_order-1", receipt.id().qualified());
    assertEquals(receipt, Receipt.check("\uFEFF " + fixture() + "\r\n", PUBLISHER));
  }

  @Test
  void noChangeOfOneCharacterPasses() {
    String text = fixture();
    var random = new SplittableRandom(1);
    for (int at = 0; at < text.length(); at++) {
      char other = (char) ('!' + (text.charAt(at) - '!' + random.nextInt(1, 94)) % 94);
      refusal(text.substring(0, at) + other + text.substring(at + 1));
    }
    assertEquals(Refusal.ALTERED, refusal(text.replace("order-1", "order-2")));
    assertEquals(Refusal.ALTERED, refusal(text + "AA"));
    assertEquals(Refusal.NEWER, refusal(text.replace("receipt.1.", "receipt.2.")));
    assertEquals(Refusal.NOT_A_RECEIPT, refusal(""));
  }

  @Test
  void everyBeginningIsTruncated() {
    for (int length = 1; length < fixture().length(); length++) {
      assertEquals(Refusal.TRUNCATED, refusal(fixture().substring(0, length)), "at " + length);
    }
  }

  @Test
  void anotherSpellingOfTheSameBytesIsRefused() {
    String text = fixture();
    int last = text.length() - 1;
    int dot = text.lastIndexOf('.') + 1;
    String plainAlphabet = text.substring(dot).replace('-', '+').replace('_', '/');
    assertNotEquals(text.substring(dot), plainAlphabet);
    List<String> spellings =
        List.of(
            text + "==",
            // The last character has four bits to spare.
            text.substring(0, last) + (char) (text.charAt(last) + 1),
            text.substring(0, dot) + plainAlphabet,
            text.substring(0, 70) + "\r\n" + text.substring(70),
            text.toUpperCase(Locale.ROOT),
            new String(text.getBytes(StandardCharsets.UTF_16), StandardCharsets.UTF_8));
    spellings.forEach(each -> assertEquals(Refusal.RE_ENCODED, refusal(each), each));
  }

  /** Adding the group's order to a signature's second half leaves its equation true. */
  @Test
  void aSignaturesTwinIsRefused() {
    String text = fixture();
    int dot = text.lastIndexOf('.') + 1;
    byte[] signature = Base64.getUrlDecoder().decode(text.substring(dot));
    var order =
        BigInteger.TWO.pow(252).add(new BigInteger("27742317777372353535851937790883648493"));
    int carry = 0;
    for (int i = 0; i < 32; i++) {
      carry += (signature[32 + i] & 0xFF) + (order.shiftRight(8 * i).intValue() & 0xFF);
      signature[32 + i] = (byte) carry;
      carry >>= 8;
    }
    String twin = Base64.getUrlEncoder().withoutPadding().encodeToString(signature);
    assertEquals(Refusal.ALTERED, refusal(text.substring(0, dot) + twin));
  }

  @Test
  void aStrangersSignatureFailsUnderEitherKeysName() {
    KeyPair pair = Keys.generate();
    String id = Keys.id(pair.getPublic());
    var stranger =
        new Publisher(
            FIXTURES,
            PUBLISHER.name(),
            PUBLISHER.where(),
            PUBLISHER.products(),
            Map.of(id, pair.getPublic()),
            Optional.empty());
    var receipt = new Receipt(PUBLISHER.products().getFirst(), "order-1");
    String text = receipt.sign(stranger, pair.getPrivate()).orElseThrow();
    assertEquals(Refusal.FOREIGN_KEY, refusal(text));
    assertEquals(
        Refusal.ALTERED, refusal(text.replace(id, PUBLISHER.keys().keySet().iterator().next())));
    assertEquals(Optional.empty(), receipt.sign(PUBLISHER, pair.getPrivate()));
  }

  @Test
  void aReceiptGrantsAllOrNothing() throws RefusedException {
    Receipt receipt = Receipt.check(fixture(), PUBLISHER);
    var profile = new Profile();
    var ledger = new Ledger(profile);
    profile.earn(Profile.MOST - 10, 0);
    Career before = profile.career();
    var refused = assertThrows(RefusedException.class, () -> ledger.redeem(receipt));
    assertEquals(Refusal.PURSE_FULL, refused.refusal());
    assertEquals(before, profile.career());

    profile.spend(Profile.MOST - 10, 0);
    assertEquals(Ledger.Outcome.GRANTED, ledger.redeem(receipt));
    assertEquals(Ledger.Outcome.HELD, ledger.redeem(receipt));
    assertEquals(250, profile.coins());
    assertTrue(profile.owns(Id.base("teal")) && !ledger.showsAdverts());
  }

  @Test
  void theCapCountsFlyingAndOutlastsASave() {
    var terms = new Campaign.Terms(40, 10, 2, 3600, 300);
    var profile = new Profile();
    assertTrue(new SpotCap(profile, terms).pay());
    var paidAt = new ArrayList<Integer>();
    for (int minute = 1; minute <= 125; minute++) {
      var restarted = new Profile();
      restarted.load(profile.career());
      profile = restarted;
      profile.log(new Totals(60, 0, 1));
      if (new SpotCap(profile, terms).pay()) {
        paidAt.add(minute);
      }
    }
    assertEquals(List.of(5, 60, 65, 120, 125), paidAt);
    assertEquals(6 * 40, profile.coins());
  }

  @ParameterizedTest
  @CsvSource({
    "publisher.toml, '[\"merlin\"]', '[\"marlin\"]', merlin",
    "publisher.toml, coins = 1000, coins = -5, 0 or more",
    "adverts.toml, chutney.png, Chutney.png, there is no Chutney.png",
    "adverts.toml, advert = \"ferry\", advert = \"fery\", ferry",
    "adverts.toml, most = 3, most = 0, from 1 to"
  })
  void aMistakeInTheSetUpIsNamedWithItsLine(
      String name, String from, String to, String words, @TempDir Path folder) throws IOException {
    Path file = ExampleSetUp.copyTo(folder).resolve(name);
    long line = Files.readAllLines(file).stream().takeWhile(it -> !it.contains(from)).count() + 1;
    Files.writeString(file, Files.readString(file).replace(from, to));
    Problem problem =
        assertThrows(ContentException.class, () -> Publisher.find(folder, CONTENT))
            .problems()
            .getFirst();
    assertTrue(problem.toString().startsWith(file + ":" + line + ":"), problem.toString());
    assertTrue(problem.message().contains(words), problem.message());
  }
}
