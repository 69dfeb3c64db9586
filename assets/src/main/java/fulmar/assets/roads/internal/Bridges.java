package fulmar.assets.roads.internal;

import fulmar.assets.internal.Workers;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import java.util.List;

/** Builds the bridges that roads need. */
public final class Bridges {
  private Bridges() {}

  /** Returns one for each run of bridged pieces. */
  public static List<Prop> props(List<Road> roads, Terrain terrain, Workers workers) {
    return List.of();
  }
}
