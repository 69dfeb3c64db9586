package fulmar.assets.towns;

/** What a wall or a roof is covered with. */
public enum Cladding {
  PLASTER,
  BRICK,
  STONE,
  /** Upright boards. */
  BOARDS,
  /** Ribbed metal. */
  SHEET,
  CONCRETE,
  /** Smooth and glossy. */
  PAINT,
  TILE,
  SLATE,
  FELT
}
