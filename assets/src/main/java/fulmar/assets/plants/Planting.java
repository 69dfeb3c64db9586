package fulmar.assets.plants;

/**
 * A place where people have planted something. The scatter picks a species that suits it, and one
 * for a whole hedge, street or orchard, if its plantings follow each other in their list.
 */
public record Planting(Kind kind, double x, double z) {
  /** What a planting is for. */
  public enum Kind {
    /** One piece of a hedge. It turns towards its neighbours in the list, 2 to 5 m away. */
    HEDGE,
    /** A tree that stands in a hedge or a pasture. */
    FIELD_TREE,
    /** One of a row along a street. */
    STREET_TREE,
    /** A small tree in a garden or a park. */
    GARDEN_TREE,
    /** One of the rows of an orchard. */
    ORCHARD_TREE
  }
}
