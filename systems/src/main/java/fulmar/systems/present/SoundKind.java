package fulmar.systems.present;

import fulmar.assets.content.Id;
import fulmar.assets.sound.Clip;
import java.util.List;
import java.util.function.Supplier;

/**
 * A sound that can be played, and how it is played unless a {@link Cue} says otherwise.
 *
 * @param id a mod's file {@code sounds/<name>.ogg} or {@code .wav} takes the place of the takes
 * @param gain from 0 to 1, a factor on its samples
 * @param reach the metres at which it has fallen to half, when it is given a place
 * @param subtitle a translation key, or empty for none
 * @param takes its versions, which are played in turn. They are made on a loading thread
 */
public record SoundKind(
    Id id,
    SoundChannel channel,
    float gain,
    float reach,
    String subtitle,
    List<Supplier<Clip>> takes) {

  /** Checks the numbers. */
  public SoundKind {
    if (!(gain >= 0 && gain <= 1 && reach > 0 && Float.isFinite(reach))) {
      throw new IllegalArgumentException(
          "The sound " + id + " needs a gain from 0 to 1 and a reach above 0 metres.");
    }
    takes = List.copyOf(takes);
  }

  /** A sound that its mod has as a file. */
  public static SoundKind file(Id id, SoundChannel channel, float gain, float reach) {
    return new SoundKind(id, channel, gain, reach, "", List.of());
  }

  /** The same sound, with a translation key for its subtitle. */
  public SoundKind subtitled(String key) {
    return new SoundKind(id, channel, gain, reach, key, takes);
  }
}
