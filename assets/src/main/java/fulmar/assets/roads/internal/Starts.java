package fulmar.assets.roads.internal;

import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.List;

/** The first steps from which a search may set out. */
final class Starts {
  /** What leaving a road costs, for the square of each heading away from the natural one. */
  private static final double SKEW = 5;

  /** A route that has reached a point may take back this many steps, to turn in good time. */
  private static final int TAKEN_BACK = 14;

  private Starts() {}

  static List<Step> at(Terminus terminus, Road.Kind kind, Country country, Web web) {
    var starts = new ArrayList<Step>();
    switch (terminus) {
      case Terminus.Open point -> addAround(point, kind, country, web, starts);
      case Terminus.Joints joints ->
          joints.costs().forEach((node, cost) -> addAt(node, cost, web.line(node.line()), starts));
    }
    return starts;
  }

  /** Returns the last steps of a route, from which it may go on. */
  static List<Step> behind(Step last) {
    var starts = new ArrayList<Step>();
    for (Step step = last; step != null && starts.size() < TAKEN_BACK; step = step.before()) {
      starts.add(step.costing(starts.size() * Step.LENGTH / 4));
    }
    return starts;
  }

  private static void addAround(
      Terminus.Open point, Road.Kind kind, Country country, Web web, List<Step> starts) {
    var foot = new Web.Foot();
    for (double out = 0; out < point.reach(); out += Math.max(out / 2, 14)) {
      for (int around = 0; around < (out == 0 ? 1 : Step.HEADINGS); around += 2) {
        float x = (float) (point.x() + out * Step.east(around));
        float z = (float) (point.z() + out * Step.south(around));
        double ground = country.heights.linear(x, z);
        boolean onRoad = web.find(x, z, foot) && foot.distance < 12;
        if (ground > Country.WET && country.hasRoom(x, z, kind) && !onRoad) {
          float y =
              (float) (country.reserve.isFixed(x, z) ? ground : Math.max(ground, Profile.LOWEST));
          for (int heading = 0; heading < Step.HEADINGS; heading++) {
            starts.add(new Step(x, y, z, heading, (float) point.shortfall(out), 0, null, null));
          }
        }
      }
    }
  }

  /** A road runs on from an end, and branches off square from anywhere else. */
  private static void addAt(Web.Node node, double cost, Line line, List<Step> starts) {
    int at = node.index();
    int other = at == 0 ? 1 : at - 1;
    int ahead = Step.heading(line.x[at] - line.x[other], line.z[at] - line.z[other]);
    if (line.isEnd(at)) {
      addFan(node, cost, line, ahead, 5, starts);
    } else if (at % 3 == 0) {
      addFan(node, cost + 40, line, ahead + Step.HEADINGS / 4, 3, starts);
      addFan(node, cost + 40, line, ahead - Step.HEADINGS / 4, 3, starts);
    }
  }

  private static void addFan(
      Web.Node node, double cost, Line line, int natural, int spread, List<Step> starts) {
    int at = node.index();
    for (int skew = -spread; skew <= spread; skew++) {
      int heading = (natural + skew) & (Step.HEADINGS - 1);
      float total = (float) (cost + SKEW * skew * skew);
      starts.add(
          new Step(
              (float) line.x[at],
              (float) line.y[at],
              (float) line.z[at],
              heading,
              total,
              0,
              null,
              node));
    }
  }
}
