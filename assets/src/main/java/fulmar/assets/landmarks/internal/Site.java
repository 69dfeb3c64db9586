package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.content.Id;
import fulmar.assets.internal.Curves;
import fulmar.assets.terrain.Terrain;

/**
 * A landmark as its file places it. Its own axes are a model's: x to the right, and -z the way that
 * its entrance faces.
 *
 * @param heading where its entrance faces, in radians clockwise from north
 * @param summit metres within which it moves to the highest ground; zero if it stays
 * @param toX the east position of the far end of a line; otherwise its own
 * @param count the things in a line, both ends included
 */
record Site(
    Id id,
    Id island,
    Kind kind,
    double x,
    double z,
    double heading,
    boolean road,
    double summit,
    double toX,
    double toZ,
    int count) {

  /** Returns the east position of a point in its own axes. */
  double worldX(double right, double back) {
    return x + right * StrictMath.cos(heading) - back * StrictMath.sin(heading);
  }

  /** Returns the south position of a point in its own axes. */
  double worldZ(double right, double back) {
    return z + right * StrictMath.sin(heading) + back * StrictMath.cos(heading);
  }

  /** Returns the metres between the ends of its line. */
  double length() {
    return Curves.length(toX - x, toZ - z);
  }

  /** Returns the site of one of the things in its line. */
  Site member(int index) {
    double share = (double) index / Math.max(1, count - 1);
    return movedTo(mix(x, toX, share), mix(z, toZ, share));
  }

  /** Returns it on the highest sample of the ground that its {@link #summit} reaches. */
  Site settledOn(Terrain terrain) {
    Site best = this;
    int reach = (int) (summit / Terrain.CELL);
    for (int row = -reach; row <= reach && reach > 0; row++) {
      for (int column = -reach; column <= reach; column++) {
        double east = Terrain.CELL * (Math.rint(x / Terrain.CELL) + column);
        double south = Terrain.CELL * (Math.rint(z / Terrain.CELL) + row);
        if (Curves.length(east - x, south - z) <= summit
            && terrain.height(east, south) > terrain.height(best.x, best.z)) {
          best = movedTo(east, south);
        }
      }
    }
    return best;
  }

  private Site movedTo(double east, double south) {
    return new Site(id, island, kind, east, south, heading, false, 0, east, south, 1);
  }
}
