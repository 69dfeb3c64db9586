package fulmar.systems.circuit;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Lamp;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Place;
import fulmar.ecs.Component;
import fulmar.ecs.Prefab;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** The step that reads a runway's PAPI as the pilot sees it, and marks the final by it. */
final class GlidePath implements Step {
  /** On an entity that exists while the step runs. */
  static final Component WATCHED = Component.named("fulmar:glide-path-watched");

  private static final Prefab WATCHER = Prefab.named("fulmar:glide-path-watcher").with(WATCHED);

  /** By the number of white lights: what that part of the final earns, and what to do. */
  private static final double[] MARKS = {0, 0.5, 1, 0.5, 0};

  private static final List<String> ADVICE =
      List.of("papi.very-low", "papi.low", "papi.on-path", "papi.high", "papi.very-high");

  /** Metres short of the lights from which the eyes belong on the runway. */
  private static final double NEAREST = 400;

  private static final double USUAL_START = 1200;

  /** The metres to the side, for each to go, within which it is on the final. */
  private static final double SPREAD = 0.15;

  private final Runway runway;
  private final double east;
  private final double south;
  private final List<Lamp> lamps;
  private final double farthest;

  /** The least metres that have been left to go, so that no stretch counts twice. */
  private final Variable reached;

  private final Measure score;
  private final Variable lastWhites;
  private final Signal low;
  private final Signal high;

  GlidePath(Table table, Script script) {
    Airport airport = script.airport(table, "airport");
    Runway end = Place.end(airport, Place.runway(table, airport));
    runway = end;
    east = end.directionX();
    south = end.directionZ();
    lamps =
        Lamp.at(airport, script.landscape().terrain()).stream()
            .filter(lamp -> lamp.kind() == Lamp.Kind.PAPI)
            .filter(lamp -> Math.abs(Trig.wrap(lamp.heading() - end.heading())) < 0.01)
            .sorted(Comparator.comparingDouble(lamp -> Math.abs(end.across(lamp.x(), lamp.z()))))
            .limit(MARKS.length - 1)
            .toList();
    if (lamps.isEmpty()) {
      throw table.problem("airport", "this runway has no PAPI: only sealed ones on land do");
    }
    farthest = table.quantity("from", Dimension.LENGTH, 1.5 * NEAREST, 7000, USUAL_START);
    reached = script.variable();
    lastWhites = script.variable();
    score = script.measure("glide-path", Measure.Unit.SHARE);
    low = script.signal("low");
    high = script.signal("high");
  }

  @Override
  public void start(Run run) {
    run.spawnForStep(WATCHER);
    reached.set(Math.clamp(toGo(run.position()), NEAREST, farthest));
    lastWhites.set(-1);
    score.set(0);
  }

  @Override
  public boolean tick(Run run) {
    Vector3dc at = run.position();
    double toGo = toGo(at);
    double aside = along(at.z() - runway.z(), runway.x() - at.x());
    if (along(run.velocity().x(), run.velocity().z()) < 0 && !run.onGround()) {
      // It is going round, and the next final is marked afresh.
      reached.set(farthest);
      score.set(0);
    } else if (toGo > NEAREST && Math.abs(aside) < SPREAD * toGo && !run.onGround()) {
      mark(run, toGo, whites(at));
    } else {
      reached.set(Math.clamp(toGo, NEAREST, reached.get()));
    }
    return run.onGround() && reached.get() == NEAREST;
  }

  private double toGo(Vector3dc at) {
    return runway.aimingPoint() - along(at.x() - runway.x(), at.z() - runway.z());
  }

  private double along(double x, double z) {
    return x * east + z * south;
  }

  private int whites(Vector3dc eye) {
    int whites = 0;
    for (int i = 0; i < lamps.size(); i++) {
      Lamp lamp = lamps.get(i);
      double away = Vector2d.distance(eye.x(), eye.z(), lamp.x(), lamp.z());
      whites += Trig.atan2(eye.y() - lamp.y(), away) > lamp.angle() ? 1 : 0;
    }
    return whites;
  }

  private void mark(Run run, double toGo, int whites) {
    if (toGo < reached.get()) {
      score.add(MARKS[whites] * (reached.get() - toGo) / (farthest - NEAREST));
      reached.set(toGo);
    }
    boolean far = MARKS[whites] == 0;
    if (far && whites != lastWhites.count()) {
      (whites == 0 ? low : high).raise();
    }
    lastWhites.set(whites);
    run.objective().gauge("papi.gauge", score.get(), far).advise(ADVICE.get(whites));
  }
}
