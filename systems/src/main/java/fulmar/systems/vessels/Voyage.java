package fulmar.systems.vessels;

import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.Vessel;
import java.util.List;
import org.joml.Vector3fc;

/** A vessel on its route, with its value for {@link Visible#MODEL} and the places of its lights. */
record Voyage(
    SeaRoute route,
    Vessel vessel,
    int model,
    Vector3fc mastLight,
    Vector3fc sideLight,
    List<Vector3fc> deckLights) {
  /** Returns the metres along its route at a simulated time. */
  double along(double seconds) {
    return vessel.start() + route.speed() * seconds;
  }
}
