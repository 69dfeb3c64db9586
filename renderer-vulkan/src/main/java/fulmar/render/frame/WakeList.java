package fulmar.render.frame;

/** The wakes of one frame. */
public final class WakeList {
  WakeList() {}

  /** Removes them all. */
  public void clear() {}
}
