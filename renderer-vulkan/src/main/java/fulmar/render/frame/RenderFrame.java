package fulmar.render.frame;

import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Everything that changes from one picture to the next. Keep one, and {@link #clear} and refill it
 * for each frame; the renderer has copied what it needs by the time it returns.
 *
 * <p>Only {@link #camera} is in world coordinates. Every other position is relative to it, along
 * the world's axes, so that floats stay precise far from the origin.
 */
public final class RenderFrame {
  /** The most views in one frame: one for each eye. */
  public static final int MAX_VIEWS = 2;

  /** The camera's position in the world, in metres. */
  public final Vector3d camera = new Vector3d(0, 2, 0);

  /** The unit vector that points at the sun. */
  public final Vector3f sunDirection = new Vector3f(0.36f, 0.8f, 0.48f);

  /** The moon and the stars. */
  public final Heavens heavens = new Heavens();

  /** Seconds of simulated time, which move waves and leaves. */
  public double seconds;

  /**
   * Whether what is small or far is drawn with fewer triangles. False draws the land, buildings,
   * models and the trees' shadows in full, to measure what that saves.
   */
  public boolean simplifies = true;

  /** Whether the landscape's flashing lamps shine steadily instead. */
  public boolean steadyLamps;

  /**
   * Where the pilot is, for whom the lamps of a glide path take their colours. A chase camera is so
   * far above the aircraft that it would see one more white.
   */
  public final Vector3f pilot = new Vector3f();

  /** Clouds, fog, rain and wind. */
  public final WeatherParameters weather = new WeatherParameters();

  /** The models to draw. */
  public final MeshInstances meshes = new MeshInstances();

  /** The forest chunks to draw. */
  public final ChunkList forestChunks = new ChunkList();

  /** What has the sharpest shadow. */
  public final ShadowFocus shadowFocus = new ShadowFocus();

  /** The lights that move or switch. */
  public final LightList lights = new LightList();

  /** Smoke, spray and the like. */
  public final ParticleList particles = new ParticleList();

  /** The marks that things have left on the sea. */
  public final WakeList wakes = new WakeList();

  /** What is painted on the land, and where it has burnt. */
  public final StainList stains = new StainList();

  /** Debug lines. */
  public final LineList lines = new LineList();

  /** The HUD and menus. */
  public final UiQuads ui = new UiQuads();

  /** Effects on the finished scene. They leave the UI alone. */
  public final PostParameters post = new PostParameters();

  private final View[] views = {new View(), new View()};

  /** Creates an empty frame that looks north, late in the morning. */
  public RenderFrame() {}

  /** Returns a view by its index, below {@link #MAX_VIEWS}. A flat screen shows view 0. */
  public View view(int index) {
    return views[index];
  }

  /** Empties the lists. The rest keeps its values. */
  public void clear() {
    meshes.clear();
    forestChunks.clear();
    lights.clear();
    particles.clear();
    wakes.clear();
    stains.clear();
    lines.clear();
    ui.clear();
  }
}
