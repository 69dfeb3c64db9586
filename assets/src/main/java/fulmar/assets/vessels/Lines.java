package fulmar.assets.vessels;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The shape of a hull.
 *
 * @param freeboard metres from the water to the top of the side, amidships
 * @param sheer the share by which that is higher at the bow
 * @param entry the share of the length over which the bow narrows
 * @param transom the stern's width, as a share of the beam
 */
record Lines(VesselKind kind, float freeboard, float sheer, float entry, float transom) {
  private static final int STATIONS = 28;

  /** The stem leans forward by this many metres for each that it rises. */
  private static final float RAKE = 0.62f;

  private static final float NUDGE = 0.004f;

  /**
   * Returns a point of the starboard side.
   *
   * @param aft from 0 at the stem to 1 at the stern
   * @param up from -1 at the keel, through 0 at the waterline, to 1 at the top
   */
  Vector3f at(float aft, float up) {
    float fore = Math.max(0, 1 - aft / entry);
    float stern = Math.max(0, (aft - 0.62f) / 0.38f);
    float high = Math.max(up, 0);
    float low = Math.min(up, 0);
    // The bow is full at the deck and fine at the water, which flares it.
    float full = (1 - fore * fore) * (1 - 0.42f * fore * (1 - high * high));
    float width = full * (1 - stern * stern * (1 - transom)) * (0.93f + 0.07f * high);
    float x = kind.beam() / 2 * width * (1 - low * low * low * low);
    float y = high * freeboard * (1 + sheer * fore * fore) + low * kind.draught() * 0.8f;
    float rake = RAKE * (1 - up) * freeboard * fore * fore;
    return new Vector3f(x, y, (aft - 0.5f) * kind.length() + rake);
  }

  /** Returns the top of the starboard side at some z. */
  Vector3f edge(float z) {
    return at(z / kind.length() + 0.5f, 1);
  }

  /** Adds the plating between two heights, on both sides and across the stern. */
  void strake(MeshBuilder mesh, float from, float to) {
    int rows = (int) Math.ceil(4 * (to - from));
    for (int side = -1; side <= 1; side += 2) {
      mesh.transform(new Matrix4f().scale(side, 1, 1));
      int first = mesh.vertexCount();
      for (int row = 0; row <= rows; row++) {
        float up = from + (to - from) * row / rows;
        for (int station = 0; station <= STATIONS; station++) {
          float aft = aft(station);
          Vector3f astern = at(aft + NUDGE, up).sub(at(aft - NUDGE, up));
          Vector3f normal = at(aft, up + NUDGE).sub(at(aft, up - NUDGE)).cross(astern);
          mesh.vertex(at(aft, up), normal, 0, 0);
          if (row > 0 && station > 0) {
            int corner = first + row * (STATIONS + 1) + station;
            mesh.quad(corner, corner - STATIONS - 1, corner - STATIONS - 2, corner - 1);
          }
        }
        if (row == rows) {
          stern(mesh, from, to, rows);
        }
      }
    }
  }

  private void stern(MeshBuilder mesh, float from, float to, int rows) {
    for (int row = 0; row < rows; row++) {
      Vector3f low = at(1, from + (to - from) * row / rows);
      Vector3f high = at(1, from + (to - from) * (row + 1) / rows);
      mesh.face(new Vector3f(0, low.y, low.z), low, high, new Vector3f(0, high.y, high.z));
    }
  }

  /** Adds a deck at some height, and the inner face of the bulwark above it. */
  void deck(MeshBuilder mesh, float up, Color deck, Color bulwark) {
    for (int side = -1; side <= 1; side += 2) {
      mesh.transform(new Matrix4f().scale(side, 1, 1));
      for (int station = 0; station < STATIONS; station++) {
        Vector3f fore = at(aft(station), up);
        Vector3f back = at(aft(station + 1), up);
        mesh.color(deck).face(middle(fore), middle(back), back, fore);
        mesh.color(bulwark).face(fore, back, at(aft(station + 1), 1), at(aft(station), 1));
      }
      mesh.face(at(1, up), middle(at(1, up)), middle(at(1, 1)), at(1, 1));
    }
  }

  private static Vector3f middle(Vector3f point) {
    return new Vector3f(0, point.y, point.z);
  }

  /** Stations are closer at the bow, where the shape changes most. */
  private static float aft(int station) {
    float share = (float) station / STATIONS;
    return share * (0.45f + 0.55f * share);
  }
}
