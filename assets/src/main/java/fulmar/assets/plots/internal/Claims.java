package fulmar.assets.plots.internal;

import fulmar.assets.plants.Planting;
import fulmar.assets.terrain.Yard;
import java.util.List;
import java.util.stream.Stream;

/**
 * What places ask of the land, known from their files alone. It is plain data, so a change to a
 * model does not make the world be generated again.
 *
 * @param taken where no road, building or plant may go
 * @param pads ground that is to be levelled, to its own mean height
 * @param yards made ground, which roads may enter and which nothing else may stand on
 * @param stops where roads must come
 * @param plantings trees that are wanted, wherever there is room for them
 */
public record Claims(
    List<Footprint> taken,
    List<Footprint> pads,
    List<Yard> yards,
    List<Stop> stops,
    List<Planting> plantings) {
  /** Claims that want no trees. */
  public Claims(List<Footprint> taken, List<Footprint> pads, List<Yard> yards, List<Stop> stops) {
    this(taken, pads, yards, stops, List.of());
  }

  /** Returns these and others. */
  public Claims and(Claims more) {
    return new Claims(
        both(taken, more.taken),
        both(pads, more.pads),
        both(yards, more.yards),
        both(stops, more.stops),
        both(plantings, more.plantings));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
