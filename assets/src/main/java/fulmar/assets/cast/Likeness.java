package fulmar.assets.cast;

import static fulmar.assets.cast.Shape.box;
import static fulmar.assets.cast.Shape.curve;
import static fulmar.assets.cast.Shape.disc;
import static fulmar.assets.cast.Shape.oval;
import static fulmar.assets.cast.Shape.stroke;

/** Paints a head and shoulders in flat colours, from the back to the front. */
final class Likeness {
  static final int INK = 0x2A2026;
  static final int WHITE = 0xF6F2EA;
  static final int GOLD = 0xE9B949;

  private static final double EYE_LEVEL = -0.07;
  private static final double MOUTH_LEVEL = 0.22;
  private static final int BLUSH = 0xE2574A;
  private static final int SHADOW = 0x5A2A28;

  private final Easel easel;
  private final Looks looks;

  /** Half the face's width, and from its middle to an eye. */
  private final double cheek;

  private final double eye;

  Likeness(Easel easel, Looks looks) {
    this.easel = easel;
    this.looks = looks;
    cheek = 0.42 * looks.width();
    eye = 0.42 * cheek;
  }

  /** Paints someone whose face is not known. */
  static void outline(Easel easel, int colour) {
    Shape head = oval(0, -0.08, 0.39, 0.47).plus(box(0, 0.45, 0.16, 0.2, 0));
    easel.fill(head.plus(Outfit.SHOULDERS), Easel.mix(colour, 0x14283B, 0.62));
    Outfit.headset(easel, 0.39, WHITE);
  }

  void paint() {
    var hair = new Hairdo(easel, looks, cheek);
    var outfit = new Outfit(easel, looks, cheek);
    int shaded = Easel.mix(looks.skin(), SHADOW, 0.22);
    hair.behind();
    easel.fill(Outfit.SHOULDERS, looks.clothes());
    outfit.underNeck();
    easel.fill(box(0, 0.45, 0.155 * looks.width(), 0.21, 0.13), shaded);
    outfit.overNeck();
    easel.fill(oval(cheek, -0.01, 0.075, 0.1).twice(), Easel.mix(looks.skin(), SHADOW, 0.1));
    Shape head = oval(0, -0.1, cheek, 0.46).plus(oval(0, 0.08, 0.9 * cheek, 0.36));
    easel.fill(head, looks.skin());
    easel.wash(head.minus(oval(-0.07, -0.08, 1.05 * cheek, 0.56)), SHADOW, 0.13);
    complexion(shaded);
    if (looks.whiskers() == Looks.Whiskers.BEARD) {
      Shape chin = oval(0, 0.12, cheek, 0.42).minus(oval(0, -0.08, 0.92 * cheek, 0.24));
      easel.fill(chin.below(-0.02), looks.hairColour());
    }
    eyes();
    mouth();
    moustache();
    easel.fill(oval(0.005, 0.075, 0.058, 0.05), shaded);
    easel.fill(oval(-0.005, 0.055, 0.048, 0.045), looks.skin());
    hair.inFront();
    glasses();
    outfit.hat();
  }

  private void complexion(int shaded) {
    easel.wash(oval(0.64 * cheek, 0.1, 0.085, 0.06).twice(), BLUSH, 0.22);
    if (looks.lined()) {
      double corner = eye + 0.095;
      easel.fill(
          stroke(corner, EYE_LEVEL, corner + 0.045, EYE_LEVEL - 0.02, 0.006).twice(), shaded);
      easel.fill(
          stroke(corner, EYE_LEVEL + 0.025, corner + 0.045, EYE_LEVEL + 0.04, 0.006).twice(),
          shaded);
      easel.fill(stroke(0.13, 0.12, 0.19, 0.21, 0.008).twice(), shaded);
    }
    for (int i = 0; looks.freckled() && i < 4; i++) {
      easel.wash(disc(0.15 + 0.045 * i, 0.05 + 0.035 * (i % 2), 0.01).twice(), SHADOW, 0.45);
    }
  }

  private void eyes() {
    Shape white = oval(eye, EYE_LEVEL, 0.072, 0.066);
    double lid = EYE_LEVEL - 0.066 + 0.085 * looks.lids();
    easel.fill(white.below(lid).twice(), WHITE);
    easel.fill(disc(eye - 0.005, EYE_LEVEL + 0.005, 0.046).below(lid).twice(), INK);
    Shape glints = disc(eye - 0.02, EYE_LEVEL - 0.006, 0.014);
    easel.fill(glints.plus(disc(-eye - 0.01, EYE_LEVEL - 0.006, 0.014)).below(lid), WHITE);
    easel.fill(
        white.below(lid).edge(0.009).above(Math.max(lid + 0.012, EYE_LEVEL - 0.02)).twice(), INK);
    if (looks.lids() > 0.6) {
      easel.wash(curve(eye, EYE_LEVEL + 0.07, 0.06, 0.022, 0.008).twice(), SHADOW, 0.3);
    }
    double level = EYE_LEVEL - 0.135;
    double tilt = 0.035 * looks.brows();
    Shape brow = stroke(eye - 0.07, level - tilt, eye + 0.075, level + 0.008 + tilt / 2, 0.021);
    easel.fill(brow.twice(), Easel.mix(looks.hairColour(), INK, 0.35));
  }

  private void mouth() {
    int lips = Easel.mix(looks.skin(), 0x5A1418, 0.72);
    if (looks.smile() > 0.75) {
      Shape grin = oval(0, MOUTH_LEVEL - 0.03, 0.15, 0.135).below(MOUTH_LEVEL - 0.025);
      easel.fill(grin, 0x5A1C20);
      easel.fill(grin.within(disc(0, MOUTH_LEVEL + 0.14, 0.085)), 0xD9655F);
      easel.fill(grin.above(MOUTH_LEVEL + 0.02), WHITE);
    } else {
      double sag = 0.075 * looks.smile();
      easel.fill(curve(0, MOUTH_LEVEL + 0.02 - sag / 2, 0.105, sag, 0.016), lips);
    }
  }

  private void moustache() {
    if (looks.whiskers() == Looks.Whiskers.PENCIL) {
      easel.fill(stroke(0.025, 0.16, 0.13, 0.178, 0.014).twice(), looks.hairColour());
    } else if (looks.whiskers() == Looks.Whiskers.WALRUS) {
      Shape half = stroke(0.04, 0.165, 0.13, 0.2, 0.058).plus(stroke(0.13, 0.2, 0.19, 0.27, 0.04));
      easel.fill(half.twice(), looks.hairColour());
    }
  }

  private void glasses() {
    if (looks.glasses() == Looks.Glasses.ROUND) {
      Shape lens = disc(eye, EYE_LEVEL, 0.125);
      Shape bar = stroke(0, EYE_LEVEL - 0.025, cheek, EYE_LEVEL - 0.025, 0.01).minus(lens);
      easel.wash(lens.twice(), WHITE, 0.2);
      easel.fill(lens.edge(0.012).plus(bar).twice(), INK);
    } else if (looks.glasses() == Looks.Glasses.RAISED) {
      Shape lens = oval(0.17, -0.47, 0.135, 0.11).below(-0.54);
      easel.fill(lens.twice(), 0x2F4A4E);
      easel.wash(stroke(0.13, -0.42, 0.2, -0.51, 0.016).twice(), WHITE, 0.4);
      easel.fill(lens.edge(0.01).plus(stroke(0, -0.53, 0.36, -0.52, 0.009)).twice(), GOLD);
    }
  }
}
