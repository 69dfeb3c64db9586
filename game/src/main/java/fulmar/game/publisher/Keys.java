package fulmar.game.publisher;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Ed25519 keys, in the PEM files that OpenSSL also reads and writes. */
public final class Keys {
  /** The folder of a set-up that holds its public keys. */
  public static final String FOLDER = "keys";

  static final String ALGORITHM = "Ed25519";
  private static final String PUBLIC = "PUBLIC KEY";
  private static final String PRIVATE = "PRIVATE KEY";
  private static final int ID_BYTES = 4;

  private Keys() {}

  /** Makes a new pair. */
  public static KeyPair generate() {
    try {
      return KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java runtime has no Ed25519.", e);
    }
  }

  /** Returns the eight digits by which a receipt names the key that checks it. */
  public static String id(PublicKey key) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(key.getEncoded());
      return HexFormat.of().formatHex(hash, 0, ID_BYTES);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java runtime has no SHA-256.", e);
    }
  }

  /** Returns the text of a key's file. */
  public static String text(Key key) {
    String label = key instanceof PrivateKey ? PRIVATE : PUBLIC;
    String body = Base64.getEncoder().encodeToString(key.getEncoded());
    return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
  }

  /**
   * Reads a private key's file.
   *
   * @throws ContentException if it is not one
   */
  public static PrivateKey readPrivate(Path file) {
    try {
      var spec = new PKCS8EncodedKeySpec(decode(TextFile.read(file), PRIVATE));
      return KeyFactory.getInstance(ALGORITHM).generatePrivate(spec);
    } catch (GeneralSecurityException | IllegalArgumentException _) {
      throw new ContentException(
          file.toString(),
          0,
          "this is not an Ed25519 private key: give the file that 'fulmar publisher keys' made");
    }
  }

  /** Reads every {@code .pem} file of a folder, which need not exist. */
  static Map<String, PublicKey> readFolder(Path folder) {
    Map<String, PublicKey> keys = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      try (var files = Files.newDirectoryStream(folder, "*.[pP][eE][mM]")) {
        for (Path file : files) {
          PublicKey key = readPublic(file);
          keys.put(id(key), key);
        }
      } catch (IOException e) {
        throw new ContentException(folder.toString(), 0, "it cannot be read: " + e.getMessage());
      }
    }
    return Collections.unmodifiableMap(keys);
  }

  private static PublicKey readPublic(Path file) {
    String text = TextFile.read(file);
    if (text.contains(PRIVATE)) {
      throw new ContentException(
          file.toString(), 0, "this is a private key, and players get this folder: move it out");
    }
    try {
      var spec = new X509EncodedKeySpec(decode(text, PUBLIC));
      return KeyFactory.getInstance(ALGORITHM).generatePublic(spec);
    } catch (GeneralSecurityException | IllegalArgumentException _) {
      throw new ContentException(file.toString(), 0, "this is not an Ed25519 public key");
    }
  }

  private static byte[] decode(String text, String label) {
    String body =
        text.replace("-----BEGIN " + label + "-----", "")
            .replace("-----END " + label + "-----", "");
    return Base64.getDecoder().decode(body.replaceAll("\\s", ""));
  }
}
