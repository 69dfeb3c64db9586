package fulmar.assets.aircraft;

/** The shape of what covers an engine. */
public enum Cowling {
  /** There is no engine here. */
  NONE,
  /** Broad cheeks over opposed cylinders. */
  FLAT,
  /** A drum, open in front. */
  RADIAL,
  /** Slim, and in one line with a large spinner. */
  INLINE,
  /** A turboprop's: slim, with a small spinner. */
  TURBINE,
  /** A jet's duct. */
  DUCT
}
