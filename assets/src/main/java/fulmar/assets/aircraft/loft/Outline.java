package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Layout.Plan;
import fulmar.assets.aircraft.Layout.Tips;
import fulmar.assets.aircraft.Planform;

/** The edges of a wing or tail from root to tip, and the line along which its sections stand. */
final class Outline {
  /** The fraction of the reach at which a cranked trailing edge bends. */
  private static final float KINK = 0.36f;

  /** A winglet's final angle from the horizontal, and the share of its length that is a bend. */
  private static final float WINGLET_ANGLE = Curves.radians(72);

  private static final float WINGLET_BEND = 0.36f;

  /** How a surface begins. */
  enum Root {
    /** Within something else. */
    BURIED,
    /** At the foot of a stern post, with a rounded heel. */
    HEEL,
    /** In the open, rounded like its tip. */
    FREE
  }

  /**
   * One section's place.
   *
   * @param leading the z of its leading edge
   * @param depth the length to which its thickness is in proportion
   * @param roll the radians by which its upper face has turned inwards
   */
  record Cut(float x, float y, float leading, float length, float depth, float roll) {}

  final Planform plan;
  private final Plan edges;
  private final Tips tips;
  private final Root root;
  private final float offset;
  private final float cant;

  private Outline(Planform plan, Plan edges, Tips tips, Root root, float offset, float cant) {
    this.plan = plan;
    this.edges = edges;
    this.tips = edges == Plan.ELLIPTICAL ? Tips.ROUND : tips;
    this.root = root;
    this.offset = offset;
    this.cant = cant;
  }

  static Outline level(Planform plan, Plan edges, Tips tips) {
    return new Outline(plan, edges, tips, Root.BURIED, 0, 0);
  }

  static Outline fin(Airframe airframe, Tips tips, Root root) {
    return new Outline(
        airframe.fin(), Plan.STRAIGHT, tips, root, airframe.finOffset(), airframe.finCant());
  }

  Root root() {
    return root;
  }

  /** The distance from the root at which the skin begins. */
  float start() {
    return plan.upright() && root == Root.BURIED ? -0.06f * plan.reach() : 0;
  }

  /** The distance along the surface at which it ends: beyond the reach, if it has a winglet. */
  float end() {
    return tips == Tips.WINGLETS ? tipStart() + winglet() : plan.reach();
  }

  /** The distance from the root at which the tip begins. */
  float tipStart() {
    float reach = plan.reach();
    if (edges == Plan.ELLIPTICAL) {
      return 0.84f * reach;
    }
    return reach
        - switch (tips) {
          case SQUARE -> Math.min(0.28f * plan.tipChord(), 0.15f * reach);
          case ROUND -> Math.min(0.6f * plan.tipChord(), 0.36f * reach);
          case RAKED -> Math.min(1.1f * plan.tipChord(), 0.15f * reach);
          case WINGLETS -> winglet() * wingletRun(1);
        };
  }

  /** The distance from the root beyond which no surface moves. */
  float lastHinge() {
    return tips == Tips.ROUND ? Curves.mix(tipStart(), plan.reach(), 0.45f) : tipStart();
  }

  /** The distance from the root at which the trailing edge bends, or zero. */
  float kink() {
    return edges == Plan.CRANKED ? KINK * plan.reach() : 0;
  }

  /** The distance from the root over which a root in the open is rounded. */
  float heel() {
    return root == Root.BURIED ? 0 : 0.24f * plan.reach();
  }

  Cut cut(float out) {
    float tip = Curves.ramp(tipStart(), end(), out);
    if (tips == Tips.WINGLETS && tip > 0) {
      return wingletCut(tip);
    }
    float round = (float) Math.sqrt(1 - tip * tip);
    float chord = plan.chordAt(out);
    float leading = plan.quarterChordAt(out) - 0.25f * chord;
    float length = chord;
    float depth = chord * round;
    if (edges == Plan.ELLIPTICAL) {
      float along = Math.min(out / plan.reach(), 1);
      depth = 4 / Curves.PI * plan.area() / plan.span() * (float) Math.sqrt(1 - along * along);
      length = Math.max(depth, 0.05f * plan.rootChord());
      leading = plan.quarterChordAt(out) + 0.09f * plan.rootChord() - 0.34f * length;
    } else if (tips == Tips.RAKED) {
      length *= 1 - 0.86f * Curves.pow(tip, 1.5f);
      leading += chord - length + 0.4f * chord * tip * tip;
      depth = length * round;
    } else {
      boolean square = tips == Tips.SQUARE;
      length *= Curves.mix(square ? 0.42f : 0.1f, 1, round);
      leading += (square ? 0.8f : 0.5f) * (chord - length);
    }
    if (out < kink()) {
      length =
          Math.max(length, plan.quarterChordAt(kink()) + 0.75f * plan.chordAt(kink()) - leading);
      depth = Curves.mix(depth, length, 0.7f);
    }
    if (root != Root.BURIED && out < heel()) {
      float sunk = 1 - Math.max(out, 0) / heel();
      float full = (float) Math.sqrt(1 - sunk * sunk);
      float lost = (1 - full) * length * (root == Root.FREE ? 0.8f : 0.3f);
      leading += root == Root.FREE ? 0.5f * lost : 0;
      length -= lost;
      depth *= root == Root.FREE ? full : Curves.mix(0.5f, 1, full);
    }
    if (!plan.upright()) {
      return new Cut(out, plan.heightAt(out), leading, length, depth, 0);
    }
    float x = offset + out * Curves.sin(cant);
    float y = plan.rootY() + out * Curves.cos(cant);
    return new Cut(x, y, leading, length, depth, -Curves.PI / 2 - cant);
  }

  private Cut wingletCut(float along) {
    float from = tipStart();
    float chord = plan.chordAt(from);
    float length = chord * Curves.mix(1, 0.26f, Curves.pow(along, 0.85f));
    float rake = Math.max(0.22f, (float) StrictMath.tan(plan.sweep()));
    float trailing = plan.quarterChordAt(from) + 0.75f * chord + 0.75f * rake * along * winglet();
    float bent = WINGLET_ANGLE * Math.min(along / WINGLET_BEND, 1);
    float rise =
        WINGLET_BEND / WINGLET_ANGLE * (1 - Curves.cos(bent))
            + Math.max(along - WINGLET_BEND, 0) * Curves.sin(WINGLET_ANGLE);
    float x = from + winglet() * wingletRun(along);
    float depth = length * (1 - Curves.pow(along, 4)) * Curves.mix(1, 0.7f, along);
    return new Cut(x, plan.heightAt(x) + winglet() * rise, trailing - length, length, depth, bent);
  }

  private float winglet() {
    return Math.min(
        (plan.reach() > 7 * plan.rootChord() ? 1.1f : 1.5f) * plan.tipChord(),
        0.15f * plan.reach());
  }

  /** How far out a winglet of unit length has come, part of the way along it. */
  private static float wingletRun(float along) {
    float bent = WINGLET_ANGLE * Math.min(along / WINGLET_BEND, 1);
    return WINGLET_BEND / WINGLET_ANGLE * Curves.sin(bent)
        + Math.max(along - WINGLET_BEND, 0) * Curves.cos(WINGLET_ANGLE);
  }
}
