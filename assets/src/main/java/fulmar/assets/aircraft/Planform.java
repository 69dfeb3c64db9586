package fulmar.assets.aircraft;

/**
 * A straight-tapered lifting surface, its root on the centre line.
 *
 * @param span from tip to tip; for a fin, from root to tip
 * @param rootY the height of the root's quarter-chord point
 * @param rootZ how far that point is behind the centre of mass
 * @param sweep of the quarter-chord line, in radians
 * @param dihedral in radians; a right angle for a fin
 */
public record Planform(
    float span,
    float rootChord,
    float tipChord,
    float rootY,
    float rootZ,
    float sweep,
    float dihedral) {

  static final float UPRIGHT = (float) (Math.PI / 2);

  /** Whether this is a fin: one panel that stands up, not a left and a right. */
  public boolean upright() {
    return dihedral == UPRIGHT;
  }

  /** The distance from the root to a tip. */
  public float reach() {
    return upright() ? span : span / 2;
  }

  /** The whole area. */
  public float area() {
    return span * (rootChord + tipChord) / 2;
  }

  /** The mean aerodynamic chord. */
  public float meanChord() {
    float taper = tipChord / rootChord;
    return 2 * rootChord * (1 + taper + taper * taper) / (3 * (1 + taper));
  }

  /** How far the aerodynamic centre is behind the centre of mass: a tail's lever arm. */
  public float arm() {
    return quarterChordAt(reach() * (rootChord + 2 * tipChord) / (3 * (rootChord + tipChord)));
  }

  /** The chord at a distance from the root. */
  public float chordAt(float out) {
    return rootChord + (tipChord - rootChord) * out / reach();
  }

  /** The z of the quarter-chord line at a distance from the root. */
  public float quarterChordAt(float out) {
    return rootZ + out * (float) StrictMath.tan(sweep);
  }

  /** The y of the chord line at a distance from the root. */
  public float heightAt(float out) {
    return rootY + (upright() ? out : out * (float) StrictMath.tan(dihedral));
  }

  Planform rootedAt(float y, float z) {
    return new Planform(span, rootChord, tipChord, y, z, sweep, dihedral);
  }

  Planform movedAft(float distance) {
    return new Planform(span, rootChord, tipChord, rootY, rootZ + distance, sweep, dihedral);
  }
}
