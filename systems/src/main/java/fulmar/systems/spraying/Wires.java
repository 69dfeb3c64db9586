package fulmar.systems.spraying;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.World;
import fulmar.systems.airdrop.internal.Props;
import fulmar.systems.airdrop.internal.RunIn;
import fulmar.systems.body.Pose;
import fulmar.systems.ground.Snare;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The step that puts up a power line, which catches an aircraft and counts passes under it. */
final class Wires implements Step {
  /** The straight pieces that stand for a wire. */
  private static final int PIECES = 8;

  /** Metres to each side of the line within which an aircraft can touch it. */
  private static final double NEAR = 60;

  private final FarmModels models;
  private final double height;

  /** The pylons' tops, each facing the next. */
  private final List<Spot> tops = new ArrayList<>();

  private final Measure passes;
  private final Signal onPass;
  private final Snare snare = new Snare();
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();

  Wires(Table table, Script script, FarmModels models) {
    this.models = models;
    script.requireBeside(table);
    List<Spot> feet = script.places(table, "pylons");
    if (feet.size() < 2) {
      throw table.problem("pylons", "give a list of at least two places");
    }
    height = table.quantity("clearance", Dimension.LENGTH, 5, 100, 22);
    for (int i = 0; i < feet.size(); i++) {
      int span = Math.min(i, feet.size() - 2);
      Spot next = feet.get(span + 1);
      if (feet.get(span).distance(next.x(), next.z()) < height) {
        throw table.problem(
            "pylons", "pylons " + (span + 1) + " and " + (span + 2) + " are too close");
      }
      tops.add(feet.get(i).facing(feet.get(span).bearing(next)).moved(0, 0, height));
    }
    passes = script.measure("under-wires", Measure.Unit.COUNT);
    onPass = script.signal("under-wires");
  }

  @Override
  public void prepare(Run run) {
    World world = run.world();
    for (Spot top : tops) {
      world.set(
          Props.stand(run, top.moved(0, 0, -height), models.pylon), Visible.SCALE, (float) height);
    }
    for (int span = 0; span < tops.size() - 1; span++) {
      for (int side = -1; side <= 1; side++) {
        point(span, side, 1, to).sub(point(span, side, 0, from));
        int model = side == 0 ? models.markedWire : models.wire;
        long wire = Props.stand(run, new Spot(from.x, from.y, from.z, 0), model);
        var ahead = new Vector3f().set(to);
        var attitude = new Quaternionf().lookAlong(ahead, new Vector3f(0, 1, 0)).conjugate();
        world.set(wire, Pose.ORIENTATION, attitude.normalize());
        world.set(wire, Visible.SCALE, ahead.length());
      }
    }
  }

  private Vector3d point(int span, int side, double share, Vector3d dest) {
    Spot first = tops.get(span);
    Spot last = tops.get(span + 1);
    double arm = side * FarmModels.ARM * height;
    double sag = FarmModels.sag(share) * first.distance(last.x(), last.z());
    return dest.set(
        (1 - share) * (first.x() - arm * RunIn.south(first))
            + share * (last.x() - arm * RunIn.south(last)),
        (1 - share) * first.y() + share * last.y() - sag,
        (1 - share) * (first.z() + arm * RunIn.east(first))
            + share * (last.z() + arm * RunIn.east(last)));
  }

  @Override
  public boolean tick(Run run) {
    Vector3dc at = run.position();
    for (int span = 0; span < tops.size() - 1; span++) {
      Spot first = tops.get(span);
      double length = first.distance(tops.get(span + 1).x(), tops.get(span + 1).z());
      double along = RunIn.along(first, at);
      double across = RunIn.across(first, at);
      if (Math.abs(across) > NEAR || along < -NEAR || along > length + NEAR) {
        continue;
      }
      if (catches(run, span)) {
        run.fail("failure.wires");
        return false;
      }
      boolean crossed = across < 0 != RunIn.across(first, run.previous()) < 0;
      if (crossed
          && along >= 0
          && along < length
          && !run.onGround()
          && at.y() < point(span, 0, along / length, to).y) {
        passes.add(1);
        onPass.raise();
        run.tell("notice.under-wires", Radio.Tone.GOOD);
      }
    }
    return false;
  }

  private boolean catches(Run run, int span) {
    boolean caught = false;
    for (int end = 0; end <= 1; end++) {
      point(span, 0, end, to).sub(0, height, 0, from);
      caught |= snare.catches(run.world(), run.aircraft(), from, to, FarmModels.GIRTH * height);
    }
    for (int side = -1; side <= 1; side++) {
      for (int piece = 0; piece < PIECES; piece++) {
        point(span, side, (double) piece / PIECES, from);
        point(span, side, (piece + 1.0) / PIECES, to);
        caught |= snare.catches(run.world(), run.aircraft(), from, to, 0);
      }
    }
    return caught;
  }
}
