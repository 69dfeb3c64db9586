package fulmar.assets.night;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;

/**
 * A post and its lamp.
 *
 * @param height of the lamp, in metres
 * @param lux what it gives to the ground below it
 */
record Design(LampPost.Style style, double height, Color color, double lux) {
  Luminaire lamp() {
    return Lamps.downlight(color, lux, height);
  }

  /** Lamps age, so no two are quite alike. {@code chance} runs from 0 to 1. */
  Design aged(double chance) {
    float tint = (float) (0.9 + 0.2 * chance);
    var aged = new Color(color.red(), color.green() * tint, color.blue() * tint * tint);
    return new Design(style, height, aged, lux * (0.8 + 0.4 * chance));
  }
}
