package fulmar.systems.lesson;

import fulmar.assets.content.Table;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Entity;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.WalkingActions;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The step of walking out to the mission's aircraft, and getting in. */
final class Board implements Step {
  /** Metres beyond the wing tips from which it asks for the door, well within the pilot's reach. */
  private static final double NEAR = 5;

  /** Seconds beside the aircraft after which the pilot is helped in. */
  private static final double PATIENCE = 15;

  /** Metres above the aircraft at which its mark does not hide it. */
  private static final double OVERHEAD = 3;

  private final @Nullable Spot from;
  private final boolean cold;
  private final double reach;
  private final Handle walker;
  private final Variable waited;
  private final Vector3d feet = new Vector3d();

  Board(Table table, Script script) {
    from = table.has("from") ? script.place(table, "from") : null;
    if (from != null && script.spec().outset() != MissionSpec.Outset.PARKED) {
      throw table.problem("from", "the pilot can begin there only with outset = \"parked\"");
    }
    cold = table.flag("cold", false);
    reach = script.content().aircraft().get(script.spec().aircraft()).span() / 2 + NEAR;
    walker = script.handle();
    waited = script.variable();
  }

  @Override
  public void prepare(Run run) {
    if (from != null) {
      Vector3dc at = run.position();
      double facing = Trig.atan2(at.x() - from.x(), from.z() - at.z());
      Walker.standAt(run.world(), run.aircraft(), feet.set(from.x(), from.y(), from.z()), facing);
    }
    if (cold) {
      shutDown(run);
    }
  }

  @Override
  public void start(Run run) {
    waited.set(0);
    walker.set(Entity.NONE);
  }

  @Override
  public boolean tick(Run run) {
    World world = run.world();
    if (world.has(run.aircraft(), Player.PLAYER)) {
      if (cold) {
        shutDown(run);
        world.set(run.aircraft(), Controls.DOORS, 1);
      }
      return true;
    }
    Vector3dc at = run.position();
    Objective objective =
        run.objective().task("step.board").goal(at.x(), at.y() + OVERHEAD, at.z(), 0);
    if (!run.world().resource(Input.class).isActive(WalkingActions.ON_FOOT)) {
      objective.prompt("lesson.not-yours");
      return false;
    }
    if (!world.isAlive(walker.get())) {
      walker.set(Census.of(world, Walker.ON_FOOT).stream().findFirst().orElse(Entity.NONE));
    }
    boolean near = isNear(run);
    objective.prompt(near ? "lesson.board" : "lesson.walk");
    waited.set(near ? waited.get() + run.dt() : 0);
    if (waited.get() > PATIENCE) {
      world.despawn(walker.get());
      world.add(run.aircraft(), Player.PLAYER);
      world.set(run.aircraft(), Controls.ENGINES, cold ? 0 : 1);
    }
    return false;
  }

  private boolean isNear(Run run) {
    return run.world().isAlive(walker.get())
        && run.world().get(walker.get(), Pose.POSITION, feet).distance(run.position()) < reach;
  }

  /** Getting in makes an aircraft ready to taxi, which would leave nothing to learn. */
  private static void shutDown(Run run) {
    World world = run.world();
    world.set(run.aircraft(), Controls.ENGINES, 0);
    world.set(run.aircraft(), Aircraft.RUNNING, 0);
    world.set(run.aircraft(), Controls.LIGHTS, 0);
    world.set(run.aircraft(), Controls.BELTS, 0);
  }

  @Override
  public boolean needsAircraft() {
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.walk(run.position().x(), run.position().z());
    if (isNear(run)) {
      guide.press(WalkingActions.BOARD);
    }
  }
}
