package fulmar.render.frame;

/** The lights of one frame. */
public final class LightList {
  LightList() {}

  /** Removes them all. */
  public void clear() {}
}
