package fulmar.game.audio;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;

import fulmar.assets.sound.Clip;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** The clips in OpenAL's memory, where they stay. */
final class Buffers implements AutoCloseable {
  private static final int[] NONE = {};

  private final Bank bank;
  private final int[][] takes;
  private final float[] shortest;
  private final int[] last;
  private int sweep;

  Buffers(Bank bank) {
    this.bank = bank;
    takes = new int[bank.size()][];
    Arrays.fill(takes, NONE);
    shortest = new float[bank.size()];
    last = new int[bank.size()];
  }

  /** Takes over a little of what the bank has made, so that the heap is rid of it. */
  void collect() {
    sweep = (sweep + 1) % takes.length;
    if (bank.isReady(sweep)) {
      load(sweep);
    }
  }

  /** The number of a sound's takes: 0 until it has been made. */
  int takes(int kind) {
    if (takes[kind].length == 0) {
      load(kind);
    }
    return takes[kind].length;
  }

  /** The seconds of its shortest take. */
  float seconds(int kind) {
    return shortest[kind];
  }

  /** One of a sound's buffers, and not the same as last time if it has another. */
  int pick(int kind, RandomGenerator chance) {
    int count = takes[kind].length;
    last[kind] = count == 1 ? 0 : (last[kind] + 1 + chance.nextInt(count - 1)) % count;
    return takes[kind][last[kind]];
  }

  private void load(int kind) {
    List<Clip> clips = bank.take(kind);
    if (clips != null) {
      takes[kind] = clips.stream().mapToInt(Buffers::upload).toArray();
      shortest[kind] = (float) clips.stream().mapToDouble(Clip::seconds).min().orElse(0);
    }
  }

  private static int upload(Clip clip) {
    var samples = new short[clip.samples().remaining()];
    clip.samples().get(samples);
    int buffer = alGenBuffers();
    alBufferData(buffer, AL_FORMAT_MONO16, samples, clip.rate());
    return buffer;
  }

  @Override
  public void close() {
    for (int[] buffers : takes) {
      alDeleteBuffers(buffers);
    }
  }
}
