package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.game.ui.Ui;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.View;
import fulmar.systems.lod.LodSettings;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** Fills one reused {@link RenderFrame} from a world that has just been presented. */
public final class Extractor {
  /** Metres. A window can be a hand's breadth from the pilot's eye. */
  private static final float NEAR_INDOORS = 0.03f;

  private final RenderFrame frame = new RenderFrame();
  private final Camera camera;
  private final Canvas canvas;
  private final LodSettings detail;
  private final Settings settings;
  private final Ui ui;
  private final Runnable[] parts;

  /** Reads this world from now on, and paints its canvas with {@code ui}. */
  public Extractor(World world, Ui ui) {
    this.camera = world.resource(Camera.class);
    this.canvas = world.resource(Canvas.class);
    this.detail = world.resource(LodSettings.class);
    this.settings = world.resource(Settings.class);
    this.ui = ui;
    this.parts =
        new Runnable[] {
          new SkyExtractor(world, frame)::extract,
          new WeatherExtractor(world, frame)::extract,
          new ModelExtractor(world, frame)::extract,
          new ForestExtractor(world, frame.forestChunks)::extract,
          new ShadowExtractor(world, frame)::extract,
          new LightExtractor(world, frame)::extract,
          new ParticleExtractor(world, frame)::extract,
          new WakeExtractor(world, frame)::extract,
          new StainExtractor(world, frame)::extract,
          new EffectExtractor(world, frame)::extract
        };
  }

  /**
   * Returns the frame, which holds until the next call.
   *
   * @param seconds the simulated time that it shows
   * @param width the picture's, in pixels
   */
  public RenderFrame extract(double seconds, int width, int height) {
    frame.clear();
    frame.camera.set(camera.position());
    frame.view(0).orientation.set(camera.orientation());
    frame.view(0).verticalFov = camera.verticalFov();
    frame.view(0).near = camera.indoors() ? NEAR_INDOORS : View.USUAL_NEAR;
    frame.view(0).sheltered = camera.indoors();
    frame.seconds = seconds;
    frame.simplifies = detail.enabled();
    for (Runnable part : parts) {
      part.run();
    }
    ui.speak(settings.get(GameSettings.LANGUAGE));
    ui.paint(canvas, width, height, frame.ui);
    return frame;
  }
}
