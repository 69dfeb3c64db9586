package fulmar.assets.airports.internal;

import fulmar.assets.mesh.Model;

/** The kinds of building that a recipe can place. */
enum Structure {
  HANGAR(30),
  TERMINAL(48),
  TOWER(12),
  WINDSOCK(8),
  LIGHTHOUSE(34);

  /** Metres around it in which nothing grows. */
  final double yard;

  Structure(double yard) {
    this.yard = yard;
  }

  Model model() {
    return switch (this) {
      case HANGAR -> Sheds.hangar();
      case TERMINAL -> Sheds.terminal();
      case TOWER -> Towers.control();
      case WINDSOCK -> Towers.windsock();
      case LIGHTHOUSE -> Towers.lighthouse();
    };
  }
}
