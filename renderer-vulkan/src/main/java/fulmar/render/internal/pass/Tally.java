package fulmar.render.internal.pass;

/** Counts what only the GPU knows that it drew. */
public interface Tally {
  /** Adds triangles that were drawn indirectly. */
  void addTriangles(long count);

  /** Adds trees that survived culling for the scene, and the triangles of trees in all views. */
  void addTrees(long count, long triangles);
}
