package fulmar.render.frame;

/** The particles of one frame. */
public final class ParticleList {
  ParticleList() {}

  /** Removes them all. */
  public void clear() {}
}
