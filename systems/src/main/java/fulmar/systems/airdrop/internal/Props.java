package fulmar.systems.airdrop.internal;

import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;

/** Sets out things that only stand there, and weighs the aircraft. */
public final class Props {
  private static final Prefab PROP = Visible.showing(Prefab.named("fulmar:drop-prop"), -1);

  private Props() {}

  /** Shows a model at a spot, facing its way, for as long as the mission lasts. */
  public static long stand(Run run, Spot at, int model) {
    long prop = run.spawn(PROP);
    run.world().set(prop, Visible.MODEL, model);
    run.world().set(prop, Pose.POSITION, at.x(), at.y(), at.z());
    double half = -at.heading() / 2;
    run.world().set(prop, Pose.ORIENTATION, new Quaternionf(0, Trig.sin(half), 0, Trig.cos(half)));
    return prop;
  }

  /** Adds kilograms to the aircraft's payload, or takes them away. */
  public static void weigh(Run run, double more) {
    double payload = Math.max(0, run.get(Aircraft.PAYLOAD) + more);
    run.world().set(run.aircraft(), Aircraft.PAYLOAD, (float) payload);
  }
}
