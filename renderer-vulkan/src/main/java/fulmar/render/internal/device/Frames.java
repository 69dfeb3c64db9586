package fulmar.render.internal.device;

import java.util.Arrays;

/** The frames in flight: one is recorded while the GPU draws the other. */
public final class Frames implements AutoCloseable {
  private final Device device;
  private final boolean submitting;
  private final Batch[] batches = new Batch[Device.FRAMES_IN_FLIGHT];
  private final Commands commands;

  /** Creates them. Unless {@code submitting}, frames are recorded and then dropped. */
  public Frames(Device device, boolean submitting) {
    this.device = device;
    this.submitting = submitting;
    commands = new Commands(device.names().enabled());
    Arrays.setAll(batches, slot -> new Batch(device, "frame " + slot));
  }

  /** Makes the oldest frame the current one, and does {@link #await}. */
  public boolean advance() {
    device.nextSlot();
    return await();
  }

  /** Waits for the current frame, and returns whether it has results that were not yet read. */
  public boolean await() {
    return batches[device.slot()].await();
  }

  /** Waits for every frame, and drops their results. */
  public void drain() {
    for (Batch batch : batches) {
      batch.await();
    }
  }

  /** Starts recording the current frame. */
  public Commands begin() {
    commands.start(batches[device.slot()].begin());
    return commands;
  }

  Commands commands() {
    return commands;
  }

  void submit(long wait, long signal) {
    Batch batch = batches[device.slot()];
    commands.finishReadbacks();
    batch.end();
    if (submitting) {
      batch.submit(wait, signal);
    }
  }

  @Override
  public void close() {
    device.awaitIdle();
    for (Batch batch : batches) {
      batch.close();
    }
  }
}
