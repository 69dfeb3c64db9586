package fulmar.systems.lights;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where an aircraft's lights are, in its own axes. Those that come in pairs are the right one's.
 *
 * @param lens the radius of one, in metres
 * @param scale how much further than a light aircraft's they reach
 */
record Fitting(
    Vector3fc tip,
    Vector3fc strobe,
    Vector3fc tail,
    Vector3fc beacon,
    Vector3fc landing,
    float lens,
    float scale) {
  /** A light aircraft's, in metres. */
  private static final float USUAL_SPAN = 11;

  /** The model's lenses lie at the same shares of the chord and the span. */
  static Fitting of(Airframe airframe) {
    Planform wing = airframe.wing();
    Planform fin = airframe.fin();
    Hull hull = airframe.hull();
    float scale = (float) Math.sqrt(wing.span() / USUAL_SPAN);
    return new Fitting(
        onWing(wing, 1, 0.51f),
        onWing(wing, 1, 0.76f),
        new Vector3f(0, hull.section(1).waist(), hull.z(1)),
        new Vector3f(
            0, fin.heightAt(fin.reach()), fin.quarterChordAt(fin.reach()) + 0.35f * fin.tipChord()),
        onWing(wing, 0.56f, -0.03f),
        0.045f * scale,
        scale);
  }

  private static Vector3f onWing(Planform wing, float span, float chord) {
    float out = span * wing.reach();
    return new Vector3f(
        out, wing.heightAt(out), wing.quarterChordAt(out) + (chord - 0.25f) * wing.chordAt(out));
  }
}
