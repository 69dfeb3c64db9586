package fulmar.game.audio;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_BUFFERS_QUEUED;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;

import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** Streams one piece of music, decoding about a second and a half ahead. */
final class Deck implements AutoCloseable {
  private static final int BUFFERS = 8;
  private static final int FRAMES = 8192;

  private final int source = alGenSources();
  private final int[] buffers = new int[BUFFERS];
  private final ShortBuffer samples = BufferUtils.createShortBuffer(2 * FRAMES);
  private final IntBuffer word = BufferUtils.createIntBuffer(1);
  private @Nullable Vorbis piece;

  /** From 0, silent, to 1. */
  float fade;

  Deck() {
    alGenBuffers(buffers);
    // Music is mixed for two speakers already, and is not to be placed in the room.
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
  }

  boolean playing() {
    return piece != null;
  }

  /** Takes over a piece, which begins at the next step. */
  void load(Vorbis next) {
    stop();
    piece = next;
    for (int buffer : buffers) {
      queue(next, buffer);
    }
    alSourcef(source, AL_GAIN, 0);
    alSourcePlay(source);
  }

  void step(float volume) {
    if (piece == null) {
      return;
    }
    alSourcef(source, AL_GAIN, volume * (float) Math.sin(fade * Math.PI / 2));
    // Asked first: a source that stops after its buffers are counted would play them again.
    boolean stopped = get(AL_SOURCE_STATE) != AL_PLAYING;
    for (int done = get(AL_BUFFERS_PROCESSED); done > 0; done--) {
      alSourceUnqueueBuffers(source, word);
      queue(piece, word.get(0));
    }
    if (get(AL_BUFFERS_QUEUED) == 0) {
      stop();
    } else if (stopped) {
      alSourcePlay(source);
    }
  }

  void stop() {
    if (piece != null) {
      alSourceStop(source);
      alSourcei(source, AL_BUFFER, 0);
      piece.close();
      piece = null;
    }
  }

  private void queue(Vorbis from, int buffer) {
    if (from.readStereo(samples)) {
      alBufferData(buffer, AL_FORMAT_STEREO16, samples, from.rate());
      alSourceQueueBuffers(source, word.put(0, buffer));
    }
  }

  private int get(int property) {
    alGetSourcei(source, property, word);
    return word.get(0);
  }

  @Override
  public void close() {
    stop();
    alDeleteSources(source);
    alDeleteBuffers(buffers);
  }
}
