package fulmar.assets.plots.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.internal.Grid;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FootprintsTest {
  private final SplittableRandom random = new SplittableRandom(3);

  private Footprint any() {
    return Footprint.of(
        random.nextDouble(1000),
        random.nextDouble(1000),
        random.nextDouble(7),
        random.nextDouble(1, 200),
        random.nextDouble(1, 20));
  }

  @Test
  void theGridAgreesWithAskingEachFootprint() {
    List<Footprint> all = Stream.generate(this::any).limit(60).toList();
    var grid = new Footprints(new Grid(-200, -200, 180), 30).addAll(all);

    for (int i = 0; i < 3000; i++) {
      Footprint other = any();
      double nearest =
          all.stream().mapToDouble(each -> each.distance(other.x(), other.z())).min().orElseThrow();
      assertEquals(Math.min(nearest, 30), grid.distance(other.x(), other.z()));
      assertEquals(all.stream().anyMatch(other::overlaps), grid.overlap(other));
    }
  }

  @Test
  void turnedFootprintsOverlapOnlyWhereTheyShareGround() {
    Footprint diagonal = Footprint.between(0, 0, 100, 100, 2);

    assertTrue(diagonal.overlaps(Footprint.of(50, 52, 0, 4, 4)));
    assertFalse(diagonal.overlaps(Footprint.of(50, 58, 0, 4, 4)));
  }
}
