package fulmar.assets.mesh;

import java.util.List;

/**
 * A rigid piece of a model.
 *
 * @param mesh in the model's axes, with every channel at zero
 * @param parent the index of an earlier part that carries this one, or {@link #NO_PARENT}
 * @param decals painted over the material, the first lowest
 */
public record Part(
    String name,
    Mesh mesh,
    Material material,
    int parent,
    Joint joint,
    Dial dial,
    List<Decal> decals) {
  public static final int NO_PARENT = -1;

  public Part {
    decals = List.copyOf(decals);
  }

  /** A part that moves. */
  public Part(String name, Mesh mesh, Material material, int parent, Joint joint) {
    this(name, mesh, material, parent, joint, Dial.NONE, List.of());
  }

  /** A part that does not move. */
  public Part(String name, Mesh mesh, Material material) {
    this(name, mesh, material, NO_PARENT, Joint.FIXED);
  }

  /** This part with another mesh. */
  public Part withMesh(Mesh newMesh) {
    return new Part(name, newMesh, material, parent, joint, dial, decals);
  }

  /** This part, with its look driven by a channel. */
  public Part withDial(Dial newDial) {
    return new Part(name, mesh, material, parent, joint, newDial, decals);
  }

  /** This part with these decals. */
  public Part withDecals(List<Decal> newDecals) {
    return new Part(name, mesh, material, parent, joint, dial, newDecals);
  }

  /** Whether what is behind the part can ever show through it. */
  public boolean translucent() {
    return material.opacity() < 1 || dial instanceof Dial.Opacity;
  }
}
