package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.game.ui.Ui;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.daytime.Sun;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;

/** Fills one reused {@link RenderFrame} from a world that has just been presented. */
public final class Extractor {
  private final RenderFrame frame = new RenderFrame();
  private final Camera camera;
  private final Sun sun;
  private final Canvas canvas;
  private final Ui ui;
  private final ModelExtractor models;
  private final ForestExtractor forest;

  /** Reads this world from now on, and paints its canvas with {@code ui}. */
  public Extractor(World world, Ui ui) {
    this.camera = world.resource(Camera.class);
    this.sun = world.resource(Sun.class);
    this.canvas = world.resource(Canvas.class);
    this.ui = ui;
    this.models = new ModelExtractor(world, frame);
    this.forest = new ForestExtractor(world, frame.forestChunks);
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
    frame.sunDirection.set(sun.direction());
    frame.seconds = seconds;
    models.extract();
    forest.extract();
    ui.paint(canvas, width, height, frame.ui);
    return frame;
  }
}
