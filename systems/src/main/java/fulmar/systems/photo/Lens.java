package fulmar.systems.photo;

/** The resource that holds what the panel sets. */
final class Lens {
  // Degrees.
  static final float NARROWEST = 2;
  static final float WIDEST = 110;

  /** Each way. */
  static final float MOST_STOPS = 3;

  float fovDegrees;
  float rollDegrees;
  float stops;
  boolean greyscale;
  boolean grid;
}
