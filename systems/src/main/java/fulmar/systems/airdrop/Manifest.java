package fulmar.systems.airdrop;

import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Variable;

/** What a mission's drops share: the loads aboard, and the score. */
final class Manifest {
  // Counted in releases, which are parcels or whole sticks.
  final Variable loaded;
  final Variable released;
  final Variable spares;

  final Measure delivered;
  final Measure lost;
  final Measure bullseyes;
  final Measure error;
  final Measure height;
  final Signal onRelease;
  final Signal onBullseye;
  final Signal onDelivery;
  final Signal onMiss;

  Manifest(Script script) {
    loaded = script.variable();
    released = script.variable();
    spares = script.variable();
    delivered = script.measure("loads-delivered", Measure.Unit.COUNT);
    lost = script.measure("loads-lost", Measure.Unit.COUNT);
    bullseyes = script.measure("bullseyes", Measure.Unit.COUNT);
    error = script.measure("drop-error", Measure.Unit.LENGTH);
    height = script.measure("drop-height", Measure.Unit.LENGTH);
    onRelease = script.signal("dropped");
    onBullseye = script.signal("bullseye");
    onDelivery = script.signal("delivered");
    onMiss = script.signal("drop-missed");
  }
}
