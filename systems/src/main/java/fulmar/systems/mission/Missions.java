package fulmar.systems.mission;

import fulmar.assets.Content;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Problem;
import fulmar.assets.content.UnknownIdException;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.traffic.AirTraffic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The resource that knows the kinds of step, and begins and ends missions. Begin, retry and end
 * between ticks: from a screen, within {@link Session#change}. {@link Run} has the attempt.
 */
public final class Missions {
  private final Content content;
  private final Landscape landscape;
  private final Input input;
  private final Map<String, Step.Reader> kinds = new TreeMap<>();
  private final List<Function<Id, Optional<MissionSpec>>> sources = new ArrayList<>();
  private final Map<Id, Plan> plans = new HashMap<>();
  private final Run run = new Run(this::plan);
  private final Runner runner;
  private @Nullable Snapshot checkpoint;

  private Missions(App app) {
    content = app.resource(Content.class);
    landscape = app.resource(Landscape.class);
    input = app.resource(Input.class);
    runner = new Runner(run, input);
    app.provide(Run.class, run);
  }

  /** The application's missions. */
  public static Missions of(App app) {
    return app.resource(Missions.class, () -> new Missions(app));
  }

  /**
   * Adds a kind of step, which a file asks for with {@code do = "NAME"}. A mod's names begin with
   * its id and a colon.
   *
   * @throws IllegalArgumentException if the name is taken
   */
  public Missions define(String name, Step.Reader reader) {
    if (kinds.putIfAbsent(name, reader) != null) {
      throw new IllegalArgumentException("Two steps are named '" + name + "'. Rename one of them.");
    }
    return this;
  }

  /** Adds a source of missions that no mod has a file for. An id must always give the same one. */
  public Missions generate(Function<Id, Optional<MissionSpec>> source) {
    sources.add(source);
    return this;
  }

  /** Returns a mission's head, whether it is a file's or generated. */
  public Optional<MissionSpec> find(Id id) {
    return content
        .missions()
        .find(id)
        .or(() -> sources.stream().flatMap(source -> source.apply(id).stream()).findFirst());
  }

  /**
   * Returns a mission, which is read when it is first asked for.
   *
   * @throws ContentException if its file has a mistake
   * @throws UnknownIdException if there is no such mission
   */
  public Plan plan(Id id) {
    Plan plan = plans.get(id);
    if (plan == null) {
      MissionSpec spec = find(id).orElseGet(() -> content.missions().get(id));
      plan = spec.readBody(file -> new Plan(file, new Script(spec, content, landscape), kinds));
      // Generated missions are endless, so only the one in play is kept beside the newest.
      plans.values().removeIf(other -> isGenerated(other) && !isInPlay(other));
      plans.put(id, plan);
    }
    return plan;
  }

  private boolean isGenerated(Plan plan) {
    return content.missions().find(plan.spec().id()).isEmpty();
  }

  private boolean isInPlay(Plan plan) {
    return run.status() != Run.Status.NONE && run.plan().equals(plan);
  }

  /**
   * Reads every mod's missions now, so that none waits or fails when it is chosen.
   *
   * @throws ContentException with the first mistake of each file
   */
  public void readAll() {
    List<Problem> problems = new ArrayList<>();
    for (Id id : content.missions().ids()) {
      try {
        plan(id);
      } catch (ContentException e) {
        problems.addAll(e.problems());
      }
    }
    if (!problems.isEmpty()) {
      throw new ContentException(problems);
    }
  }

  /**
   * Begins a mission in place of whatever was flown, and returns the aircraft that it lends.
   *
   * @throws ContentException if its file has a mistake, with nothing changed
   */
  public long begin(World world, Id id) {
    return begin(world, id, plan(id).spec().aircraft());
  }

  /**
   * Begins a mission in another type of aircraft.
   *
   * @throws IllegalArgumentException if that type cannot stand at its start, with nothing changed
   */
  public long begin(World world, Id id, Id type) {
    Plan plan = plan(id);
    Optional<String> objection = Setting.objection(plan.script, type);
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
    // One mission hands over to the next without the traffic starting up in between.
    boolean held = run.status() != Run.Status.NONE && run.holdsTraffic;
    run.holdsTraffic = false;
    Sorties.clear(world);
    held |= AirTraffic.hold(world);
    byte[] backdrop = Backdrop.keep(world);
    plan.setting.apply(world);
    long aircraft = plan.setting.spawn(world, plan.spec(), type);
    run.open(plan, aircraft);
    run.backdrop = backdrop;
    run.holdsTraffic = held;
    runner.start();
    return aircraft;
  }

  /** Begins the present mission again, from its start. */
  public void retry(World world) {
    Id id = run.plan().spec().id();
    if (world.isAlive(run.aircraft())) {
      begin(world, id, content.aircraft().ids().get(run.get(Aircraft.TYPE)));
    } else {
      begin(world, id);
    }
  }

  /** Whether the attempt has passed a checkpoint. */
  public boolean hasCheckpoint() {
    return checkpoint != null;
  }

  /** Returns the whole world to the attempt's last checkpoint, or retries if it has passed none. */
  public void resume(World world) {
    if (checkpoint == null) {
      retry(world);
    } else {
      world.restore(checkpoint);
    }
  }

  /** Tells a pilot what the player would see to do now. */
  public void guide(Guide guide) {
    runner.guide(guide);
  }

  void tick(World world) {
    if (runner.tick(world) && !input.isActive(ReplayActions.WATCHING)) {
      checkpoint = world.snapshot();
    }
  }

  /** Takes away all that the mission made. {@link Sorties#clear} does so, and then the player. */
  void end(World world) {
    if (run.status() == Run.Status.NONE) {
      return;
    }
    runner.stopAll();
    world.despawn(run.root());
    Backdrop.restore(world, run.backdrop);
    if (run.holdsTraffic) {
      AirTraffic.start(world);
    }
    run.close();
    checkpoint = null;
  }
}
