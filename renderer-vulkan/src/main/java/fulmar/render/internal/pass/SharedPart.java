package fulmar.render.internal.pass;

import fulmar.render.internal.device.Bindings;

/** Some bindings of descriptor set 0, and the data behind them. */
interface SharedPart {
  /** Returns the macro by which shaders know the number of its first binding. */
  String macro();

  /** Adds its bindings. */
  void bind(Bindings.Builder bindings);

  /** Fills its buffers and its member of the values for the current frame. */
  default void write(FrameState frame, SharedValues values) {}
}
