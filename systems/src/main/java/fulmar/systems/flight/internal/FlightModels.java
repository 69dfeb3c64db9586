package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;

/** The resource that holds each type's flight model, by its index in the catalog. */
public final class FlightModels {
  private final FlightModel[] models;
  private final ConfigurationReader.Fields fields;

  /** Solves every type. */
  public FlightModels(Catalog<AircraftSpec> types, ConfigurationReader.Fields fields) {
    this.fields = fields;
    models = types.values().stream().map(FlightModel::of).toArray(FlightModel[]::new);
  }

  /** Returns the fields from which the models are fed. */
  public ConfigurationReader.Fields fields() {
    return fields;
  }

  /** Returns a type's model. */
  public FlightModel get(int type) {
    return models[type];
  }
}
