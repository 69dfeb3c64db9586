package fulmar.game.cli;

import fulmar.assets.world.Viewpoint;
import fulmar.systems.present.Camera;
import java.util.Arrays;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * A camera, typed as {@code X,Y,Z,HEADING,PITCH} in metres and degrees. Angles here are radians.
 */
record CameraPlace(double x, double y, double z, double heading, double pitch) {
  /** Beyond this many metres the sky's model has nothing to say. */
  private static final double FARTHEST = 1e7;

  static CameraPlace of(Viewpoint view) {
    return new CameraPlace(view.x(), view.y(), view.z(), view.heading(), view.pitch());
  }

  void apply(Camera camera) {
    camera.place(x, y, z, (float) heading, (float) pitch);
  }

  static final class Converter implements ITypeConverter<CameraPlace> {
    @Override
    public CameraPlace convert(String text) {
      String[] parts = text.split(",", -1);
      if (parts.length != 5
          || !Stream.of(parts)
              .allMatch(
                  part -> part.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"))) {
        throw new TypeConversionException(
            "'"
                + text
                + "' is not a camera. Give five numbers, X,Y,Z,HEADING,PITCH in metres and degrees, as in 0,300,12000,350,-10.");
      }
      double[] numbers = Stream.of(parts).mapToDouble(Double::parseDouble).toArray();
      if (Arrays.stream(numbers).anyMatch(number -> Math.abs(number) > FARTHEST)
          || Math.abs(numbers[4]) > 90) {
        throw new TypeConversionException(
            "'" + text + "' is out of range. Keep within 10,000 km, and the pitch from -90 to 90.");
      }
      return new CameraPlace(
          numbers[0],
          numbers[1],
          numbers[2],
          Math.toRadians(numbers[3]),
          Math.toRadians(numbers[4]));
    }
  }
}
