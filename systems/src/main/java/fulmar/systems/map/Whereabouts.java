package fulmar.systems.map;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Ship;
import fulmar.assets.chart.Feature;
import fulmar.assets.world.Landscape;
import fulmar.systems.flight.Airports;
import java.util.HashMap;
import java.util.Map;

/** Says where the chart's features are now. Only a carrier is anywhere but where it is charted. */
final class Whereabouts {
  private final Map<String, Placement> ships = new HashMap<>();
  private final Placement still = new Placement();

  Whereabouts(Landscape landscape, Airports airports) {
    for (Ship ship : landscape.ships()) {
      ships.put("airport." + ship.airport().id(), airports.placement(ship.airport().id()));
    }
  }

  double x(Feature feature) {
    return of(feature).worldX(feature.x(), feature.z());
  }

  double z(Feature feature) {
    return of(feature).worldZ(feature.x(), feature.z());
  }

  double heading(Feature feature) {
    return feature.heading() + of(feature).turn();
  }

  private Placement of(Feature feature) {
    return ships.getOrDefault(feature.key(), still);
  }
}
