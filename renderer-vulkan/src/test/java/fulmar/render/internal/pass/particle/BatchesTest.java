package fulmar.render.internal.pass.particle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.content.Mods;
import fulmar.assets.particles.ParticleKind;
import fulmar.render.frame.ParticleList;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.pass.FrameState;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class BatchesTest {
  private static final int SLOTS = 8192;
  private static final ParticleKind FIRE = ParticleKind.load(Mods.base()).get("fire");

  private final RenderFrame frame = new RenderFrame();
  private final FrameState state = new FrameState(Quality.LOW);
  private final Batches batches = new Batches(SLOTS);
  private final ByteBuffer inputs = ByteBuffer.allocateDirect(Batches.BYTES);

  /** Lights a row of fires so many metres to the north, where the camera looks. */
  private void light(int fires, float north) {
    frame.clear();
    frame.seconds = 100;
    for (int i = 0; i < fires; i++) {
      ParticleList.Source source = frame.particles.add(FIRE);
      source.to.position.set(source.from.position.set(0.1f * i, 0, -north));
      source.to.seconds = frame.seconds;
    }
    state.update(frame, 1920, 1080);
    write();
  }

  private void write() {
    batches.write(frame, state.eye(0), inputs.clear());
  }

  @Test
  void whatIsFarCostsLessAndWhatIsBehindNothing() {
    light(1, 50);
    int near = batches.usedSlots();
    assertEquals(FIRE.layers().size(), batches.count());
    light(1, 15_000);
    assertTrue(batches.usedSlots() > 0 && batches.usedSlots() < near / 3);
    light(1, -1000);
    assertEquals(0, batches.count());
  }

  @Test
  void aWildfireFitsWithEveryLayerOfEveryFire() {
    light(100, 60);
    assertEquals(100 * FIRE.layers().size(), batches.count());
    assertTrue(batches.usedSlots() > SLOTS / 4 && batches.usedSlots() <= SLOTS);
    light(ParticleList.CAPACITY, 600);
    assertTrue(batches.usedSlots() > 0 && batches.usedSlots() <= SLOTS);
  }

  @Test
  void writingThemAllocatesNothing() {
    light(100, 300);
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 6; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      write();
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
  }
}
