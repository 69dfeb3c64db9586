package fulmar.game.audio;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.ALC_REFRESH;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetIntegerv;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.nalcOpenDevice;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;
import static org.lwjgl.openal.SOFTLoopback.nalcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTReopenDevice.alcReopenDeviceSOFT;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;

/** An OpenAL device with its context, for the thread that opened it. Its limiter is always on. */
final class Device implements AutoCloseable {
  /** How often in a second a real device mixes, and so takes new gains and pitches. */
  private static final int MIXES_A_SECOND = 100;

  private final long device;
  private final long context;
  private final int[] attributes;
  private final IntBuffer word = BufferUtils.createIntBuffer(1);

  private Device(long device, long context, int[] attributes) {
    this.device = device;
    this.context = context;
    this.attributes = attributes;
  }

  /** Opens the system's default device, if it has one that works. */
  static @Nullable Device open() {
    return start(
        nalcOpenDevice(0), ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_REFRESH, MIXES_A_SECOND, 0);
  }

  /** Opens one that mixes stereo floats into memory when it is asked to. */
  static Device loopback(int rate) {
    Device opened =
        start(
            nalcLoopbackOpenDeviceSOFT(0),
            ALC_OUTPUT_LIMITER_SOFT,
            ALC_TRUE,
            ALC_FREQUENCY,
            rate,
            ALC_FORMAT_CHANNELS_SOFT,
            ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT,
            ALC_FLOAT_SOFT,
            0);
    if (opened == null) {
      throw new IllegalStateException("OpenAL cannot mix into memory.");
    }
    return opened;
  }

  private static @Nullable Device start(long device, int... attributes) {
    if (device == 0) {
      return null;
    }
    ALCCapabilities capabilities = ALC.createCapabilities(device);
    long context = alcCreateContext(device, attributes);
    if (context == 0) {
      ALC.setCapabilities(null);
      alcCloseDevice(device);
      return null;
    }
    alcSetThreadContext(context);
    AL.createCapabilities(capabilities);
    return new Device(device, context, attributes);
  }

  String name() {
    return String.valueOf(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER));
  }

  /** Once it is lost, all its sources have stopped, and it never comes back by itself. */
  boolean connected() {
    alcGetIntegerv(device, ALC_CONNECTED, word);
    return word.get(0) != 0;
  }

  /** Moves to the default device with all its buffers and sources, or stays and returns false. */
  boolean moveToDefault() {
    return alcReopenDeviceSOFT(device, (ByteBuffer) null, attributes);
  }

  /** Has a loopback device fill a buffer. */
  void render(FloatBuffer stereo) {
    alcRenderSamplesSOFT(device, stereo, stereo.remaining() / 2);
  }

  @Override
  public void close() {
    AL.setCurrentThread(null);
    alcSetThreadContext(0);
    alcDestroyContext(context);
    alcCloseDevice(device);
    ALC.setCapabilities(null);
  }
}
