package fulmar.game.bench;

import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.game.loop.Stage;
import fulmar.systems.autopilot.Traffic;
import fulmar.systems.flight.Aircraft;
import java.time.Duration;

/**
 * Many aircraft under autopilot and the full flight model, a tenth of them on the ground or water.
 */
public final class SimBench implements AutoCloseable {
  private static final long SEED = 1;
  private static final int PARTS = 3;

  /** More parts in which only the bytes are counted, while none has been free of them. */
  private static final int SPARE_PARTS = 6;

  /**
   * What a run measured.
   *
   * @param stepsPerSecond aircraft ticks in a real second
   * @param crashed aircraft that were wrecks at the end, and so cheaper to simulate
   */
  public record Result(long ticks, double stepsPerSecond, double bytesPerTick, int crashed) {}

  private final World world;
  private final int aircraft;

  /** Spawns the aircraft, which are of all the content's types in turn. */
  public SimBench(Stage stage, int aircraft, int threads) {
    this.world = stage.app(threads).headless().start();
    this.aircraft = aircraft;
    Traffic.fill(world, stage.content().aircraft().ids(), aircraft, SEED);
  }

  /** Runs one tick. */
  public void tick() {
    world.tick();
  }

  /**
   * Ticks for so long to warm up, and then for as long again to measure, in three parts. The bytes
   * are of the part with the fewest: what a tick allocates recurs in each, and the JIT's own few
   * bytes do not.
   */
  public Result run(Duration length) {
    var meter = new AllocationMeter();
    long nanos = length.toNanos();
    meter.start();
    tickFor(nanos);
    long start = System.nanoTime();
    long ticks = 0;
    double bytesPerTick = Double.MAX_VALUE;
    for (int part = 0; part < PARTS; part++) {
      meter.start();
      long counted = tickFor(nanos / PARTS);
      bytesPerTick = Math.min(bytesPerTick, (double) meter.bytes() / counted);
      ticks += counted;
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    // On a busy machine the JIT may still be at work in all three.
    for (int part = 0; part < SPARE_PARTS && bytesPerTick > 0; part++) {
      meter.start();
      long counted = tickFor(nanos / PARTS);
      bytesPerTick = Math.min(bytesPerTick, (double) meter.bytes() / counted);
    }
    Query wrecks = world.query();
    wrecks.with(Aircraft.CRASHED);
    return new Result(ticks, ticks * aircraft / seconds, bytesPerTick, wrecks.count());
  }

  @Override
  public void close() {
    world.close();
  }

  private long tickFor(long nanos) {
    long ticks = 0;
    long end = System.nanoTime() + nanos;
    do {
      world.tick();
      ticks++;
    } while (System.nanoTime() < end);
    return ticks;
  }
}
