package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import java.util.List;

/** A seeded run of choices. */
final class Dice {
  private final Noise noise;
  private int thrown;

  Dice(Noise noise) {
    this.noise = noise;
  }

  /** Returns a number from 0 up to 1. */
  double next() {
    return noise.chance(thrown++, 0);
  }

  boolean chance(double share) {
    return next() < share;
  }

  double between(double least, double most) {
    return Curves.mix(least, most, next());
  }

  /** Returns a whole number; both limits can come up. */
  int whole(int least, int most) {
    return least + (int) (next() * (most - least + 1));
  }

  int sign() {
    return chance(0.5) ? -1 : 1;
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(whole(0, choices.size() - 1));
  }
}
