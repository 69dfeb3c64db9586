package fulmar.render.internal.device;

import org.jspecify.annotations.Nullable;

/** Compiled shaders and state. Set 0 is shared by all passes, and set 1 is the pass's own. */
public final class Pipeline {
  final long handle;
  final long layout;
  final int bindPoint;
  final boolean strips;
  final @Nullable Bindings shared;
  final @Nullable Bindings own;

  Pipeline(
      long handle,
      long layout,
      int bindPoint,
      boolean strips,
      @Nullable Bindings shared,
      @Nullable Bindings own) {
    this.handle = handle;
    this.layout = layout;
    this.bindPoint = bindPoint;
    this.strips = strips;
    this.shared = shared;
    this.own = own;
  }
}
