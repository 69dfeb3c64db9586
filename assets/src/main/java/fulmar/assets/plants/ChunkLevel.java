package fulmar.assets.plants;

/**
 * How finely a chunk's trees may be drawn. The LOD system picks a level for each chunk, and the
 * renderer fades each tree out before the level's reach, so a change of level is never seen.
 */
public final class ChunkLevel {
  /** Every tree is a mesh, however far. For measuring what the other levels save. */
  public static final int FULL = 0;

  /** Trees that are large on screen are meshes, and the rest are impostors. */
  public static final int MESH = 1;

  /** Every tree is an impostor. */
  public static final int IMPOSTOR = 2;

  /** Nothing is drawn, and the ground's canopy colour stands in. */
  public static final int OFF = 3;

  private static final float MESH_REACH = 360;
  private static final float IMPOSTOR_REACH = 12_000;

  private ChunkLevel() {}

  /** Returns the metres within which a tree can be a mesh. {@code detail} is 1 at high quality. */
  public static float meshReach(float detail) {
    return MESH_REACH * detail;
  }

  /** Returns the metres within which a tree can be drawn at all. */
  public static float impostorReach(float detail) {
    return IMPOSTOR_REACH * detail;
  }
}
