package fulmar.game.ui;

/**
 * An outline that the atlas holds as curves. Lengths are in ems, from the outline's origin.
 *
 * @param offset where it starts among the {@link Paths}
 * @param unitsInEm the units in which its points are stored
 */
record Shape(int offset, float left, float top, float width, float height, float unitsInEm) {
  /** What a space looks like. */
  static final Shape NONE = new Shape(0, 0, 0, 0, 0, 1);
}
