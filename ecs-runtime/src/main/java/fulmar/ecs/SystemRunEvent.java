package fulmar.ecs;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Enabled;
import jdk.jfr.EventType;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

/** One worker's share of one run of a system. It is off unless a recording asks for it. */
@Name("fulmar.SystemRun")
@Label("System run")
@Description("One worker's share of one run of a system")
@Category("Fulmar")
@Enabled(false)
@StackTrace(false)
final class SystemRunEvent extends jdk.jfr.Event {
  private static final EventType TYPE = EventType.getEventType(SystemRunEvent.class);

  @Label("System")
  String system = "";

  @Label("Phase")
  String phase = "";

  static boolean isWanted() {
    return TYPE.isEnabled();
  }

  void commit(SystemSpec spec) {
    system = spec.id;
    phase = spec.phase.name();
    commit();
  }
}
