package fulmar.game.audio;

import fulmar.assets.sound.Clip;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.SoundKind;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes each sound's clips once, on one thread, and holds them until the mixer's takes them. */
final class Bank {
  private static final System.Logger LOG = System.getLogger(Bank.class.getName());

  private final List<SoundKind> kinds;
  private final SoundFiles files;
  private final boolean[] made;
  private final AtomicReferenceArray<@Nullable List<Clip>> ready;
  private final AtomicIntegerArray milliseconds;
  private volatile int wanted = -1;

  Bank(List<SoundKind> kinds, SoundFiles files) {
    this.kinds = kinds;
    this.files = files;
    made = new boolean[kinds.size()];
    ready = new AtomicReferenceArray<>(kinds.size());
    milliseconds = new AtomicIntegerArray(kinds.size());
  }

  int size() {
    return kinds.size();
  }

  SoundFiles files() {
    return files;
  }

  /** The length of a sound's longest take, or 0 until it is made. */
  float seconds(int kind) {
    return milliseconds.get(kind) / 1000f;
  }

  /** Hands over a sound's clips, once. If they are not made yet, they will be the next. */
  @Nullable List<Clip> take(int kind) {
    List<Clip> clips = ready.getAndSet(kind, null);
    if (clips == null) {
      wanted = kind;
    }
    return clips;
  }

  /** Whether a sound's clips wait to be taken. */
  boolean isReady(int kind) {
    return ready.get(kind) != null;
  }

  /** Makes them all, with the menus' first, unless the thread is interrupted. */
  void makeAll() {
    for (int kind = 0; kind < size(); kind++) {
      if (kinds.get(kind).channel() == SoundChannel.MENU) {
        make(kind);
      }
    }
    int next = 0;
    while (next < size() && !Thread.currentThread().isInterrupted()) {
      int urgent = wanted;
      make(urgent >= 0 && !made[urgent] ? urgent : next++);
    }
  }

  void make(int kind) {
    if (!made[kind]) {
      made[kind] = true;
      List<Clip> clips = clips(kinds.get(kind));
      double longest = clips.stream().mapToDouble(Clip::seconds).max().orElse(0);
      milliseconds.set(kind, (int) Math.ceil(1000 * longest));
      ready.set(kind, clips);
    }
  }

  /** One sound that cannot be had costs only itself. */
  private List<Clip> clips(SoundKind kind) {
    Optional<Path> file = files.clip(kind.id());
    if (file.isPresent()) {
      try {
        return List.of(SoundFiles.read(file.get()));
      } catch (IOException e) {
        LOG.log(Level.WARNING, file.get() + " is not played: " + e.getMessage());
      }
    } else if (kind.takes().isEmpty()) {
      LOG.log(
          Level.WARNING,
          "The sound "
              + kind.id()
              + " is silent: add sounds/"
              + kind.id().name()
              + ".ogg or .wav.");
    }
    try {
      return kind.takes().stream().map(Supplier::get).toList();
    } catch (RuntimeException e) {
      LOG.log(Level.WARNING, "The sound " + kind.id() + " is silent: making it failed.", e);
      return List.of();
    }
  }
}
