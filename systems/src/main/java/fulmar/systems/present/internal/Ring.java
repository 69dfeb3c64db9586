package fulmar.systems.present.internal;

import fulmar.assets.mesh.Color;

/** A band that is painted on the land. */
public final class Ring {
  public double x;
  public double z;
  public float inner;
  public float outer;
  public Color colour = Color.WHITE;
}
