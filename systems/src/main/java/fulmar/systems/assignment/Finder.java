package fulmar.systems.assignment;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.camera.Cameras;
import fulmar.systems.control.Player;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Stagehand;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Visible;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;

/**
 * The system that draws the viewfinder, and flashes and clicks with the shutter. The frame hangs in
 * the world at the subject's distance, so what it encloses is what is judged, from any camera.
 */
final class Finder implements Body {
  private static final double FLASH_SECONDS = 0.35;
  private static final int SHADE = 0x0C1A2890;

  /** The share of each half side that a corner's arm takes, and the same for the cross. */
  private static final double ARM = 0.3;

  private static final double CROSS = 0.09;
  private static final float CHIP_SPACING = 170;

  /** The width at each side of the HUD that the chips keep out of. */
  private static final float SIDE_CARDS = 372;

  private final Run run;
  private final Canvas canvas;
  private final Camera camera;
  private final Cameras cameras;
  private final Settings settings;
  private final Input input;
  private final Sounds sounds;
  private final Vec3dField.Reader shownPosition;
  private final QuatField.Reader shownAttitude;
  private final Framing framing = new Framing();
  private final Vector3d position = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3d seen = new Vector3d();
  private final Vector2f start = new Vector2f();
  private final Vector2f end = new Vector2f();
  private double depth;
  private int clicks;

  Finder(Access access) {
    access.with(Player.PLAYER);
    access.with(Aircraft.AIRCRAFT);
    shownPosition = access.reads(Visible.POSITION);
    shownAttitude = access.reads(Visible.ORIENTATION);
    run = access.resource(Run.class);
    canvas = access.writesResource(Canvas.class);
    camera = access.resource(Camera.class);
    cameras = access.writesResource(Cameras.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
    sounds = access.writesResource(Sounds.class);
  }

  @Override
  public void run(Rows rows) {
    Photograph any = Stagehand.first(run, Photograph.class);
    if (any == null || input.isActive(ReplayActions.WATCHING)) {
      return;
    }
    shutter(any.roll());
    Photograph step = Stagehand.running(run, Photograph.class);
    if (step != null && !settings.get(GameSettings.HUD).equals("off")) {
      cameras.lookDown(Marks.LOOK_DOWN);
      shownPosition.get(0, position);
      shownAttitude.get(0, attitude);
      draw(step);
    }
  }

  private void shutter(Photograph.Roll roll) {
    double age = run.seconds() - roll.exposedAt().get();
    int exposures = roll.exposures().count();
    if (exposures > clicks && age < FLASH_SECONDS) {
      sounds.play(Sound.SHUTTER);
    }
    clicks = exposures;
    // The mission's clock stops at its end, and so would the flash.
    boolean flashes = run.underWay() && !settings.get(GameSettings.NO_FLASHING);
    if (flashes && exposures > 0 && age < FLASH_SECONDS) {
      canvas.at(Anchor.TOP_LEFT).colour(Theme.TEXT, (float) (0.7 * (1 - age / FLASH_SECONDS)));
      canvas.rectangle(0, 0, canvas.width(), canvas.height(), 0);
    }
  }

  private void draw(Photograph step) {
    framing.look(position, attitude, step.subject, step.range);
    depth = position.distance(step.subject.x(), step.subject.y(), step.subject.z());
    Palette palette = Palette.of(settings);
    boolean usable = framing.fault().isEmpty() && !step.hidden();
    frame(SHADE, 3);
    frame(usable ? palette.good() : Theme.TEXT, 0);
    boolean inView = project(0, 1, start) && start.length() < canvas.height() / 3;
    if (inView) {
      String distance =
          framing.distance > 1
              ? "photograph.far"
              : framing.distance < -1 ? "photograph.near" : "photograph.range";
      String framed = step.hidden() ? "photograph.hidden" : "photograph.framed";
      chip(-1, framed, framing.offCentre <= 1 && !step.hidden(), palette);
      chip(0, distance, Math.abs(framing.distance) <= 1, palette);
      chip(1, "photograph.level", framing.bank <= 1, palette);
    }
  }

  private void frame(int colour, float wider) {
    canvas.at(Anchor.CENTRE).colour(colour);
    for (int corner = 0; corner < 4; corner++) {
      double x = corner % 2 == 0 ? -1 : 1;
      double y = corner < 2 ? -1 : 1;
      stroke(x, y, x * (1 - ARM), y, 4 + wider);
      stroke(x, y, x, y * (1 - 1.5 * ARM), 4 + wider);
    }
    stroke(-CROSS, 0, CROSS, 0, 2 + wider);
    stroke(0, -1.5 * CROSS, 0, 1.5 * CROSS, 2 + wider);
  }

  private void chip(int place, String text, boolean met, Palette palette) {
    canvas.at(Anchor.CENTRE).align(Align.CENTRE).bold(true).size(18).box(CHIP_SPACING - 34, 1);
    canvas.plate(met ? palette.good() : Theme.GLASS).colour(met ? Theme.INK : Theme.LABEL);
    float free = Math.max(0, Overlay.side(canvas) - SIDE_CARDS - 1.5f * CHIP_SPACING);
    canvas.text(text, Math.clamp(start.x, -free, free) + place * CHIP_SPACING, start.y - 64);
  }

  private void stroke(double x0, double y0, double x1, double y1, float width) {
    if (project(x0, y0, start) && project(x1, y1, end)) {
      canvas.line(start.x, start.y, end.x, end.y, width);
    }
  }

  /** Finds a point of the picture on the canvas, and returns whether it is ahead of the eye. */
  private boolean project(double right, double up, Vector2f dest) {
    attitude.transform(Framing.ray(right, up, seen)).normalize(depth).add(position);
    camera.orientation().transformInverse(seen.sub(camera.position()));
    double scale = canvas.height() / 2 / Math.tan(camera.verticalFov() / 2) / -seen.z;
    dest.set((float) (seen.x * scale), (float) (-seen.y * scale));
    return -seen.z > seen.length() / 2;
  }
}
