package fulmar.assets.aircraft.cockpit;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.mesh.Model;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An aircraft's inside. Show its model at {@link #origin} in the aircraft's axes, at {@link
 * #scale}, and set the aircraft's own {@link fulmar.assets.aircraft.Channels#INSIDE} meanwhile.
 */
public final class Cockpit {
  private final AircraftSpec spec;
  private final Airframe airframe;
  private final Room room;

  /** Measures the room, which is quick. */
  public Cockpit(AircraftSpec spec, Airframe airframe) {
    this.spec = spec;
    this.airframe = airframe;
    room = new Room(airframe);
  }

  /** The pilot's eye, with the seat wound up and forward as far as it takes to see the runway. */
  public Vector3fc eye() {
    return room.eye;
  }

  /** The point of the centre line beside the eye. */
  public Vector3fc origin() {
    return new Vector3f(0, room.eye.y(), room.eye.z());
  }

  /** The model's size, which is less than life where the fuselage has no room for more. */
  public float scale() {
    return room.scale;
  }

  /** Builds the model, with its moving parts on {@link Readouts}. */
  public Model model(Speeds speeds) {
    var shop = new Joinery(room, Style.of(spec, airframe));
    if (room.hull.canopy().isPresent()) {
      new Tub(shop).build();
    } else {
      new Lining(shop).build();
    }
    new Coaming(shop).build();
    new Dashboard(shop, speeds).build();
    new Furniture(shop).build();
    new Sticks(shop).build();
    new Levers(shop).build();
    new Sights(shop).build();
    return new Model(spec.name() + " cockpit", shop.parts(), true);
  }
}
