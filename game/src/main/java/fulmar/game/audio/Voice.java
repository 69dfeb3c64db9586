package fulmar.game.audio;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_MAX_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_SOURCE_RELATIVE;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.AL_VELOCITY;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.AL11.AL_SEC_OFFSET;
import static org.lwjgl.openal.EXTEfx.AL_DIRECT_FILTER;
import static org.lwjgl.openal.EXTEfx.AL_LOWPASS_GAINHF;
import static org.lwjgl.openal.EXTEfx.alFilterf;
import static org.lwjgl.openal.EXTSourceRadius.AL_SOURCE_RADIUS;
import static org.lwjgl.openal.SOFTSourceResampler.AL_SOURCE_RESAMPLER_SOFT;

import java.nio.IntBuffer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * An OpenAL source, playing one note or none. OpenAL takes a new gain in 64 samples and a new pitch
 * at once, so everything glides here, in steps far finer than the frames.
 */
final class Voice implements AutoCloseable {
  /** Quieter than this, a sound is not worth a voice. */
  static final float FAINTEST = 4e-4f;

  /** The seconds in which 63% of any change is made. */
  private static final float GLIDE_SECONDS = 0.045f;

  private static final float MOST_GAIN = 4;

  /** OpenAL's filter goes no darker. */
  private static final float LEAST_TREBLE = 0.001f;

  private final int source = alGenSources();
  private final int filter;
  private final IntBuffer state = BufferUtils.createIntBuffer(1);
  private final Vector3f direction = new Vector3f();
  private final Vector3f velocity = new Vector3f();
  private float gain;
  private float pitch;
  private float treble;
  private float width;
  private float detune;
  private boolean loops;
  private boolean busy;
  private long serial;
  private float importance;

  /** A source copies a filter's settings, so all can share one. */
  Voice(int filter, int resampler) {
    this.filter = filter;
    alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(source, AL_MAX_GAIN, MOST_GAIN);
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, resampler);
  }

  boolean busy() {
    return busy;
  }

  /** The serial of its note, or 0 while it is idle or fading away. */
  long serial() {
    return serial;
  }

  float importance() {
    return importance;
  }

  /** A loop fades in, and a one-shot keeps its attack. */
  void start(Score.Note note, int buffer, float fromSeconds, float detunedBy) {
    busy = true;
    serial = note.serial;
    loops = note.loops;
    detune = detunedBy;
    glide(note, 1);
    gain = loops ? 0 : gain;
    alSourcei(source, AL_BUFFER, buffer);
    alSourcei(source, AL_LOOPING, loops ? 1 : 0);
    alSourcef(source, AL_SEC_OFFSET, fromSeconds);
    apply();
    alSourcePlay(source);
  }

  /** Gives up its note, and fades away. */
  void release() {
    serial = 0;
  }

  void follow(Score.@Nullable Note note, float seconds) {
    float share = 1 - (float) Math.exp(-seconds / GLIDE_SECONDS);
    if (note == null || (loops && note.gain < FAINTEST / 2)) {
      release();
      gain -= gain * share;
    } else {
      glide(note, share);
    }
    // Losing the device stops a loop too. The mixer then starts it afresh.
    alGetSourcei(source, AL_SOURCE_STATE, state);
    if (state.get(0) != AL_PLAYING || (serial == 0 && gain < FAINTEST)) {
      alSourceStop(source);
      busy = false;
      release();
    } else {
      apply();
    }
  }

  private void glide(Score.Note note, float share) {
    gain += (note.gain - gain) * share;
    pitch += (note.pitch - pitch) * share;
    treble += (note.treble - treble) * share;
    width += (note.width - width) * share;
    direction.lerp(note.direction, share);
    velocity.lerp(note.velocity, share);
    importance = note.importance;
  }

  private void apply() {
    alSourcef(source, AL_GAIN, gain);
    alSourcef(source, AL_PITCH, pitch * detune);
    alSourcef(source, AL_SOURCE_RADIUS, width);
    alSource3f(source, AL_POSITION, direction.x, direction.y, direction.z);
    alSource3f(source, AL_VELOCITY, velocity.x, velocity.y, velocity.z);
    alFilterf(filter, AL_LOWPASS_GAINHF, Math.clamp(treble, LEAST_TREBLE, 1));
    alSourcei(source, AL_DIRECT_FILTER, filter);
  }

  @Override
  public void close() {
    alDeleteSources(source);
  }
}
