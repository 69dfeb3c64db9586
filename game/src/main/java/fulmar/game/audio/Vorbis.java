package fulmar.game.audio;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_stream_length_in_samples;

import fulmar.assets.sound.Clip;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** An Ogg Vorbis file, which stays compressed and is decoded as it is read. */
final class Vorbis implements AutoCloseable {
  private final ByteBuffer file;
  private final long decoder;
  private final int rate;
  private final int channels;

  Vorbis(byte[] bytes) throws IOException {
    file = MemoryUtil.memAlloc(bytes.length + 1).put(bytes).flip();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      decoder = stb_vorbis_open_memory(file, stack.mallocInt(1), null);
      if (decoder == 0) {
        MemoryUtil.memFree(file);
        throw new IOException("it is not Ogg Vorbis. Opus and FLAC are not read: export it again.");
      }
      STBVorbisInfo info = stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
      rate = info.sample_rate();
      channels = info.channels();
    }
  }

  int rate() {
    return rate;
  }

  /** Fills a buffer with pairs of samples, and returns whether there were any left. */
  boolean readStereo(ShortBuffer into) {
    into.limit(2 * stb_vorbis_get_samples_short_interleaved(decoder, 2, into.clear()));
    return into.hasRemaining();
  }

  /** Decodes all of it, as the mean of its first two channels. */
  Clip clip() throws IOException {
    long frames = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(decoder));
    WaveFile.requireClip(frames, rate);
    int kept = Math.min(channels, 2);
    var samples = new short[kept * (int) frames];
    int read = stb_vorbis_get_samples_short_interleaved(decoder, kept, samples);
    WaveFile.requireClip(read, rate);
    for (int i = 0; i < read; i++) {
      samples[i] = (short) ((samples[kept * i] + samples[kept * i + kept - 1]) / 2);
    }
    return new Clip(Arrays.copyOf(samples, read), rate, false);
  }

  @Override
  public void close() {
    stb_vorbis_close(decoder);
    MemoryUtil.memFree(file);
  }
}
