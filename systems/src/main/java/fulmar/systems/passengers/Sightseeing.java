package fulmar.systems.passengers;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Line;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * The step of finding a sight from its description, and showing it to the passengers. It is marked
 * only once it is near, or the player is lost.
 */
final class Sightseeing implements Step {
  /** The cosine of the angle off the way to it, beyond which the player is going astray. */
  private static final double ASTRAY = 0.6;

  private final Spot spot;
  private final double radius;
  private final double close;
  private final double patience;
  private final double speed;
  private final List<Line> hint;
  private final Variable astray;
  private final Variable near;
  private final Measure unaided;
  private final Measure closeLooks;
  private final Signal onCloseLook;
  private final Signal onPassed;
  private final Signal onLost;

  Sightseeing(Table table, Script script) {
    spot = script.place(table, "at");
    radius = table.quantity("radius", Dimension.LENGTH, 50, 10_000, 700);
    close = table.quantity("close", Dimension.LENGTH, 10, radius, Math.min(radius, 180));
    patience = table.quantity("lost_after", Dimension.TIME, 0, 3600, 25);
    speed = script.speed(table);
    hint = script.lines(table, "hint");
    astray = script.variable();
    near = script.variable();
    unaided = script.measure("unaided", Measure.Unit.COUNT);
    closeLooks = script.measure("close-looks", Measure.Unit.COUNT);
    onCloseLook = script.signal("close-look");
    onPassed = script.signal("far-look");
    onLost = script.signal("lost");
  }

  @Override
  public void start(Run run) {
    astray.set(0);
    near.set(0);
  }

  @Override
  public boolean tick(Run run) {
    Vector3dc at = run.position();
    double distance = at.distance(spot.x(), spot.y(), spot.z());
    boolean within = spot.distance(at.x(), at.z()) < radius;
    if (within && near.get() == 0) {
      near.set(1);
      unaided.add(isLost() ? 0 : 1);
      run.tell("notice.sight-found", Radio.Tone.PLAIN);
    }
    if (distance < close) {
      closeLooks.add(1);
      onCloseLook.raise();
      run.tell("notice.close-look", Radio.Tone.GOOD);
      return true;
    }
    if (!within && near.get() != 0) {
      onPassed.raise();
      run.tell("notice.far-look", Radio.Tone.BAD);
      return true;
    }
    run.objective().task("step.sight");
    if (within) {
      run.objective().prompt("step.sight-closer");
      run.objective().gauge("step.sight-view", Ramp.between(distance, radius, close), false);
    } else if (!isLost()) {
      wander(run, at);
    }
    if (within || isLost()) {
      run.objective().goal(spot, 0);
    }
    return false;
  }

  private void wander(Run run, Vector3dc at) {
    Vector3fc velocity = run.velocity();
    double towards = (spot.x() - at.x()) * velocity.x() + (spot.z() - at.z()) * velocity.z();
    double most = spot.distance(at.x(), at.z()) * Vector2d.length(velocity.x(), velocity.z());
    astray.add(!run.onGround() && towards < ASTRAY * most ? run.dt() : 0);
    if (isLost()) {
      onLost.raise();
      run.say(hint);
      run.tell("notice.sight-marked", Radio.Tone.PLAIN);
    }
  }

  private boolean isLost() {
    return astray.get() >= patience;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.flyTo(spot.x(), spot.y() + close / 2, spot.z()).speed(speed);
  }
}
