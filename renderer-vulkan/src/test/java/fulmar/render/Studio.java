package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.sky.SkyPass;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.imageio.ImageIO;

/**
 * Renders frames for tests, offscreen and validated: closing it fails on any validation message.
 *
 * <pre>{@code
 * try (var studio = Studio.open(Quality.LOW, 4, scenery, 320, 180)) {
 *   studio.camera(0, 300, 0, 90, -10).sun(135, 40);
 *   Studio.save(studio.capture(), Path.of("coast.png"));
 * }
 * }</pre>
 */
public final class Studio implements AutoCloseable {
  public final RenderFrame frame = new RenderFrame();
  public final Renderer renderer;

  private Studio(Renderer renderer) {
    this.renderer = renderer;
  }

  /** Opens a studio with the game's passes. */
  public static Studio open(Quality quality, int msaa, Scenery scenery, int width, int height) {
    return new Studio(Renderer.offscreen(options(quality).withMsaa(msaa), scenery, width, height));
  }

  /** Opens a studio with the sky and one more pass. */
  public static Studio open(
      Quality quality,
      int msaa,
      Scenery scenery,
      int width,
      int height,
      Function<PassSetup, Pass> pass) {
    return with(
        options(quality).withMsaa(msaa),
        scenery,
        width,
        height,
        setup -> List.of(new SkyPass(setup), pass.apply(setup)));
  }

  /** Opens a studio with just these passes. */
  public static Studio with(
      RenderOptions options,
      Scenery scenery,
      int width,
      int height,
      Function<PassSetup, List<Pass>> passes) {
    return new Studio(new Renderer(options, scenery, null, width, height, passes));
  }

  /** Returns options that validate, and share one shader cache between all tests. */
  public static RenderOptions options(Quality quality) {
    RenderOptions options = RenderOptions.of(quality).withValidation(true);
    String cache = System.getenv("FULMAR_CACHE");
    return cache == null ? options : options.withCacheFolder(Path.of(cache));
  }

  /** Places the camera in the world. Angles are in degrees. */
  public Studio camera(double x, double y, double z, double heading, double pitch) {
    frame.camera.set(x, y, z);
    frame.view(0).look((float) Math.toRadians(heading), (float) Math.toRadians(pitch));
    return this;
  }

  /** Places the sun, by its bearing and elevation in degrees. */
  public Studio sun(double bearing, double elevation) {
    frame
        .sunDirection
        .set(0, 0, -1)
        .rotateX((float) Math.toRadians(elevation))
        .rotateY((float) -Math.toRadians(bearing));
    return this;
  }

  public Image capture() {
    return renderer.capture(frame);
  }

  /** Writes a picture as a PNG. */
  public static void save(Image image, Path file) throws IOException {
    var png = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        png.setRGB(x, y, image.get(x, y, 0) << 16 | image.get(x, y, 1) << 8 | image.get(x, y, 2));
      }
    }
    ImageIO.write(png, "png", file.toFile());
  }

  @Override
  public void close() {
    RenderStats stats = renderer.stats();
    renderer.close();
    assertEquals(0, stats.validationMessages(), "validation messages, printed on standard error");
  }
}
