package fulmar.systems.banner;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.DoubleField;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.Prefab;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;

/** The system by which a knot of people that has read a banner jumps, waves and throws confetti. */
final class Cheers implements Body {
  private static final Component KNOT = Component.named("fulmar:knot");

  /** The simulated time at which it read the banner, or negative. */
  static final DoubleField SINCE = KNOT.doubleField("since", -1);

  static final Prefab PREFAB = Visible.showing(Prefab.named("fulmar:knot"), -1).with(KNOT);

  private static final double JUMPING_SECONDS = 14;
  private static final double CONFETTI_SECONDS = 0.5;
  private static final double JUMPS_A_SECOND = 2.2;

  private final DoubleField.Reader since;
  private final Vec3dField.Reader position;
  private final FloatArrayField.Writer channels;
  private final Particles particles;
  private final int confetti;

  Cheers(Access access) {
    access.with(KNOT);
    since = access.reads(SINCE);
    position = access.reads(Pose.POSITION);
    channels = access.writes(Visible.CHANNELS);
    particles = access.writesResource(Particles.class);
    confetti = particles.kind("streamers");
  }

  @Override
  public void run(Rows rows) {
    for (int row = 0; row < rows.count(); row++) {
      boolean read = since.get(row) >= 0;
      double age = Math.max(0, rows.shownSeconds() - since.get(row));
      double glee = read ? Ramp.between(age, JUMPING_SECONDS, JUMPING_SECONDS / 2) : 0;
      for (int party = 0; party < Onlookers.PARTIES; party++) {
        double jump = Math.abs(Math.sin(Math.PI * JUMPS_A_SECOND * age * (1 + 0.13 * party)));
        channels.set(row, party, (float) (glee * jump));
      }
      channels.set(row, Onlookers.CALM, read ? 0 : 1);
      if (read && age < CONFETTI_SECONDS) {
        particles
            .at(position.x(row), position.y(row) + 2, position.z(row))
            .emit(confetti, rows.entity(row), 0);
      }
    }
  }
}
