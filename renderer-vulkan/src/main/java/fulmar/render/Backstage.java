package fulmar.render;

import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Device;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds the next scenery's passes, from when another thread makes them until they are shown. */
final class Backstage implements AutoCloseable {
  /** Passes that are ready to draw, and what they were made from. */
  record Ready(Scenery scenery, RenderOptions options, Painter painter) {}

  private final Device device;
  private @Nullable Ready ready;
  private boolean closed;

  Backstage(Device device) {
    this.device = device;
  }

  synchronized void prepare(Supplier<Ready> make) {
    requireOpen();
    discard();
    ready = make.get();
  }

  synchronized void rehearse(RenderFrame frame, int width, int height) {
    requireOpen();
    Painter painter = ready().painter;
    painter.pose(frame, width, height);
    for (Rehearsal rehearsal = painter.rehearsal(); !rehearsal.isOver(); ) {
      rehearsal.advance();
    }
  }

  synchronized Ready take() {
    Ready taken = ready();
    ready = null;
    return taken;
  }

  private Ready ready() {
    if (ready == null) {
      throw new IllegalStateException("No scenery is prepared. Call prepare first.");
    }
    return ready;
  }

  private void requireOpen() {
    if (closed) {
      throw new CancellationException("The renderer is closed.");
    }
  }

  private void discard() {
    if (ready != null) {
      ready.painter.close();
      ready = null;
    }
  }

  /** Work in progress stops at its next use of the device, and this waits for that. */
  @Override
  public void close() {
    device.abandon();
    synchronized (this) {
      closed = true;
      discard();
    }
  }
}
