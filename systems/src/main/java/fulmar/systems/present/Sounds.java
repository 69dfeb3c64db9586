package fulmar.systems.present;

import fulmar.assets.content.Id;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Entities;
import fulmar.ecs.Entity;
import fulmar.ecs.Phase;
import fulmar.systems.present.internal.Sounding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The resource through which PRESENT systems are heard. Ask for it with {@code writesResource}.
 * Playing allocates nothing, and does no harm where there is nobody to hear.
 *
 * {@snippet :
 * sounds.play(Sound.COIN);
 * sounds.cue(Sound.SHIP_HORN).at(bridge).after(2).play(mission); // it goes with that entity
 * sounds.cue(winch).at(hook).pitch(speed).loop(aircraft, 0); // in every frame
 * sounds.music("chase", 0); // in every frame
 * }
 */
public final class Sounds {
  /** The PRESENT system that ends the sounds which are over. */
  private static final String BEGIN = "fulmar:begin-sounds";

  /** The most sounds that play or wait. Any more are left out. */
  public static final int CAPACITY = 256;

  /** A one-shot that no mixer has taken up is forgotten after so many seconds. */
  private static final float UNHEARD_SECONDS = 0.5f;

  /** A replay and the Doppler shift can both slow a clip, so it is kept for longer than it is. */
  private static final float SLOWEST = 0.35f;

  /** Simulated seconds between two frames, beyond which the world has been wound on. */
  private static final double LEAP_SECONDS = 1;

  private final Map<Id, Integer> indices = new HashMap<>();
  private final List<SoundKind> kinds = new ArrayList<>();
  private final Map<Sound, Integer> base = new EnumMap<>(Sound.class);
  private final Sounding[] soundings = new Sounding[CAPACITY];
  private final Cue cue = new Cue(this);
  private boolean closed;
  private int count;
  private long serials;
  private double shownSeconds = Double.NaN;
  private boolean leapt;
  private String playlist = "";
  private float restSeconds;
  private boolean musicAsked;

  private Sounds() {
    Arrays.setAll(soundings, _ -> new Sounding());
    for (Sound sound : Sound.values()) {
      base.put(sound, register(Balance.of(sound)));
    }
  }

  /** The application's sounds. Ask for them before registering a system that plays any. */
  public static Sounds of(App app) {
    return app.resource(
        Sounds.class,
        () -> {
          app.system(BEGIN, Phase.PRESENT, Sounds::begin);
          return new Sounds();
        });
  }

  private static Body begin(Access access) {
    Sounds sounds = access.writesResource(Sounds.class);
    Session session = access.resource(Session.class);
    Entities entities = access.entities();
    return rows -> {
      sounds.beginFrame(rows.shownSeconds(), rows.dt(), session.frameSeconds());
      sounds.endOrphans(entities);
    };
  }

  /** Adds a sound, or replaces the one with its id, and returns its index for {@link #cue}. */
  public int register(SoundKind kind) {
    if (closed) {
      throw new IllegalStateException(
          "Sound "
              + kind.id()
              + " comes too late: register sounds in Plugin.build, before play begins");
    }
    int index = indices.computeIfAbsent(kind.id(), _ -> kinds.size());
    if (index == kinds.size()) {
      kinds.add(kind);
    } else {
      kinds.set(index, kind);
    }
    return index;
  }

  /** The index of a registered sound. Look it up once, before play. */
  public int indexOf(Id id) {
    Integer index = indices.get(id);
    if (index == null) {
      throw new IllegalArgumentException("No plugin has registered the sound " + id);
    }
    return index;
  }

  /** Every sound, in the order of their indices. This ends registration. */
  public List<SoundKind> kinds() {
    closed = true;
    return List.copyOf(kinds);
  }

  /** Plays one of the base game's sounds once, in the player's ears. */
  public void play(Sound sound) {
    cue(sound).play();
  }

  /** Starts to describe one of the base game's sounds. */
  public Cue cue(Sound sound) {
    return cue(Objects.requireNonNull(base.get(sound)));
  }

  /** Starts to describe a registered sound. */
  public Cue cue(int kind) {
    if (kind < 0 || kind >= kinds.size()) {
      throw new IllegalArgumentException(
          "There is no sound " + kind + ": take its index from Sounds.register or indexOf.");
    }
    return cue.reset(kind, kinds.get(kind));
  }

  /** Ends all of an owner's sounds, with those that wait. An entity's end does the same. */
  public void stop(long owner) {
    for (int i = count - 1; i >= 0; i--) {
      if (soundings[i].owner == owner) {
        remove(i);
      }
    }
  }

  /**
   * Asks for music in this frame, in place of the game's own choice. A change is cross-faded.
   *
   * @param name the files {@code music/<name>.ogg} and {@code music/<name>-*.ogg} of every mod are
   *     played in turn. Empty asks for silence
   * @param rest the seconds between two pieces
   */
  public void music(String name, float rest) {
    playlist = name;
    restSeconds = rest > 0 ? rest : 0;
    musicAsked = true;
  }

  /** Whether any system has called {@link #music} yet in this frame. */
  public boolean musicAsked() {
    return musicAsked;
  }

  /** The name of this frame's music, or an empty one. */
  public String playlist() {
    return playlist;
  }

  /** The seconds between its pieces. */
  public float restSeconds() {
    return restSeconds;
  }

  /**
   * Whether this frame is the first, or follows a rewind or a jump in a replay. What differs from
   * the last frame did not just happen then, so it should make no sound.
   */
  public boolean leapt() {
    return leapt;
  }

  /** The number of sounds that play or wait. */
  public int count() {
    return count;
  }

  /** One of them. Like its type, no part of the API. */
  public Sounding get(int index) {
    return soundings[Objects.checkIndex(index, count)];
  }

  void start(Sounding cued) {
    // The ticks that were run to get here have left their events behind.
    boolean stale = leapt && worldly(cued);
    if (cued.gain > 0 && count < CAPACITY && !stale) {
      add(cued);
    }
  }

  void sustain(Sounding cued) {
    if (cued.gain == 0) {
      return;
    }
    for (int i = 0; i < count; i++) {
      Sounding known = soundings[i];
      if (known.kind == cued.kind
          && known.loops
          && known.owner == cued.owner
          && known.number == cued.number) {
        known.describe(cued);
        known.asked = true;
        return;
      }
    }
    if (count < CAPACITY) {
      add(cued);
    }
  }

  private void add(Sounding cued) {
    Sounding added = soundings[count++];
    added.describe(cued);
    added.serial = cued.delay > 0 ? 0 : ++serials;
    added.asked = true;
    added.played = 0;
    added.length = 0;
  }

  private void beginFrame(double shown, float simulated, float real) {
    double skipped = shown - shownSeconds - simulated;
    leapt = !(Math.abs(skipped) < LEAP_SECONDS);
    shownSeconds = shown;
    playlist = "";
    musicAsked = false;
    for (int i = count - 1; i >= 0; i--) {
      Sounding sounding = soundings[i];
      boolean worldly = worldly(sounding);
      boolean lasts =
          sounding.loops
              ? sounding.asked
              : !(leapt && worldly) && age(sounding, worldly ? simulated : real, real);
      sounding.asked = false;
      if (!lasts) {
        remove(i);
      }
    }
  }

  /** Moves a one-shot on, and returns whether any of it is left. */
  private boolean age(Sounding shot, float passed, float real) {
    shot.position.fma(passed, shot.velocity);
    if (shot.serial == 0) {
      shot.delay -= passed;
      shot.serial = shot.delay > 0 ? 0 : ++serials;
      return true;
    }
    shot.played += real * shot.pitch;
    return shot.played < Math.max(UNHEARD_SECONDS, shot.length / SLOWEST);
  }

  private void endOrphans(Entities entities) {
    for (int i = count - 1; i >= 0; i--) {
      if (soundings[i].owner != Entity.NONE && !entities.isAlive(soundings[i].owner)) {
        remove(i);
      }
    }
  }

  private static boolean worldly(Sounding sounding) {
    return SoundChannel.ALL.get(sounding.channel).worldly();
  }

  private void remove(int index) {
    Sounding removed = soundings[index];
    soundings[index] = soundings[--count];
    soundings[count] = removed;
  }
}
