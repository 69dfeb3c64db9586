package fulmar.render.frame;

/** The debug lines of one frame. */
public final class LineList {
  LineList() {}

  /** Removes them all. */
  public void clear() {}
}
