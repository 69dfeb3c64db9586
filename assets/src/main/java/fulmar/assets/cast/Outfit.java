package fulmar.assets.cast;

import static fulmar.assets.cast.Likeness.GOLD;
import static fulmar.assets.cast.Likeness.INK;
import static fulmar.assets.cast.Likeness.WHITE;
import static fulmar.assets.cast.Shape.box;
import static fulmar.assets.cast.Shape.curve;
import static fulmar.assets.cast.Shape.disc;
import static fulmar.assets.cast.Shape.oval;
import static fulmar.assets.cast.Shape.stroke;
import static fulmar.assets.cast.Shape.vee;

/**
 * Paints the clothes and the hat of a portrait.
 *
 * @param cheek half the face's width
 */
record Outfit(Easel easel, Looks looks, double cheek) {
  static final Shape SHOULDERS = oval(0, 1.08, 0.86, 0.58);

  private static final int FLEECE = 0xEAD9B8;
  private static final int STEEL = 0xB9C4CC;

  static void headset(Easel easel, double cheek, int colour) {
    easel.fill(oval(0, -0.12, cheek + 0.08, 0.54).edge(0.028).above(-0.1), colour);
    easel.fill(box(cheek + 0.045, -0.02, 0.075, 0.145, 0.07).twice(), colour);
    Shape boom = stroke(-cheek - 0.04, 0.08, -cheek + 0.04, 0.28, 0.014);
    easel.fill(boom.plus(stroke(-cheek + 0.04, 0.28, -0.24, 0.32, 0.014)), colour);
    easel.fill(oval(-0.22, 0.32, 0.055, 0.04), colour);
  }

  void underNeck() {
    Shape front = vee(1.05, 0.45).within(SHOULDERS);
    switch (looks.dress()) {
      case SUIT, UNIFORM -> easel.fill(front, WHITE);
      case JACKET, DOCTOR -> easel.fill(front, looks.trim());
      case OVERALLS -> {
        Shape bib = box(0, 1, 0.36, 0.17, 0.03).plus(stroke(0.36, 0.5, 0.3, 0.9, 0.06).twice());
        easel.fill(bib.within(SHOULDERS), looks.trim());
        easel.fill(disc(0.3, 0.85, 0.03).twice(), GOLD);
      }
      case SHIRT, JERSEY -> {}
    }
  }

  void overNeck() {
    Shape collar = stroke(0.17, 0.53, 0.11, 0.67, 0.055).twice();
    int dark = Easel.mix(looks.clothes(), INK, 0.25);
    switch (looks.dress()) {
      case SHIRT -> {
        easel.fill(collar, Easel.mix(looks.clothes(), WHITE, 0.6));
        easel.fill(disc(0, 0.76, 0.018).plus(disc(0, 0.89, 0.018)), dark);
      }
      case JACKET -> {
        easel.fill(curve(0, 0.52, 0.15, 0.08, 0.06), looks.trim());
        Shape lapel =
            stroke(0.28, 0.53, 0.19, 0.8, 0.095).plus(stroke(0.28, 0.53, 0.44, 0.65, 0.09));
        easel.fill(lapel.twice(), FLEECE);
      }
      case JERSEY -> {
        easel.fill(box(0, 0.55, 0.25, 0.11, 0.09), dark);
        for (int row = 0; row < 2; row++) {
          easel.wash(curve(0, 0.66 + 0.13 * row, 0.8, 0.1, 0.02).within(SHOULDERS), WHITE, 0.75);
        }
      }
      case UNIFORM -> {
        easel.fill(collar, WHITE);
        easel.fill(disc(0, 0.68, 0.045).plus(stroke(0, 0.74, 0, 1, 0.04)), INK);
        easel.fill(stroke(0.36, 0.59, 0.56, 0.67, 0.035).twice(), GOLD);
      }
      case SUIT -> {
        easel.fill(collar, WHITE);
        easel.fill(oval(0.095, 0.69, 0.085, 0.062).twice(), looks.trim());
        easel.fill(disc(0, 0.69, 0.036), Easel.mix(looks.trim(), INK, 0.3));
        easel.fill(stroke(0.3, 0.58, 0.1, 1, 0.012).twice(), dark);
      }
      case DOCTOR -> {
        easel.fill(stroke(0.2, 0.53, 0.27, 0.8, 0.02).twice(), INK);
        easel.fill(disc(0.27, 0.82, 0.062), STEEL);
        easel.fill(disc(0.27, 0.82, 0.03), INK);
      }
      case OVERALLS -> easel.fill(collar, dark);
    }
  }

  void hat() {
    int trim = looks.trim();
    int dark = Easel.mix(trim, INK, 0.3);
    switch (looks.hat()) {
      case CAP -> {
        easel.fill(oval(0, -0.33, cheek + 0.03, 0.36).above(-0.33), trim);
        easel.fill(curve(0.03, -0.3, cheek + 0.02, -0.06, 0.045), dark);
        easel.fill(oval(0, -0.52, 0.09, 0.055), WHITE);
      }
      case PEAKED -> {
        easel.fill(oval(0, -0.59, cheek + 0.15, 0.17), WHITE);
        easel.fill(box(0, -0.43, cheek + 0.02, 0.075, 0.02), trim);
        easel.fill(oval(0, -0.37, cheek + 0.03, 0.115).below(-0.37), INK);
        easel.fill(curve(0, -0.39, cheek - 0.02, 0.015, 0.012), GOLD);
        easel.fill(oval(0, -0.53, 0.06, 0.075).plus(curve(0, -0.55, 0.13, 0.06, 0.016)), GOLD);
      }
      case WOOLLY -> {
        easel.fill(oval(0, -0.36, cheek + 0.02, 0.37).above(-0.36), trim);
        easel.fill(disc(0.05, -0.76, 0.1), WHITE);
        easel.fill(curve(0, -0.33, cheek - 0.03, -0.06, 0.085), dark);
        for (int rib = 0; rib < 4; rib++) {
          double x = 0.055 + 0.105 * rib;
          double y = -0.39 + 0.06 * x * x / (cheek * cheek);
          easel.fill(stroke(x, y - 0.045, x, y + 0.045, 0.01).twice(), trim);
        }
      }
      case HEADSET -> headset(easel, cheek, trim);
      case NONE -> {}
    }
  }
}
