package fulmar.game.audio;

import fulmar.assets.content.Id;
import fulmar.assets.sound.Clip;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Camera;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.SoundKind;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.internal.Sounding;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Setting;
import fulmar.systems.settings.Settings;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A game with a microphone in it, at 50 frames a second, and a system that plays what it is told.
 */
final class Studio implements AutoCloseable {
  static final double FRAME = 0.02;

  /** The sounds that {@link #tone} registers: sines of these hertz. */
  static final Id LOW = new Id("test", "500");

  static final Id HIGH = new Id("test", "6000");

  final Game game;
  final World world;
  final Sounds sounds;
  final Camera camera;
  final Microphone microphone;

  /** Runs in every frame. */
  Consumer<Sounds> script = _ -> {};

  /** The name of each sound that has begun since the last recording did. */
  final List<String> begun = new ArrayList<>();

  private final List<SoundKind> kinds;
  private FloatBuffer tape = FloatBuffer.allocate(0);
  private long lastSerial;

  /** It is noon, with no music. */
  Studio(Stage stage) {
    App app = stage.app(1);
    sounds = Sounds.of(app);
    camera = Camera.of(app);
    camera.place(0, 100, 0, 0, 0);
    sounds.register(tone(LOW));
    sounds.register(tone(HIGH));
    Clock.of(app).setTimeOfDay(12 * 3600);
    Clock.of(app).setRate(0);
    app.system(
        "test:script",
        Phase.PRESENT,
        access -> {
          access.writesResource(Sounds.class);
          return _ -> {
            sounds.music("", 0);
            script.accept(sounds);
          };
        });
    world = app.start();
    game = new Game(world);
    kinds = sounds.kinds();
    microphone = new Microphone(world, this::keep);
    game.advance(FRAME);
  }

  static SoundKind tone(Id id) {
    var samples = new short[Microphone.RATE];
    for (int i = 0; i < samples.length; i++) {
      samples[i] =
          (short) (8000 * Math.sin(Math.TAU * Integer.parseInt(id.name()) * i / samples.length));
    }
    var clip = new Clip(samples, Microphone.RATE, true);
    return new SoundKind(id, SoundChannel.EFFECTS, 1, 100, "", List.of(() -> clip));
  }

  void set(Setting.Range volume, double percent) {
    world.resource(Settings.class).set(volume, percent);
  }

  /** Turns the world's other channels down. */
  Studio solo(Setting.Range volume) {
    for (var other :
        List.of(
            GameSettings.ENGINE_VOLUME,
            GameSettings.EFFECTS_VOLUME,
            GameSettings.AMBIENCE_VOLUME)) {
      set(other, other.equals(volume) ? 100 : 0);
    }
    return this;
  }

  long fly(String type, Start start) {
    return world.resource(Fleet.class).spawnPlayer(world, Id.base(type), start);
  }

  Tape record(double seconds) {
    begun.clear();
    int frames = (int) Math.round(seconds / FRAME);
    tape = FloatBuffer.allocate(2 * (int) Math.round(frames * FRAME * Microphone.RATE));
    for (int i = 0; i < frames; i++) {
      game.advance(FRAME);
      microphone.record(FRAME);
      noteBeginnings();
    }
    var left = new float[tape.limit() / 2];
    var right = new float[left.length];
    for (int i = 0; i < left.length; i++) {
      left[i] = tape.get(2 * i);
      right[i] = tape.get(2 * i + 1);
    }
    return new Tape(left, right);
  }

  /** Records once a change has settled. */
  Tape settled(double seconds) {
    return record(0.5 + seconds).between(0.5, 0.5 + seconds);
  }

  /** The names of the loops that this frame asks for. */
  List<String> loops() {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < sounds.count(); i++) {
      if (sounds.get(i).loops && sounds.get(i).sounds()) {
        names.add(kinds.get(sounds.get(i).kind).id().name());
      }
    }
    return names;
  }

  private void noteBeginnings() {
    long before = lastSerial;
    for (int i = 0; i < sounds.count(); i++) {
      Sounding sound = sounds.get(i);
      if (sound.serial > before) {
        begun.add(kinds.get(sound.kind).id().name());
        lastSerial = Math.max(lastSerial, sound.serial);
      }
    }
  }

  private void keep(FloatBuffer block) {
    if (tape.hasRemaining()) {
      tape.put(block);
    }
  }

  @Override
  public void close() {
    microphone.close();
    game.close();
  }
}
