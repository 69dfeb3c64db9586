package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.List;

/** Makes the model of an aircraft. */
public final class Loft {
  /** The channel of a {@link #rime} that is its frost's strength, from 0 to 1. */
  public static final int FROST = 0;

  /** The channel that is 1 for a bare wing, and 0 for one with all the ice that it can hold. */
  public static final int BARE = 1;

  private Loft() {}

  /** Builds the ice that gathers on the wing, in the same axes as the {@link #model}. */
  public static Model rime(AircraftSpec spec) {
    return new Rime(new Assembly(spec, Airframe.of(spec))).model();
  }

  /**
   * Builds the model, with its origin at the centre of mass and its moving parts on {@link
   * fulmar.assets.aircraft.Channels}.
   */
  public static Model model(AircraftSpec spec) {
    Assembly assembly = new Assembly(spec, Airframe.of(spec));
    new Fuselage(assembly).build();
    new Wings(assembly).build();
    new Empennage(assembly).build();
    new Trades(assembly).build();
    new Powerplant(assembly).build();
    Undercarriage.build(assembly);
    new Fittings(assembly).build();
    List<Part> parts = Occlusion.bake(assembly.parts());
    return new Model(spec.name(), new Indoors(assembly.airframe).clear(parts));
  }

  /** The windscreen and the windows near the pilot, as they are painted. A canopy has none. */
  public static List<Decal> windows(Hull hull) {
    return Glazing.glass(hull);
  }
}
