package fulmar.systems.devices;

import fulmar.systems.present.Binding;
import org.jspecify.annotations.Nullable;

/** What one of the bindings' screens has picked for the next to work on. */
final class Choice {
  @Nullable Verb verb;
  @Nullable Binding axis;
}
