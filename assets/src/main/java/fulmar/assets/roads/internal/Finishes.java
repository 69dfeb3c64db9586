package fulmar.assets.roads.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.roads.Road;
import org.jspecify.annotations.Nullable;

/** Offers a search the ways in which a step near its goal could end the route. */
final class Finishes {
  /** The longest last step, in metres. */
  private static final double REACH = 1.4 * Step.LENGTH;

  // What a right angle would cost: onto another road's end, and in the last step itself.
  private static final double KINK = 250;
  private static final double SWERVE = 150;

  private final Terminus goal;
  private final Road.Kind kind;
  private final double gradient;
  private final Country country;
  private final Web web;
  private final Frontier frontier;
  private final Web.Foot foot = new Web.Foot();

  Finishes(
      Terminus goal, Road.Kind kind, double gradient, Country country, Web web, Frontier frontier) {
    this.goal = goal;
    this.kind = kind;
    this.gradient = gradient;
    this.country = country;
    this.web = web;
    this.frontier = frontier;
  }

  void tryFrom(Step step) {
    switch (goal) {
      case Terminus.Open point -> {
        double away = Curves.length(point.x() - step.x(), point.z() - step.z());
        if (away < point.reach()) {
          frontier.offerFinish(step, point.shortfall(away));
          if (point.exact() && away < REACH) {
            finishAt(step, point);
          }
        }
      }
      case Terminus.Joints joints -> {
        if (web.find(step.x(), step.z(), foot) && foot.distance < REACH) {
          var node = new Web.Node(foot.line, foot.index);
          Double cost = joints.costs().get(node);
          if (cost != null) {
            finishOn(step, node, cost);
          }
        }
      }
    }
  }

  private void finishAt(Step step, Terminus.Open point) {
    double ground = country.heights.linear(point.x(), point.z());
    double give = Math.min(country.reserve.give(point.x(), point.z()), 2);
    boolean onRoad = web.find(point.x(), point.z(), foot) && foot.distance < 12;
    if (ground > Country.WET && country.hasRoom(point.x(), point.z(), kind) && !onRoad) {
      finishWith(
          step, point.x(), Math.clamp(step.y(), ground - give, ground + give), point.z(), 0, null);
    }
  }

  private void finishOn(Step step, Web.Node node, double cost) {
    Line line = web.line(node.line());
    int at = node.index();
    double kink = 0;
    if (line.isEnd(at)) {
      int other = at == 0 ? 1 : at - 1;
      int onward = Step.heading(line.x[other] - line.x[at], line.z[other] - line.z[at]);
      kink = KINK * (1 - Step.east(onward - step.heading()));
    }
    finishWith(step, line.x[at], line.y[at], line.z[at], cost + kink, node);
  }

  /** Offers a last step to a point, if it lies nearly straight ahead and within the gradient. */
  private void finishWith(
      Step step, double x, double y, double z, double cost, Web.@Nullable Node joint) {
    double length = Curves.length(x - step.x(), z - step.z());
    double ahead =
        (x - step.x()) * Step.east(step.heading()) + (z - step.z()) * Step.south(step.heading());
    if (length > 7 && ahead > 0.8 * length && Math.abs(y - step.y()) <= gradient * length) {
      float total = (float) (step.cost() + length + SWERVE * (1 - ahead / length));
      frontier.offerFinish(
          new Step((float) x, (float) y, (float) z, step.heading(), total, 0, step, joint), cost);
    }
  }
}
