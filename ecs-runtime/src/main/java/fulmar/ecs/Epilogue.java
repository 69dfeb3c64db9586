package fulmar.ecs;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Work that has the world to itself at the end of a tick. */
record Epilogue(String id, Consumer<World> work) {
  /** Runs them all, and returns the first failure. */
  static @Nullable SystemException runAll(Epilogue[] all, World world) {
    SystemException first = null;
    for (Epilogue each : all) {
      try {
        each.work.accept(world);
      } catch (RuntimeException e) {
        var failure = new SystemException(each.id, e);
        if (first == null) {
          first = failure;
        } else {
          first.addSuppressed(failure);
        }
      }
    }
    return first;
  }
}
