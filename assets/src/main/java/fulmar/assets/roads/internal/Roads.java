package fulmar.assets.roads.internal;

import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.List;

/** Turns roads into the ground that they cover, and into bytes. */
public final class Roads {
  private Roads() {}

  /** Returns a footprint for each piece, bridges too. They overlap a little, to close the bends. */
  public static List<Footprint> footprints(List<Road> roads) {
    var footprints = new ArrayList<Footprint>();
    for (Road road : roads) {
      for (int i = 1; i < road.nodes().size(); i++) {
        Road.Node from = road.nodes().get(i - 1);
        Road.Node to = road.nodes().get(i);
        double width = road.kind().width();
        footprints.add(Footprint.between(from.x(), from.z(), to.x(), to.z(), width - 2).grown(1));
      }
    }
    return footprints;
  }

  /** Writes roads for the cache. */
  public static void write(List<Road> roads, Packer out) {
    out.putList(
        roads,
        road ->
            out.putChoice(road.kind())
                .putList(
                    road.nodes(),
                    node ->
                        out.putDouble(node.x())
                            .putDouble(node.y())
                            .putDouble(node.z())
                            .putFlag(node.bridged())));
  }

  /** Reads what {@link #write} wrote. */
  public static List<Road> read(Unpacker in) {
    return in.getList(
        () ->
            new Road(
                in.getChoice(Road.Kind.class),
                in.getList(
                    () ->
                        new Road.Node(
                            in.getDouble(), in.getDouble(), in.getDouble(), in.getFlag()))));
  }
}
