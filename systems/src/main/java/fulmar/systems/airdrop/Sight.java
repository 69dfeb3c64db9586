package fulmar.systems.airdrop;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.airdrop.internal.Aim;
import fulmar.systems.body.Motion;
import fulmar.systems.camera.Cameras;
import fulmar.systems.control.Player;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Visible;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.Settings;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * The system that draws the sight: a ring that lies where a load would land, a line along which
 * that is moving, and a second ring that closes on the first as the moment comes.
 */
final class Sight implements Body {
  private static final int SIDES = 32;
  private static final int DASHES = 14;
  private static final int EDGE = 0x06101A90;
  private static final float STROKE = 5;

  /** The seconds of flight that the line shows, and those of the closing ring and its beeps. */
  private static final double LINE_SECONDS = 20;

  private static final int COUNT_SECONDS = 3;

  /** The ring's radius over the target's, which it must not hide. */
  private static final double SIZE = 0.4;

  /** Metres from the aircraft beyond which a camera is a spectator's. */
  private static final double ABOARD = 160;

  // The camera rises for so many seconds before a target, within so many of its radii of the line.
  private static final double DIP_SECONDS = 9;
  private static final double DIP_RADII = 4;

  // Radians below the horizon: what shows over the aircraft as a rule, and the most that is added.
  private static final double LEVEL_VIEW = 0.08;
  private static final double MOST_DIP = 0.33;

  private final Cameras cameras;
  private final Run run;
  private final Canvas canvas;
  private final Camera camera;
  private final Screens screens;
  private final Settings settings;
  private final Input input;
  private final Sounds sounds;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader velocity;
  private final Vector3d impact = new Vector3d();
  private final Vector3d way = new Vector3d();
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();
  private int counted;

  Sight(Access access) {
    access.with(Player.PLAYER);
    cameras = access.writesResource(Cameras.class);
    run = access.resource(Run.class);
    canvas = access.writesResource(Canvas.class);
    camera = access.resource(Camera.class);
    screens = access.resource(Screens.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
    sounds = access.writesResource(Sounds.class);
    position = access.reads(Visible.POSITION);
    velocity = access.reads(Motion.VELOCITY);
  }

  @Override
  public void run(Rows rows) {
    if (!run.underWay()
        || screens.anyOpen()
        || input.isActive(ReplayActions.WATCHING)
        || position.get(0, impact).distance(camera.position()) > ABOARD) {
      return;
    }
    way.set(velocity.x(0), 0, velocity.z(0));
    List<Step> steps = run.plan().steps();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Aim.Source source
          && source.aim().radius() > 0
          && run.isRunning(steps.get(i))) {
        show(source.aim());
        return;
      }
    }
  }

  private void show(Aim aim) {
    lookDown(aim);
    aim.addTo(impact);
    boolean closing = aim.linedUp() && aim.seconds() > 0 && aim.seconds() < COUNT_SECONDS;
    int count = closing ? (int) Math.ceil(aim.seconds()) : 0;
    if (count != counted && count > 0) {
      sounds.cue(Sound.COUNTDOWN).gain(0.5).play(run.aircraft());
    }
    counted = count;
    boolean good = aim.linedUp() && (aim.seconds() > 0 || aim.onTarget());
    canvas.at(Anchor.CENTRE).colour(EDGE);
    draw(aim, closing, STROKE + 3);
    canvas.colour(good ? Palette.of(settings).good() : Theme.TEXT);
    draw(aim, closing, STROKE);
  }

  /** From behind, the aircraft would hide the target just as it matters. */
  private void lookDown(Aim aim) {
    aim.addTo(from.zero());
    double below = Trig.atan2(-from.y, Vector2d.length(from.x, from.z));
    boolean near = aim.seconds() > -1 && aim.seconds() < DIP_SECONDS && aim.offLine() < DIP_RADII;
    cameras.lookDown(near ? (float) Ramp.clamp(below - LEVEL_VIEW, 0, MOST_DIP) : 0);
  }

  private void draw(Aim aim, boolean closing, float stroke) {
    double radius = SIZE * aim.radius();
    ring(radius, stroke);
    ring(radius / 8, stroke);
    if (closing) {
      ring(radius * (1 + aim.seconds()), stroke - 2);
    }
    double first = radius / Math.max(way.length(), 1);
    for (int i = 0; i < DASHES; i++) {
      // The dashes lengthen, so that perspective leaves them about even.
      double near = (double) i / DASHES;
      double far = (i + 0.6) / DASHES;
      impact.fma(first + LINE_SECONDS * near * near, way, from);
      impact.fma(first + LINE_SECONDS * far * far, way, to);
      line(stroke);
    }
  }

  private void ring(double radius, float stroke) {
    for (int i = 0; i < SIDES; i++) {
      double start = Math.TAU * i / SIDES;
      double end = Math.TAU * (i + 1) / SIDES;
      impact.add(radius * Trig.cos(start), 0, radius * Trig.sin(start), from);
      impact.add(radius * Trig.cos(end), 0, radius * Trig.sin(end), to);
      line(stroke);
    }
  }

  private void line(float stroke) {
    if (project(from) && project(to)) {
      canvas.line((float) from.x, (float) from.y, (float) to.x, (float) to.y, stroke);
    }
  }

  /** Turns a point of the world into one of the canvas, and returns whether it is in view. */
  private boolean project(Vector3d point) {
    camera.orientation().transformInverse(point.sub(camera.position()));
    double scale = canvas.height() / 2 / Math.tan(camera.verticalFov() / 2) / -point.z;
    point.mul(scale, -scale, 1);
    return point.z < 0
        && Math.abs(point.x) < canvas.width() / 2
        && Math.abs(point.y) < canvas.height() / 2;
  }
}
