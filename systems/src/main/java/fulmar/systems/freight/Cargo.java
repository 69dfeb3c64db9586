package fulmar.systems.freight;

import fulmar.ecs.FloatField;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;
import java.util.List;

/** A mission's load, which its two steps share. */
final class Cargo {
  /** One under each wing. */
  final List<Handle> slings;

  /** The kilograms of it that are aboard. */
  final Variable aboard;

  private Cargo(Script script) {
    slings = List.of(script.handle(), script.handle());
    aboard = script.variable();
  }

  static Cargo of(Script script) {
    return script.shared(Cargo.class, () -> new Cargo(script));
  }

  /** Puts a mass aboard, in place of what was. */
  void weigh(Run run, double mass) {
    run.weigh(mass - aboard.get());
    aboard.set(mass);
  }

  void set(Run run, FloatField field, double value) {
    for (int i = 0; i < slings.size(); i++) {
      if (run.world().isAlive(slings.get(i).get())) {
        run.world().set(slings.get(i).get(), field, (float) value);
      }
    }
  }
}
