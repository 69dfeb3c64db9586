package fulmar.systems.autopilot;

import fulmar.ecs.Access;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;

/** Reads what an aircraft can do just now: with its mass, its ice and the engines that it has. */
final class Condition {
  private final FlightModels models;
  private final IntField.Reader type;
  private final IntField.Reader failed;
  private final FloatField.Reader mass;
  private final FloatField.Reader fuel;
  private final FloatField.Reader ice;

  Condition(Access access) {
    models = access.resource(FlightModels.class);
    type = access.reads(Aircraft.TYPE);
    failed = access.reads(Aircraft.FAILED_ENGINES);
    mass = access.reads(Aircraft.MASS);
    fuel = access.reads(Aircraft.FUEL);
    ice = access.reads(Aircraft.ICE);
  }

  FlightModel model(int row) {
    return models.get(type.get(row));
  }

  /** Returns the indicated speed of its turns. */
  double manoeuvreSpeed(int row) {
    FlightModel model = model(row);
    return Performance.MANOEUVRE
        * model.cleanStallSpeed()
        * Performance.stallFactor(model, mass.get(row), ice.get(row));
  }

  Performance performance(int row) {
    FlightModel model = model(row);
    double running = fuel.get(row) > 0 ? model.powerplant().sound(failed.get(row)) : 0;
    return Performance.of(model, mass.get(row), ice.get(row), running);
  }
}
