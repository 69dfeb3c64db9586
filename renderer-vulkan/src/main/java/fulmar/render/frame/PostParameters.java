package fulmar.render.frame;

/** Effects on the finished scene. */
public final class PostParameters {
  /** From 0, full colour, to 1, none. */
  public float greyscale;

  /** Stops of exposure added to what the sun's height calls for. */
  public float exposureStops;

  /** From 0, the scene as it is, to 1, black. */
  public float fade;

  /** A factor on the glow round bright things, from 0 to 3. */
  public float bloom = 1;

  PostParameters() {}
}
