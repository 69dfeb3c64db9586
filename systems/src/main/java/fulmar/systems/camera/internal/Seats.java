package fulmar.systems.camera.internal;

import fulmar.assets.Content;
import fulmar.assets.aircraft.cockpit.Cockpit;
import fulmar.ecs.App;
import fulmar.systems.flight.internal.FlightModels;
import java.util.List;
import java.util.stream.IntStream;

/** The resource that holds each type's cockpit, by its index in the catalog. */
public record Seats(List<Cockpit> cockpits) {
  /** The application's. It needs the flight plugin. */
  public static Seats of(App app) {
    return app.resource(
        Seats.class,
        () -> {
          FlightModels models = app.resource(FlightModels.class);
          return new Seats(
              IntStream.range(0, app.resource(Content.class).aircraft().values().size())
                  .mapToObj(models::get)
                  .map(model -> new Cockpit(model.spec(), model.airframe()))
                  .toList());
        });
  }
}
