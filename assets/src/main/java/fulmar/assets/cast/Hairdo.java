package fulmar.assets.cast;

import static fulmar.assets.cast.Shape.box;
import static fulmar.assets.cast.Shape.disc;
import static fulmar.assets.cast.Shape.oval;
import static fulmar.assets.cast.Shape.stroke;

/**
 * Paints the hair of a portrait.
 *
 * @param cheek half the face's width
 */
record Hairdo(Easel easel, Looks looks, double cheek) {
  private static final int CURLS = 9;
  private static final int TWISTS = 6;

  void behind() {
    int colour = Easel.mix(looks.hairColour(), Likeness.INK, 0.18);
    if (looks.hair() == Looks.Hair.BOB) {
      easel.fill(
          oval(0, -0.12, cheek + 0.12, 0.52).plus(box(0, 0.1, cheek + 0.12, 0.24, 0.14)), colour);
    } else if (looks.hair() == Looks.Hair.BUN) {
      easel.fill(disc(0.02, -0.68, 0.18), colour);
    }
  }

  void inFront() {
    Shape crown = oval(0, -0.16, cheek + 0.035, 0.47);
    Shape curtains = oval(0, 0.06, cheek - 0.02, 0.4).plus(oval(0, -0.2, 0.17, 0.2));
    Shape hair =
        switch (looks.hair()) {
          case SHORT -> crown.above(-0.08).minus(box(0, 0, cheek - 0.05, 0.35, 0.14));
          case PARTED ->
              crown
                  .above(-0.08)
                  .minus(
                      oval(0.05, -0.05, cheek - 0.07, 0.36).plus(oval(-0.14, -0.14, 0.24, 0.31)));
          case CURLS -> curls();
          case BOB -> crown.above(0.1).minus(oval(0.03, 0.08, cheek - 0.03, 0.42));
          case BUN -> crown.above(-0.06).minus(curtains);
          case PLAIT -> crown.above(-0.04).minus(curtains);
          case BALD -> oval(cheek - 0.01, -0.2, 0.07, 0.14).twice();
        };
    easel.fill(hair, looks.hairColour());
    easel.wash(
        hair.within(oval(-0.06, -0.2, cheek - 0.08, 0.34).edge(0.014)).above(-0.4),
        Likeness.WHITE,
        0.2);
    for (int i = 0; looks.hair() == Looks.Hair.PLAIT && i < TWISTS; i++) {
      double x = -cheek + 0.02 - 0.02 * i;
      double y = 0.16 + 0.115 * i;
      int colour = Easel.mix(looks.hairColour(), Likeness.INK, 0.14 * (i % 2));
      easel.fill(stroke(x - 0.02, y - 0.02, x + 0.02, y + 0.02, 0.075 - 0.004 * i), colour);
    }
  }

  private Shape curls() {
    Shape curls = oval(0, -0.46, 0.8 * cheek, 0.15);
    for (int i = 0; i < CURLS; i++) {
      double angle = (i / (CURLS - 1.0) - 0.5) * 2.7;
      double radius = 0.145 - 0.035 * Math.abs(angle);
      curls =
          curls.plus(
              disc(
                  0.95 * cheek * StrictMath.sin(angle),
                  -0.16 - 0.4 * StrictMath.cos(angle),
                  radius));
    }
    return curls.plus(disc(-0.12, -0.38, 0.095)).plus(disc(0.07, -0.39, 0.1));
  }
}
