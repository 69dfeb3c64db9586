package fulmar.game.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import fulmar.assets.sound.Clip;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The WAV format: reading whole numbers or floats of any usual size, and the header to write. */
public final class WaveFile {
  private static final int PCM = 1;
  private static final int FLOAT = 3;
  private static final int EXTENSIBLE = 0xFFFE;
  private static final int HIGHEST_RATE = 384_000;

  private record Format(int code, int channels, int rate, int bytes) {}

  private WaveFile() {}

  /** What comes before so many bytes of 16-bit stereo samples. */
  public static byte[] header(int rate, int dataBytes) {
    return ByteBuffer.allocate(44)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("RIFF".getBytes(US_ASCII))
        .putInt(36 + dataBytes)
        .put("WAVEfmt ".getBytes(US_ASCII))
        .putInt(16)
        .putShort((short) PCM)
        .putShort((short) 2)
        .putInt(rate)
        .putInt(4 * rate)
        .putShort((short) 4)
        .putShort((short) 16)
        .put("data".getBytes(US_ASCII))
        .putInt(dataBytes)
        .array();
  }

  /** Decodes a file as the mean of its channels. */
  static Clip read(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < 12 || !tag(bytes, 0).equals("RIFF") || !tag(bytes, 8).equals("WAVE")) {
      throw new IOException("it is not a WAV file.");
    }
    Format format = null;
    int at = 12;
    while (at + 8 <= bytes.length) {
      int size =
          (int) Math.min(Integer.toUnsignedLong(file.getInt(at + 4)), bytes.length - at - 8L);
      ByteBuffer chunk = file.slice(at + 8, size).order(ByteOrder.LITTLE_ENDIAN);
      if (tag(bytes, at).equals("fmt ") && size >= 16) {
        format = format(chunk);
      } else if (tag(bytes, at).equals("data") && format != null) {
        return decode(chunk, format);
      }
      at += 8 + size + size % 2;
    }
    throw new IOException("it ends before its samples begin.");
  }

  static void requireClip(long frames, int rate) throws IOException {
    if (rate < 1 || rate > HIGHEST_RATE) {
      throw new IOException("its rate is " + rate + " Hz. Export it at 44,100 or 48,000.");
    }
    if (frames < 1 || frames > (long) SoundFiles.MOST_SECONDS * rate) {
      throw new IOException(
          "a sound has some samples, and lasts at most " + SoundFiles.MOST_SECONDS + " seconds.");
    }
  }

  private static Format format(ByteBuffer chunk) throws IOException {
    int code = Short.toUnsignedInt(chunk.getShort(0));
    if (code == EXTENSIBLE && chunk.limit() >= 26) {
      code = chunk.getShort(24);
    }
    int bits = chunk.getShort(14);
    boolean whole = code == PCM && bits > 0 && bits <= 32 && bits % 8 == 0;
    if (!(whole || (code == FLOAT && bits == 32)) || chunk.getShort(2) < 1) {
      throw new IOException("its samples are of a kind that is not read. Export it as 16-bit PCM.");
    }
    return new Format(code, chunk.getShort(2), chunk.getInt(4), bits / 8);
  }

  private static Clip decode(ByteBuffer data, Format format) throws IOException {
    int frames = data.limit() / (format.channels * format.bytes);
    requireClip(frames, format.rate);
    var samples = new short[frames];
    for (int frame = 0; frame < frames; frame++) {
      long sum = 0;
      for (int channel = 0; channel < format.channels; channel++) {
        sum += sample(data, (frame * format.channels + channel) * format.bytes, format);
      }
      samples[frame] = (short) (sum / format.channels);
    }
    return new Clip(samples, format.rate, false);
  }

  private static int sample(ByteBuffer data, int at, Format format) {
    if (format.code == FLOAT) {
      return Math.round(Math.clamp(data.getFloat(at), -1, 1) * Short.MAX_VALUE);
    }
    return format.bytes == 1
        ? (Byte.toUnsignedInt(data.get(at)) - 128) << 8
        : data.getShort(at + format.bytes - 2);
  }

  private static String tag(byte[] bytes, int at) {
    return new String(bytes, at, 4, US_ASCII);
  }
}
