package fulmar.bench.suite;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.game.bench.SimBench;
import fulmar.game.home.Folders;
import fulmar.game.loop.Stage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One tick of the game's own simulation, with many aircraft over the real world. */
public class Simulation extends Suite {
  /** The number of aircraft. */
  @Param({"1000", "10000"})
  public int aircraft;

  /** The number of threads. */
  @Param({"1", "2"})
  public int threads;

  private @Nullable SimBench bench;

  /** Creates the suite. */
  public Simulation() {}

  /** Loads the world, and spawns the aircraft. */
  @Setup
  public void spawn() {
    Stage stage = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), threads);
    bench = new SimBench(stage, aircraft, threads);
  }

  /** Stops the world. */
  @TearDown
  public void stop() {
    Objects.requireNonNull(bench).close();
  }

  /** One tick. */
  @Benchmark
  public void run() {
    Objects.requireNonNull(bench).tick();
  }
}
