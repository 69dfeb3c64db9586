package fulmar.game.audio;

import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.sdl.SDLAudio;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/** Lists what can play sound. */
public final class SoundDevices {
  private SoundDevices() {}

  /** The names of the playback devices; none if the system has no sound at all. */
  public static List<String> names() {
    if (!SDLInit.SDL_InitSubSystem(SDL_INIT_AUDIO)) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    IntBuffer ids = SDLAudio.SDL_GetAudioPlaybackDevices();
    if (ids != null) {
      for (int i = 0; i < ids.remaining(); i++) {
        names.add(
            Objects.requireNonNullElse(SDLAudio.SDL_GetAudioDeviceName(ids.get(i)), "unnamed"));
      }
      SDLStdinc.SDL_free(ids);
    }
    SDLInit.SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return List.copyOf(names);
  }
}
