package fulmar.render.internal.device;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Carries a large upload across in slices, filling one while the GPU copies the other. The memory
 * is touched afresh only once, and a frame never waits behind more than two slices.
 */
final class Ferry implements AutoCloseable {
  /** About what a software device copies in a few milliseconds. */
  static final int SLICE_BYTES = 4 << 20;

  private record Boat(Buffer hold, Batch batch) {}

  private final Device device;
  private final int sliceBytes;
  private final List<Boat> boats = new ArrayList<>();
  private int trips;

  Ferry(Device device, int sliceBytes) {
    this.device = device;
    this.sliceBytes = sliceBytes;
  }

  /** Fills a slice, and starts the commands that read it. */
  void carry(Consumer<ByteBuffer> fill, BiConsumer<Commands, Buffer> copy) {
    if (boats.size() < 2) {
      // Cached memory, since a filler may write in any order and read back what it wrote.
      var hold = new Buffer(device, sliceBytes, 0, Buffer.Memory.READBACK, 1);
      boats.add(new Boat(hold, new Batch(device, "upload")));
    }
    Boat boat = boats.get(trips++ % 2);
    boat.batch.await();
    fill.accept(boat.hold.data());
    device.start(boat.batch, commands -> copy.accept(commands, boat.hold));
  }

  @Override
  public void close() {
    for (Boat boat : boats) {
      boat.batch.await();
      boat.batch.close();
      boat.hold.destroy();
    }
  }
}
