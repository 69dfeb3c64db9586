package fulmar.systems.spraying;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.airdrop.internal.RunIn;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** The passes that cover a plot: which is next, from which end, and how a pilot flies it. */
final class Lanes {
  /** The share of a swath that the next overlaps, at the least. */
  private static final double OVERLAP = 0.04;

  /** Seconds of straight flight before a pass, and metres beyond each end that are surveyed. */
  private static final double RUN_IN = 7;

  private static final double SURVEYED = 420;

  // Metres that a pilot keeps above the crop and above a hedge, and more for each second of lag.
  private static final double OVER_CROP = 7;
  private static final double OVER_HEDGE = 4;
  private static final double CAUTION = 4;

  /** The gradient at which it clears what is ahead, and the seconds by which it is early. */
  private static final double GRADIENT = 0.13;

  private static final double EARLY = 1.6;

  // It comes down within so many metres of the line, and this cosine of its heading.
  private static final double ASTRAY = 18;
  private static final double STRAIGHT = 0.97;

  private final Plot plot;
  private final double spacing;
  private final RunIn runIn;

  /** Where each lane begins, going the plot's way and then coming back. */
  private final List<Spot> entries = new ArrayList<>();

  private final List<float[]> profiles = new ArrayList<>();
  private final Variable lane;
  private final Variable back;

  Lanes(Table table, Script script, Plot plot, double swath, FlightModels fleet, Hedges hedges) {
    this.plot = plot;
    int count = (int) Math.ceil(plot.width / (swath * (1 - OVERLAP)));
    spacing = plot.width / count;
    Terrain terrain = script.landscape().terrain();
    for (int i = 0; i < 2 * count; i++) {
      Spot at = plot.centre.moved((i % 2 - 0.5) * plot.length, line(i / 2), 0);
      double ground = terrain.height(at.x(), at.z());
      Spot entry = new Spot(at.x(), ground, at.z(), at.heading() + i % 2 * Math.PI);
      entries.add(entry);
      profiles.add(
          hedges.profile(terrain, entry.moved(-SURVEYED, 0, 0), plot.length + 2 * SURVEYED));
    }
    runIn = new RunIn(table, script, fleet, RUN_IN);
    lane = script.variable();
    back = script.variable();
  }

  double line() {
    return line(lane.count());
  }

  private double line(int index) {
    return (index + 0.5) * spacing - plot.width / 2;
  }

  /** The near end of the lane in hand, or its far end. */
  Spot end(boolean far) {
    return entries.get(2 * lane.count() + (far ? 1 - back.count() : back.count()));
  }

  boolean facing(Run run) {
    return RunIn.facing(run, end(false)) > 0;
  }

  /** Takes the first lane that has about as much left to do as any. */
  void choose() {
    double most = 0;
    for (int i = 0; i < entries.size() / 2; i++) {
      int left = plot.untreated(line(i), spacing / 2);
      if (left > 1.5 * most) {
        most = left;
        lane.set(i);
      }
    }
  }

  /** A pass begins at whichever end the aircraft is beyond. */
  void watch(Run run) {
    double along = RunIn.along(plot.centre, run.position());
    if (Math.abs(along) > plot.length / 2 + spacing) {
      back.set(along > 0 ? 1 : 0);
    }
  }

  /** Leads upwind of the lane, and returns whether the aircraft is lined up on it. */
  boolean lead(Run run, Guide guide, double settling) {
    Spot entry = end(false);
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    double right = (wind.x() * entry.south() - wind.z() * entry.east()) * OVER_CROP / settling;
    runIn.lead(run, guide, entry, right, OVER_CROP, Double.POSITIVE_INFINITY);
    double along = RunIn.along(entry, run.position());
    if (RunIn.facing(run, entry) < STRAIGHT
        || Math.abs(RunIn.across(entry, run.position()) - right) > ASTRAY
        || along < -SURVEYED) {
      return false;
    }
    double speed = run.velocity().length();
    double early = EARLY * speed * (1 + guide.lag());
    double y = entry.y() + OVER_CROP + GRADIENT * Math.max(0, -along - early);
    float[] tops = profiles.get(2 * lane.count() + back.count());
    for (int i = (int) ((along + SURVEYED) / Hedges.STEP); i < tops.length; i++) {
      double ahead = Math.max(0, i * Hedges.STEP - SURVEYED - along - early);
      y = Math.max(y, tops[i] + OVER_HEDGE + CAUTION * guide.lag() - GRADIENT * ahead);
    }
    y = Math.max(y, run.position().y() - 2 * GRADIENT * early);
    guide.follow(
        entry.x() - right * entry.south(), y, entry.z() + right * entry.east(), entry.heading(), 0);
    return true;
  }
}
