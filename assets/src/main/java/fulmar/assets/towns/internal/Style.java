package fulmar.assets.towns.internal;

import fulmar.assets.towns.Cladding;

/** A tradition of building. */
public enum Style {
  /** Plaster under low hipped roofs, with verandas. */
  TROPICAL(Cladding.PLASTER, 0.45, 0.75, 0.3, 0.1),
  BRICK(Cladding.BRICK, 0.74, 0.35, 0.25, 0.15),
  /** Stone under steep roofs, many with their gables to the street. */
  STONE(Cladding.STONE, 1.15, 0.12, 0.02, 0.55),
  TIMBER(Cladding.BOARDS, 0.9, 0, 0, 0.6);

  final Cladding walls;

  /** Rise over run. */
  final double pitch;

  // The shares of houses that are hipped, of the centre's roofs that are flat, and of narrow
  // buildings that turn a gable to the street.
  final double hipped;
  final double flat;
  final double gableFronted;

  Style(Cladding walls, double pitch, double hipped, double flat, double gableFronted) {
    this.walls = walls;
    this.pitch = pitch;
    this.hipped = hipped;
    this.flat = flat;
    this.gableFronted = gableFronted;
  }
}
