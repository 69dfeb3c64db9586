package fulmar.game.audio;

import fulmar.assets.Content;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.systems.present.Sounds;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Sound in play. The device, the voices and the music have a thread of their own, which the frame
 * never waits for and cannot starve. Whatever goes wrong there, play goes on.
 */
public final class Audio implements AutoCloseable {
  private static final long STEP_NANOS = (long) (Mixer.STEP_SECONDS * 1e9);
  private static final long IDLE_NANOS = 100_000_000;

  /** The steps in which the voices fade at the end, so that they do not stop with a click. */
  private static final int LAST_STEPS = 30;

  /** A driver that hangs must not keep the game from quitting. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  /** The middle one of three scores: the frame writes another, and the mixer reads the third. */
  private final AtomicReference<Score> handed = new AtomicReference<>(new Score());

  private Score writing = new Score();
  private @Nullable Scribe scribe;
  private volatile @Nullable Bank bank;
  private volatile @Nullable Thread thread;
  private volatile boolean sounding;
  private volatile boolean closed;

  /** Starts silent. */
  public Audio() {}

  /**
   * Opens the device and makes the clips, in the background, and returns the application. Call it
   * once, from any thread, when all its plugins have been added.
   */
  public App load(App app) {
    var files = new SoundFiles(app.resource(Content.class).mods());
    var loaded = new Bank(Sounds.of(app).kinds(), files);
    bank = loaded;
    thread = Thread.ofPlatform().daemon().name("sound").start(() -> run(loaded));
    return app;
  }

  /** Hands on the sounds of the frame that has just been presented. */
  public void update(World world) {
    Bank loaded = bank;
    if (loaded != null) {
      scribe = scribe != null ? scribe : new Scribe(world, loaded);
      scribe.write(writing);
      writing = handed.getAndSet(writing);
    }
  }

  /** Whether a device is playing. */
  public boolean sounding() {
    return sounding;
  }

  private void run(Bank loaded) {
    Thread maker = Thread.ofPlatform().daemon().name("clips").unstarted(loaded::makeAll);
    try (var speakers = new Speakers(loaded)) {
      mix(speakers, maker);
      var silence = new Score();
      for (int i = 0; i < LAST_STEPS && sounding; i++) {
        sounding = speakers.step(silence, Mixer.STEP_SECONDS);
        LockSupport.parkNanos(STEP_NANOS);
      }
    } catch (RuntimeException | LinkageError e) {
      System.getLogger(Audio.class.getName())
          .log(Level.WARNING, "There is no sound: OpenAL has failed. The log says how.", e);
    } finally {
      sounding = false;
      maker.interrupt();
    }
  }

  private void mix(Speakers speakers, Thread maker) {
    var reading = new Score();
    long last = System.nanoTime();
    while (!closed) {
      // If the frame swaps in between, what comes is newer still.
      if (handed.get().frame > reading.frame) {
        reading = handed.getAndSet(reading);
      }
      long now = System.nanoTime();
      sounding = speakers.step(reading, (now - last) / 1e9f);
      last = now;
      // A machine with no sound spends nothing on clips.
      if (sounding && maker.getState() == Thread.State.NEW) {
        maker.start();
      }
      LockSupport.parkNanos(sounding ? STEP_NANOS : IDLE_NANOS);
    }
  }

  @Override
  public void close() {
    closed = true;
    Thread running = thread;
    if (running != null) {
      LockSupport.unpark(running);
      try {
        running.join(PATIENCE);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
