package fulmar.assets.plants;

/** A place where people have planted something. The scatter picks a species that suits it. */
public record Planting(Kind kind, double x, double z) {
  /** What a planting is for. */
  public enum Kind {
    /** One bush of a hedge. */
    HEDGE,
    /** A tree that stands in a hedge or a pasture. */
    FIELD_TREE,
    /** One of a row along a street. */
    STREET_TREE,
    /** A small tree in a garden, a park or an orchard. */
    GARDEN_TREE
  }
}
