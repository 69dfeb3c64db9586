package fulmar.assets.plots.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

class PadsTest {
  private static final Footprint PAD = Footprint.of(0, 0, 0.5, 40, 24);

  private static Field levelled(DoubleBinaryOperator land) {
    var heights = new Field(new Grid(-400, -400, 100), 1);
    try (var workers = new Workers(1)) {
      heights.fill(workers, land);
    }
    Pads.level(List.of(PAD), heights);
    for (double along = -20; along <= 20; along += 4) {
      for (double across = -12; across <= 12; across += 4) {
        double height = heights.faceted(PAD.xAt(along, across), PAD.zAt(along, across));
        assertEquals(heights.faceted(0, 0), height, 1e-4);
      }
    }
    assertEquals(land.applyAsDouble(120, 0), heights.faceted(120, 0), 1e-3);
    return heights;
  }

  @Test
  void onASlopeCutEqualsFill() {
    assertEquals(200, levelled((x, z) -> 200 + 0.3 * x - 0.1 * z).faceted(0, 0), 0.01);
  }

  @Test
  void aPeakIsCutDownRatherThanBuiltOut() {
    // The pad's own ground averages 17 m below the top, and its edge 34 m.
    assertEquals(471, levelled((x, z) -> 500 - Math.hypot(x, z)).faceted(0, 0), 1);
  }

  @Test
  void inTheSeaItStandsAboveTheWaves() {
    assertEquals(1.6, levelled((_, _) -> -6).faceted(0, 0), 1e-3);
  }
}
