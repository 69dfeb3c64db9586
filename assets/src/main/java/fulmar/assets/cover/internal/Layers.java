package fulmar.assets.cover.internal;

import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;
import fulmar.assets.terrain.Layer;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The layers while they are being painted. */
final class Layers {
  private final Map<Layer, Shares> layers = new EnumMap<>(Layer.class);

  /** Starts with the swell, and zeros for the rest. */
  Layers(Land land, Workers workers) {
    List<Layer> blank = List.copyOf(EnumSet.complementOf(EnumSet.of(Layer.CANOPY, Layer.SWELL)));
    List<Shares> zeros = workers.map(blank, _ -> new Shares(land.height().area));
    for (int i = 0; i < blank.size(); i++) {
      layers.put(blank.get(i), zeros.get(i));
    }
    layers.put(Layer.SWELL, land.swell());
  }

  Shares of(Layer layer) {
    return Objects.requireNonNull(layers.get(layer));
  }

  double get(Layer layer, int sample) {
    return of(layer).get(sample);
  }

  void set(Layer layer, int sample, double value) {
    of(layer).set(sample, value);
  }

  Map<Layer, Shares> all() {
    return layers;
  }
}
