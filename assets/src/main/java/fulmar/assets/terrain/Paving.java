package fulmar.assets.terrain;

import fulmar.assets.internal.Curves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the pavement under a point, exactly and without trigonometry. */
final class Paving {
  private final List<Pavement> pavements;
  private final double[] directionX;
  private final double[] directionZ;

  Paving(List<Pavement> pavements) {
    this.pavements = List.copyOf(pavements);
    directionX = pavements.stream().mapToDouble(p -> StrictMath.sin(p.heading())).toArray();
    directionZ = pavements.stream().mapToDouble(p -> -StrictMath.cos(p.heading())).toArray();
  }

  List<Pavement> pavements() {
    return pavements;
  }

  @Nullable Surface surface(double x, double z) {
    for (int i = 0; i < directionX.length; i++) {
      if (distance(i, x, z) <= 0) {
        return pavements.get(i).surface();
      }
    }
    return null;
  }

  /** Returns the metres to the nearest pavement: zero on one. */
  double distance(double x, double z) {
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < directionX.length; i++) {
      nearest = Math.min(nearest, distance(i, x, z));
    }
    return nearest;
  }

  private double distance(int index, double x, double z) {
    Pavement pavement = pavements.get(index);
    double east = x - pavement.x();
    double south = z - pavement.z();
    double along = east * directionX[index] + south * directionZ[index];
    double across = south * directionX[index] - east * directionZ[index];
    double ahead = Math.max(Math.max(-along, along - pavement.length()), 0);
    return Curves.length(ahead, Math.max(Math.abs(across) - pavement.width() / 2, 0));
  }
}
