package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Livery;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;

/** The materials of one aircraft. */
final class Paints {
  static final Material STEEL = Material.metal(Color.grey(0.6f));
  static final Material CHROME = Material.metal(Color.grey(0.8f)).withRoughness(0.14f);

  static final Material SEAM = Material.matte(Color.grey(0.02f)).withOpacity(0.7f);
  static final Material FAINT_SEAM = SEAM.withOpacity(0.32f);

  /** The vertex colour of the walls of a gap, which little light reaches. */
  static final Color GAP = Color.grey(0.55f);

  final Material base;
  final Material main;
  final Material accent;

  Paints(Livery livery) {
    base = Material.paint(livery.base());
    main = Material.paint(livery.main());
    accent = Material.paint(livery.accent());
  }
}
