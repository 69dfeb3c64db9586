package fulmar.systems.airdrop.internal;

import fulmar.assets.mission.Spot;
import fulmar.ecs.Prefab;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Visible;

/** Sets out things that only stand there. */
public final class Props {
  private static final Prefab PROP = Visible.showing(Prefab.named("fulmar:drop-prop"), -1);

  private Props() {}

  /** Shows a model at a spot, facing its way, for as long as the mission lasts. */
  public static long stand(Run run, Spot at, int model) {
    long prop = run.spawn(PROP);
    Marks.put(run.world(), prop, model, at, 1);
    return prop;
  }
}
