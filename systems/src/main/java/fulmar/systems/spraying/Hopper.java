package fulmar.systems.spraying;

import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Variable;

/** What a mission's fields share: the tank, and the score. Spray is counted in square metres. */
final class Hopper {
  final Variable capacity;
  final Variable used;
  final Variable useful;
  final Variable sown;
  final Variable treated;
  final Measure coverage;
  final Measure wasted;
  final Measure left;
  final Signal onPass;
  final Signal onTooHigh;
  final Signal onOffField;

  Hopper(Script script) {
    capacity = script.variable();
    used = script.variable();
    useful = script.variable();
    sown = script.variable();
    treated = script.variable();
    coverage = script.measure("coverage", Measure.Unit.SHARE);
    wasted = script.measure("spray-wasted", Measure.Unit.SHARE);
    left = script.measure("spray-left", Measure.Unit.SHARE);
    onPass = script.signal("sprayed");
    onTooHigh = script.signal("spray-high");
    onOffField = script.signal("spray-off-field");
  }

  void count(double sprayed, double good, double newlyTreated) {
    used.add(sprayed);
    useful.add(good);
    treated.add(newlyTreated);
    coverage.set(treated.get() / sown.get());
    wasted.set(Math.max(0, 1 - useful.get() / Math.max(used.get(), 1)));
    left.set(Math.max(0, 1 - used.get() / capacity.get()));
  }
}
