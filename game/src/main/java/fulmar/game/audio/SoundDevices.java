package fulmar.game.audio;

import static org.lwjgl.openal.ALC10.nalcGetString;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import java.util.List;
import java.util.Objects;
import org.lwjgl.openal.ALUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** What OpenAL finds to play sound on. */
public final class SoundDevices {
  private SoundDevices() {}

  /** The names of the playback devices, with the default first; none if that cannot be opened. */
  public static List<String> names() {
    hushAlsa();
    // ALSA lists a default even on a machine with no sound card.
    try (Device device = Device.open()) {
      if (device == null) {
        return List.of();
      }
      List<String> all = ALUtil.getStringList(0, ALC_ALL_DEVICES_SPECIFIER);
      return Objects.requireNonNullElse(all, List.of(device.name()));
    }
  }

  /** A hash of the default device's name. Asking has OpenAL list them afresh, with that first. */
  static int defaultDevice() {
    int hash = 0;
    long at = nalcGetString(0, ALC_ALL_DEVICES_SPECIFIER);
    for (; at != 0 && MemoryUtil.memGetByte(at) != 0; at++) {
      hash = 31 * hash + MemoryUtil.memGetByte(at);
    }
    return hash;
  }

  /**
   * With no sound card, ALSA prints eight lines at each try. Its handler takes variable arguments,
   * which no Java callback can, so it is given a C function that ignores them and does no harm.
   */
  static void hushAlsa() {
    long alsa = Platform.get() == Platform.LINUX ? dlopen("libasound.so.2", RTLD_LAZY) : 0;
    if (alsa != 0) {
      long setHandler = dlsym(alsa, "snd_lib_error_set_handler");
      long harmless = dlsym(alsa, "getpid");
      if (setHandler != 0 && harmless != 0) {
        JNI.invokePI(harmless, setHandler);
      }
    }
  }
}
