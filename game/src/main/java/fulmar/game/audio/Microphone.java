package fulmar.game.audio;

import fulmar.assets.Content;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.systems.present.Sounds;
import java.nio.FloatBuffer;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;

/**
 * Hears a world as play would, through the same mixer, but into memory and at any speed. It needs
 * no sound device, and gives the same samples each time. It is for one thread.
 */
public final class Microphone implements AutoCloseable {
  /** Pairs of samples in a second. */
  public static final int RATE = 48_000;

  private static final int STEP_FRAMES = Math.round(RATE * Mixer.STEP_SECONDS);

  private final Score score = new Score();
  private final FloatBuffer block = BufferUtils.createFloatBuffer(2 * STEP_FRAMES);
  private final Consumer<FloatBuffer> tape;
  private final Sounds sounds;
  private final Bank bank;
  private final Scribe scribe;
  private final Device device;
  private final Mixer mixer;
  private double owed;

  /** Hands blocks of samples, left and right in turn, to {@code tape}, which must copy them. */
  public Microphone(World world, Consumer<FloatBuffer> tape) {
    this.tape = tape;
    sounds = world.resource(Sounds.class);
    bank = new Bank(sounds.kinds(), new SoundFiles(world.resource(Content.class).mods()));
    scribe = new Scribe(world, bank);
    SoundDevices.hushAlsa();
    device = Device.loopback(RATE);
    mixer = new Mixer(bank);
  }

  /** The names that {@link Sounds#music} has pieces for. */
  public static Catalog<String> playlists(Content content) {
    return Catalog.of("playlist", new SoundFiles(content.mods()).playlists(), Id::base);
  }

  /** Records the frame that has just been presented, for so many seconds. */
  public void record(double seconds) {
    for (int i = 0; i < sounds.count(); i++) {
      bank.make(sounds.get(i).kind);
    }
    scribe.write(score);
    for (owed += seconds * RATE; owed > STEP_FRAMES - 0.5; owed -= STEP_FRAMES) {
      mixer.step(score, Mixer.STEP_SECONDS);
      device.render(block.clear());
      tape.accept(block);
    }
  }

  @Override
  public void close() {
    mixer.close();
    device.close();
  }
}
