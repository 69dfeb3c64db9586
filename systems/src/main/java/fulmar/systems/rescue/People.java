package fulmar.systems.rescue;

import fulmar.assets.mesh.Color;
import fulmar.assets.pilot.Figure;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The system that moves the limbs of those who wait, wave and carry, and lights their lanterns. */
final class People implements Body {
  static final Component PERSON = Component.named("fulmar:rescue-person");

  /** Metres a second at which the legs move. */
  static final FloatField PACE = PERSON.floatField("pace", 0);

  /** What the arms do: one of the constants below. */
  static final IntField ARMS = PERSON.intField("arms", 0);

  static final int FREE = 0;
  static final int WAVING = 1;
  static final int CARRYING = 2;
  static final int LANTERN = 3;

  private static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:rescue-person"), -1).with(PERSON, Pose.MOVING);
  private static final Color FLAME = new Color(1, 0.75f, 0.42f);

  // Radians a second of the legs' cycle, and of a wave.
  private static final double STRIDE_RATE = 9;
  private static final double WAVE_RATE = 6;

  private final Lights lights;
  private final FloatField.Reader pace;
  private final IntField.Reader arms;
  private final IntField.Reader model;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final FloatArrayField.Writer channels;
  private final Vector3d hand = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();

  People(Access access) {
    lights = access.writesResource(Lights.class);
    pace = access.reads(PACE);
    arms = access.reads(ARMS);
    model = access.reads(Visible.MODEL);
    position = access.reads(Visible.POSITION);
    orientation = access.reads(Visible.ORIENTATION);
    channels = access.writes(Visible.CHANNELS);
  }

  static long spawn(Run run, int model, int arms) {
    long person = run.spawn(PREFAB);
    run.world().set(person, Visible.MODEL, model);
    run.world().set(person, ARMS, arms);
    return person;
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      double swing = 0.55 * Ramp.between(pace.get(i), 0, 2);
      for (int side = 0; side < 2; side++) {
        double phase = STRIDE_RATE * rows.shownSeconds() + Math.PI * side + i;
        double wave = Trig.sin(WAVE_RATE * rows.shownSeconds() + Math.PI * side);
        double shoulder =
            switch (arms.get(i)) {
              case WAVING -> 2.55 + 0.4 * wave;
              case CARRYING -> 0.1;
              case LANTERN -> side == 1 ? 1.2 : -swing * Trig.sin(phase);
              default -> -swing * Trig.sin(phase);
            };
        channels.set(i, Figure.HIP + side, (float) (swing * (Trig.sin(phase) + 0.2)));
        channels.set(i, Figure.KNEE + side, (float) (-1.9 * swing * Math.max(0, Trig.cos(phase))));
        channels.set(i, Figure.SHOULDER + side, (float) shoulder);
        channels.set(i, Figure.ELBOW + side, 0.3f);
      }
      if (arms.get(i) == LANTERN && model.get(i) >= 0) {
        orientation.get(i, attitude).transform(hand.set(0.25, 1.15, -0.65));
        hand.add(position.x(i), position.y(i), position.z(i));
        lights.glow(hand, FLAME, 0.6f, 0.1f);
        lights.point(hand.add(0, 1.2, 0), FLAME, 1.3f, 22);
      }
    }
  }
}
