package fulmar.systems.sea;

import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Rows;
import fulmar.systems.weather.Weather;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * The resource that gives the sea's surface: the landscape's waves, as high as the weather and the
 * shelter of the land let them be. The picture shows the same surface. No query allocates.
 *
 * <p>It reads the {@link Weather}, which changes in the CONTROL phase. A system of that phase must
 * ask for both resources.
 */
public final class Sea {
  /** Metres to each side at which a normal is measured: an eighth of the shortest wave. */
  private static final double NORMAL_STEP = 0.25;

  private final Terrain terrain;
  private final Waves waves;
  private final Weather weather;
  private final double highestInCalm;

  private Sea(App app) {
    Landscape landscape = app.resource(Landscape.class);
    terrain = landscape.terrain();
    waves = landscape.waves();
    weather = Weather.of(app);
    highestInCalm = IntStream.range(0, Waves.COUNT).mapToDouble(waves::amplitude).sum();
  }

  /** The application's sea. It needs the {@link Landscape}, which the flight plugin provides. */
  public static Sea of(App app) {
    return app.resource(Sea.class, () -> new Sea(app));
  }

  /** Tells whether there is sea at a place, and not land. */
  public boolean covers(double x, double z) {
    return terrain.height(x, z) < 0;
  }

  /**
   * Returns the metres by which the surface stands above sea level.
   *
   * @param seconds the simulated time: in a tick, {@code rows.tick() * (double) rows.dt()}; in a
   *     frame, {@link Rows#shownSeconds}
   */
  public double height(double x, double z, double seconds) {
    double swell = terrain.layer(Layer.SWELL, x, z) * weather.get(Element.WAVES);
    return waves.height(x, z, seconds, swell);
  }

  /** Stores the surface's upward unit normal in {@code dest}, and returns it. */
  public Vector3d normal(double x, double z, double seconds, Vector3d dest) {
    double east = height(x + NORMAL_STEP, z, seconds) - height(x - NORMAL_STEP, z, seconds);
    double south = height(x, z + NORMAL_STEP, seconds) - height(x, z - NORMAL_STEP, seconds);
    return dest.set(-east, 2 * NORMAL_STEP, -south).normalize();
  }

  /** Stores what a hull of some length feels in {@code dest}, as {@link Waves#plane} has it. */
  public Vector4d plane(double x, double z, double seconds, double length, Vector4d dest) {
    double swell = terrain.layer(Layer.SWELL, x, z) * weather.get(Element.WAVES);
    return waves.plane(x, z, seconds, swell, length, dest);
  }

  /** Returns a height that no wave exceeds at a place, with the shelter that it has. */
  public double highest(double x, double z) {
    return highest() * terrain.layer(Layer.SWELL, x, z);
  }

  /** Returns a height that no wave exceeds in this weather. It costs far less than a height. */
  public double highest() {
    return highestInCalm * weather.get(Element.WAVES);
  }
}
