package fulmar.assets.mesh;

/**
 * A rigid piece of a model.
 *
 * @param mesh in the model's axes, with every channel at zero
 * @param parent the index of an earlier part that carries this one, or {@link #NO_PARENT}
 */
public record Part(String name, Mesh mesh, Material material, int parent, Joint joint) {
  public static final int NO_PARENT = -1;

  /** A part that does not move. */
  public Part(String name, Mesh mesh, Material material) {
    this(name, mesh, material, NO_PARENT, Joint.FIXED);
  }
}
