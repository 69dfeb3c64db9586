package fulmar.game.publisher;

import fulmar.assets.content.Id;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A genuine receipt. As text it is one line, {@code fulmar-receipt.1.KEY.PRODUCT.ORDER.SIGNATURE},
 * whose signature is of all that comes before its last dot.
 */
public record Receipt(Product product, String order) {
  /** How a product's id and an order's are spelt. */
  public static final String NAME_RULE = "1 to 64 lower-case letters, digits and hyphens";

  /** No receipt is nearly so many bytes long. */
  public static final int LONGEST = 4096;

  private static final String MAGIC = "fulmar-receipt";
  private static final String VERSION = "1";
  private static final int FIELDS = 6;

  /** The characters of 64 bytes in base64url, with no padding. */
  private static final int SIGNATURE_LENGTH = 86;

  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

  /** Whether a text can be a product's id or an order's. */
  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  /** Returns its text, if the private key is the twin of one of the publisher's. */
  public Optional<String> sign(Publisher publisher, PrivateKey secret) {
    for (Map.Entry<String, PublicKey> key : publisher.keys().entrySet()) {
      String words = String.join(".", MAGIC, VERSION, key.getKey(), product.id(), order);
      try {
        Signature signer = Signature.getInstance(Keys.ALGORITHM);
        signer.initSign(secret);
        signer.update(words.getBytes(StandardCharsets.UTF_8));
        byte[] signature = signer.sign();
        if (fits(key.getValue(), words, signature)) {
          return Optional.of(words + "." + encode(signature));
        }
      } catch (GeneralSecurityException e) {
        throw new IllegalArgumentException("This key cannot sign with Ed25519.", e);
      }
    }
    return Optional.empty();
  }

  /** Reads a receipt's text, and checks it. Blanks before and after it are no part of it. */
  public static Receipt check(String text, Publisher publisher) throws RefusedException {
    String line = (text.startsWith("\uFEFF") ? text.substring(1) : text).strip();
    String[] fields = fields(line);
    byte[] signature = decode(fields[5]);
    PublicKey key = publisher.keys().get(fields[2]);
    if (key == null) {
      throw new RefusedException(Refusal.FOREIGN_KEY);
    }
    if (!fits(key, line.substring(0, line.lastIndexOf('.')), signature) || !isName(fields[4])) {
      throw new RefusedException(Refusal.ALTERED);
    }
    Product product =
        publisher
            .product(fields[3])
            .orElseThrow(() -> new RefusedException(Refusal.UNKNOWN_PRODUCT));
    return new Receipt(product, fields[4]);
  }

  private static String[] fields(String line) throws RefusedException {
    String[] fields = line.split("\\.", -1);
    if (!line.isEmpty() && (MAGIC + ".").startsWith(line)) {
      throw new RefusedException(Refusal.TRUNCATED);
    }
    if (!fields[0].equals(MAGIC)) {
      // Upper case, or the UTF-16 that some editors save, still shows what it was.
      boolean was = fields[0].replace("\0", "").toLowerCase(Locale.ROOT).endsWith(MAGIC);
      throw new RefusedException(was ? Refusal.RE_ENCODED : Refusal.NOT_A_RECEIPT);
    }
    if (!fields[1].equals(VERSION)) {
      boolean later = fields[1].matches("[1-9]\\d*");
      throw new RefusedException(later ? Refusal.NEWER : Refusal.ALTERED);
    }
    if (line.chars().anyMatch(Character::isWhitespace)) {
      throw new RefusedException(Refusal.RE_ENCODED);
    }
    if (fields.length != FIELDS) {
      throw new RefusedException(fields.length < FIELDS ? Refusal.TRUNCATED : Refusal.ALTERED);
    }
    return fields;
  }

  /** A decoder takes several spellings of the same bytes. Only the one that was issued passes. */
  private static byte[] decode(String signature) throws RefusedException {
    if (signature.length() < SIGNATURE_LENGTH) {
      throw new RefusedException(Refusal.TRUNCATED);
    }
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(signature.replace('+', '-').replace('/', '_'));
      if (!encode(bytes).equals(signature)) {
        throw new RefusedException(Refusal.RE_ENCODED);
      }
      return bytes;
    } catch (IllegalArgumentException _) {
      throw new RefusedException(Refusal.ALTERED);
    }
  }

  private static String encode(byte[] signature) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(signature);
  }

  private static boolean fits(PublicKey key, String words, byte[] signature) {
    try {
      Signature verifier = Signature.getInstance(Keys.ALGORITHM);
      verifier.initVerify(key);
      verifier.update(words.getBytes(StandardCharsets.UTF_8));
      // The JDK passes over what follows a whole signature.
      return encode(signature).length() == SIGNATURE_LENGTH && verifier.verify(signature);
    } catch (GeneralSecurityException _) {
      return false;
    }
  }

  /** What a profile remembers it by: what was bought, and never how the receipt was written. */
  public Id id() {
    return new Id("receipt", product.id() + "_" + order);
  }
}
