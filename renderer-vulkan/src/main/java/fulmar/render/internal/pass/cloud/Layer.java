package fulmar.render.internal.pass.cloud;

import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.WeatherParameters;
import java.nio.ByteBuffer;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * Fills the uniform block of {@code layer.glsl}. It finds the camera's place in each pattern in
 * double precision, so clouds are as steady after a day's drift as at the start.
 */
final class Layer {
  static final int BYTES = 192;

  /** Where the pattern starts, in metres. It leaves the first runway and the views in the sun. */
  private static final double START_EAST = 141_600;

  private static final double START_SOUTH = 143_900;

  /** The cover at which cumulus has the size that it was grown to. */
  private static final float FULL_GROWN = 0.42f;

  /** The metres taken off every cumulus as the cover goes to nothing. */
  private static final float MOST_EROSION = 430;

  /** The cover at which a deck begins to form between them. */
  private static final float DECK_BEGINS = 0.45f;

  /** The metres that a layer is at least thick, whatever the weather says. */
  private static final float THINNEST = 200;

  /** Lumps rise through a cloud at this many metres a second, so that it boils. */
  private static final double UPDRAUGHT = 1.3;

  /** High cloud rides a wind that is this much faster than the lower clouds'. */
  private static final double JET = 2;

  // Both are tilted, so that no level plane, such as a deck's top, shows them repeating.
  private final Matrix3d lumps = new Matrix3d().rotationXYZ(0.5, 0.9, 0.3).scale(1 / 1250.0);
  private final Matrix3d florets = new Matrix3d().rotationXYZ(1.1, 0.4, 2.2).scale(1 / 230.0);
  private final Vector3d place = new Vector3d();
  private final Vector3d turned = new Vector3d();

  void write(RenderFrame frame, ByteBuffer out) {
    WeatherParameters weather = frame.weather;
    double east = frame.camera.x - weather.drift.x + START_EAST;
    double south = frame.camera.z - weather.drift.y + START_SOUTH;
    place.set(east, frame.camera.y - UPDRAUGHT * frame.seconds, south);
    putSpace(out, lumps);
    putSpace(out, florets);
    putPlace(out, east, south, Cumulus.TILE);
    putPlace(out, east, south, DeckMap.TILE);
    putPlace(
        out,
        frame.camera.x - JET * weather.drift.x,
        frame.camera.z - JET * weather.drift.y,
        CirrusMap.TILE);

    float cover = Math.clamp(weather.cloudCover, 0, 1);
    float lack = Math.max(0, 1 - cover / FULL_GROWN);
    out.putFloat((float) (weather.cloudBase - frame.camera.y));
    out.putFloat(Math.max(weather.cloudTop - weather.cloudBase, THINNEST));
    out.putFloat(MOST_EROSION * lack * lack - 130 * Math.max(0, cover - FULL_GROWN));
    out.putFloat(Math.max(0, (cover - DECK_BEGINS) / (1 - DECK_BEGINS)));
  }

  private void putSpace(ByteBuffer out, Matrix3d space) {
    for (int column = 0; column < 3; column++) {
      putColumn(out, space.getColumn(column, turned));
    }
    space.transform(place, turned);
    putColumn(out, turned.set(fraction(turned.x), fraction(turned.y), fraction(turned.z)));
  }

  private static void putColumn(ByteBuffer out, Vector3d column) {
    out.putFloat((float) column.x)
        .putFloat((float) column.y)
        .putFloat((float) column.z)
        .putFloat(0);
  }

  private static void putPlace(ByteBuffer out, double east, double south, float tile) {
    out.putFloat((float) fraction(east / tile)).putFloat((float) fraction(south / tile));
    out.putFloat(1 / tile).putFloat(0);
  }

  private static double fraction(double value) {
    return value - Math.floor(value);
  }
}
