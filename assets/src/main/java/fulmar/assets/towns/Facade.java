package fulmar.assets.towns;

/** The openings and markings of a block's walls. */
public enum Facade {
  BLANK,
  /** A window in each bay, and one door. */
  HOUSE,
  /** A row of houses, with a door in every other bay. */
  TERRACE,
  /** A house's windows over shop fronts. */
  SHOPS,
  /** Wide windows with balcony fronts. */
  FLATS,
  /** Bands of windows over a glazed lobby. */
  OFFICES,
  /** Glass from floor to floor. */
  CURTAIN,
  /** High windows and loading doors. */
  WORKS,
  /** One wide door. */
  BARN,
  /** Tall, pointed windows. */
  LANCETS,
  /** A dial on each side. */
  CLOCK,
  /** Red and white bands, which warn pilots. */
  BANDS,
  /** A stack of freight containers. */
  CONTAINERS,
  /** The lower half of a vehicle. */
  WHEELS,
  /** Glass all around, as in a vehicle or a lookout. */
  CABIN
}
