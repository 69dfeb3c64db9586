package fulmar.systems.feathers;

import fulmar.assets.collectibles.Collectible.Way;
import fulmar.assets.mesh.Color;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.systems.control.Player;
import fulmar.systems.feathers.internal.Hoard;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The system that turns each feather that is left, and has it glint towards the camera. */
final class Shine implements Body {
  private static final Component PIECE = Component.named("fulmar:feather").presentation();
  private static final IntField FEATHER = PIECE.intField("feather", 0);
  private static final IntField IS_GLINT = PIECE.intField("is_glint", 0);
  private static final Prefab PREFAB =
      Prefab.named("fulmar:feather").presentation().with(Visible.LOOK, Visible.SHOWN, PIECE);

  // Metres from which one is seen. In a mission it keeps quiet, lest it be taken for the goal.
  private static final double RANGE = 2200;
  private static final double MISSION_RANGE = 400;

  /** The share of that in which it fades in. */
  private static final double FADE = 0.25;

  /** From so many of its own lengths away it is drawn larger, by up to so much. */
  private static final double NEAR = 22;

  private static final double LARGEST = 2.2;

  /** The radians that a glint's rays reach. */
  private static final double GLINT = 0.024;

  /** Radians a second of its turning, of its bobbing and of its twinkling. */
  private static final double SPIN = 1.7;

  private static final double BOB = 1.3;
  private static final double TWINKLE = 2.6;

  /** Seconds in which one that is picked up flies off. */
  private static final float LEAVING = 0.6f;

  private static final Color GOLD = new Color(1, 0.62f, 0.14f);

  private final Hoard hoard;
  private final int featherModel;
  private final int glintModel;
  private final Camera camera;
  private final Lights lights;
  private final Settings settings;
  private final Run mission;
  private final Query player;
  private final IntField.Reader index;
  private final IntField.Reader isGlint;
  private final IntField.Writer model;
  private final FloatField.Writer scale;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final FloatArrayField.Writer channels;
  private final Vector3d at = new Vector3d();
  private final Quaternionf facing = new Quaternionf();

  Shine(Access access, int featherModel, int glintModel) {
    this.featherModel = featherModel;
    this.glintModel = glintModel;
    access.presentationOnly();
    hoard = access.resource(Hoard.class);
    camera = access.resource(Camera.class);
    lights = access.writesResource(Lights.class);
    settings = access.resource(Settings.class);
    mission = access.resource(Run.class);
    index = access.reads(FEATHER);
    isGlint = access.reads(IS_GLINT);
    model = access.writes(Visible.MODEL);
    scale = access.writes(Visible.SCALE);
    position = access.writes(Visible.POSITION);
    orientation = access.writes(Visible.ORIENTATION);
    channels = access.writes(Visible.CHANNELS);
    player = access.query();
    player.with(Player.PLAYER);
  }

  static void setOut(World world, Hoard hoard) {
    for (int i = 0; i < 2 * hoard.feathers().size(); i++) {
      long piece = world.spawn(PREFAB);
      world.set(piece, FEATHER, i / 2);
      world.set(piece, IS_GLINT, i % 2);
    }
  }

  @Override
  public void run(Rows rows) {
    boolean playing = player.count() > 0;
    double range = mission.underWay() ? MISSION_RANGE : RANGE;
    for (int i = 0; i < rows.count(); i++) {
      int which = index.get(i);
      Hoard.Feather feather = hoard.feathers().get(which);
      double gone = which == hoard.latest() ? hoard.sinceLatest() / LEAVING : 1;
      gone = hoard.isFound(which) ? gone : 0;
      double distance = at.set(feather.x(), feather.y(), feather.z()).distance(camera.position());
      boolean hushed = mission.underWay() && isGlint.get(i) != 0;
      if (!playing || hushed || gone >= 1 || distance > range) {
        model.set(i, -1);
        continue;
      }
      double seconds = rows.shownSeconds() + which;
      double fade = Ramp.between(distance, range, (1 - FADE) * range) * (1 - gone);
      double size = feather.size() * Math.clamp(distance / (NEAR * feather.size()), 1, LARGEST);
      double rise = feather.file().by() == Way.AIR ? 0 : (size - feather.size()) / 2;
      at.y += rise + size * (0.04 * Math.sin(BOB * seconds) + 1.5 * gone * gone);
      position.set(i, at);
      if (isGlint.get(i) != 0) {
        glint(i, feather, seconds, distance, fade);
      } else {
        model.set(i, featherModel);
        scale.set(i, (float) (size * fade));
        orientation.set(i, facing.rotationY((float) Trig.wrap(SPIN * seconds + 12 * gone)));
      }
    }
  }

  private void glint(int i, Hoard.Feather feather, double seconds, double distance, double fade) {
    double wave = settings.get(GameSettings.NO_FLASHING) ? 0.5 : Math.sin(TWINKLE * seconds);
    double twinkle = 0.55 + 0.45 * wave * wave * wave * wave;
    Vector3dc eye = camera.position();
    // Close by, the feather speaks for itself.
    double far = Ramp.between(distance, 4 * feather.size(), 2 * NEAR * feather.size());
    model.set(i, glintModel);
    scale.set(i, (float) (GLINT * distance * fade));
    orientation.set(i, facing.rotationY((float) Trig.atan2(eye.x() - at.x, eye.z() - at.z)));
    channels.set(i, FeatherModels.TILT, (float) Trig.asin((eye.y() - at.y) / (distance + 1)));
    channels.set(i, FeatherModels.DIM, (float) (1 - twinkle * far));
    channels.set(i, FeatherModels.SHAFT, feather.file().by() == Way.AIR ? 0 : (float) far);
    lights.glow(at, GOLD, (float) (3 * twinkle * fade * far), 0.1f * feather.size());
    if (far < 1 && feather.file().by() != Way.AIR) {
      lights.point(at, GOLD, (float) (0.5 * fade * (1 - far)), 6 * feather.size());
    }
  }
}
