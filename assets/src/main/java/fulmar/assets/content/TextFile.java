package fulmar.assets.content;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads text in whichever encoding an editor saved it. */
public final class TextFile {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private TextFile() {}

  /** Returns a file's text, or throws {@link ContentException}. */
  public static String read(Path file) {
    try {
      String text = decode(Files.readAllBytes(file));
      return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    } catch (NoSuchFileException e) {
      throw new ContentException(file.toString(), 0, "there is no such file: check the path");
    } catch (IOException e) {
      throw new ContentException(
          file.toString(), 0, "it cannot be read: check that it is a file, and its permissions");
    }
  }

  private static String decode(byte[] bytes) {
    if (bytes.length >= 2) {
      // Without a mark, UTF-16 shows in the zero byte of its first, ASCII, character.
      if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)
          || (bytes[0] != 0 && bytes[1] == 0)) {
        return new String(bytes, UTF_16LE);
      }
      if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)
          || (bytes[0] == 0 && bytes[1] != 0)) {
        return new String(bytes, UTF_16BE);
      }
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      // What Notepad calls "ANSI" in the West.
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
