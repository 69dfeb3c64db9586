package fulmar.assets.roads.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Workers;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Level bridges from west to east, over a trough. */
class BridgesTest {
  @ParameterizedTest
  @CsvSource({
    "stone-bridge,        LANE,    100,  60, 30,  10",
    "concrete-bridge,     HIGHWAY, 100,  60, 30,  10",
    "concrete-bridge,     ROAD,    280, 200, 12,  -4",
    "steel-arch-bridge,   ROAD,    300, 120, 200, 10",
    "cable-stayed-bridge, ROAD,    640, 600, 45, -30",
    "suspension-bridge,   HIGHWAY, 900, 500, 45, -30"
  })
  void eachSpanGetsItsKindWithASolidDeckAndFeetInTheGround(
      String name, Road.Kind kind, double length, double floorWidth, double deck, double floor) {
    Terrain terrain =
        Terrain.of(
            -640,
            -640,
            160,
            (x, _) ->
                Math.abs(x) < floorWidth / 2
                    ? floor
                    : Curves.mix(
                        Math.max(floor, 1),
                        deck,
                        Curves.unit((2 * Math.abs(x) - floorWidth) / (length - floorWidth))));
    var road =
        new Road(
            kind,
            List.of(
                new Road.Node(-630, deck, 0, false),
                new Road.Node(-length / 2, deck, 0, true),
                new Road.Node(length / 2, deck, 0, false),
                new Road.Node(630, deck, 0, false)));
    List<Prop> props;
    try (var workers = new Workers(1)) {
      props = Bridges.props(List.of(road), terrain, workers);
    }
    assertEquals(List.of(name), props.stream().map(prop -> prop.model().name()).toList());
    var solids = new SolidGrid(List.of(), props);
    for (double x = 1 - length / 2; x < length / 2; x += 7) {
      double share = solids.sweep(new Vector3d(x, deck + 3, 1), new Vector3d(0, -6, 0), 0.1, 0);
      assertEquals(0.47, share, 0.02, "the deck at " + x);
    }
    assertEquals(
        SolidGrid.MISS,
        solids.sweep(new Vector3d(-630, deck + 3, 0), new Vector3d(1260, 0, 0), 1.5, 0),
        "the road is clear");
    // A probe along the ground under the bridge meets a support within the span of one bay.
    double reach = name.startsWith("steel") ? 0.49 * length : floorWidth / 2;
    boolean supported = false;
    for (double x = -reach; x < reach; x += 2) {
      var foot = new Vector3d(x, terrain.height(x, 0) + 0.5, -30);
      supported |= solids.sweep(foot, new Vector3d(0, 0, 60), 1, 0) != SolidGrid.MISS;
    }
    assertTrue(supported);
  }
}
