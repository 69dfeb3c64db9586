package fulmar.systems.mission;

import fulmar.assets.content.Id;
import fulmar.ecs.Component;
import fulmar.ecs.Entity;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.Stateful;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The resource that holds the attempt at a mission. Steps act through it. Systems may read its
 * status, plan, objective and radio, but not what it reads from the {@link #world}.
 */
public final class Run implements Stateful {
  static final Component SCOPE_MARK = Component.named("fulmar:mission-scope");
  static final Prefab SCOPE = Prefab.named("fulmar:mission-scope").with(SCOPE_MARK);

  /** How an attempt stands. */
  public enum Status {
    /** There is no mission. */
    NONE,
    /** It is being flown. */
    UNDER_WAY,
    /** Its last step is done. What it made stays until it is ended. */
    COMPLETED,
    /** It can no longer be completed. */
    FAILED
  }

  private final Function<Id, Plan> plans;
  private final Objective objective = new Objective();
  private final Radio radio = new Radio();
  private final Vector3d position = new Vector3d();
  private final Vector3d previous = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private @Nullable World world;
  private @Nullable Plan plan;
  private Status status = Status.NONE;
  private String failure = "";
  private long aircraft = Entity.NONE;
  private long root = Entity.NONE;
  private long beganAt;
  private long endedAt;

  /** What the mission took the place of. */
  byte[] backdrop = new byte[0];

  /** Whether there were other flights, which start again when it ends. */
  boolean holdsTraffic;

  /** Whether the player has pressed restart. Nothing is judged from then on. */
  boolean again;

  /** The task whose step is being called. */
  @Nullable Task acting;

  Run(Function<Id, Plan> plans) {
    this.plans = plans;
  }

  void attach(World started) {
    world = started;
  }

  /** How the attempt stands. */
  public Status status() {
    return status;
  }

  /** Whether a mission is being flown, and is not yet won or lost. */
  public boolean underWay() {
    return status == Status.UNDER_WAY;
  }

  /**
   * The mission.
   *
   * @throws IllegalStateException if there is none
   */
  public Plan plan() {
    if (plan == null) {
      throw new IllegalStateException("There is no mission. Ask for the status first.");
    }
    return plan;
  }

  /** The simulated seconds that the attempt has taken. */
  public double seconds() {
    return plan().log.time.get();
  }

  /** The stars that it has won: none unless it is completed. */
  public int stars() {
    int won = 0;
    for (int i = 0; status == Status.COMPLETED && i < plan().stars().size(); i++) {
      won += plan().stars().get(i).holds() ? 1 : 0;
    }
    return won;
  }

  /** The translation key of why it failed; empty unless it has. */
  public String failure() {
    return failure;
  }

  /** The world's tick at which it began. */
  public long beganAt() {
    return beganAt;
  }

  /** The world's tick at which it was completed or failed. */
  public long endedAt() {
    return endedAt;
  }

  /** The index of the sequence's step that is being flown. */
  public int step() {
    return plan().log.step.count();
  }

  /** Whether one of the plan's steps is running now. */
  public boolean isRunning(Step step) {
    int index = plan == null ? -1 : plan.steps().indexOf(step);
    return index >= 0 && plan().tasks.get(index).running();
  }

  /** What the player is shown. */
  public Objective objective() {
    return objective;
  }

  /** What the player is told. */
  public Radio radio() {
    return radio;
  }

  /** The aircraft that the mission has lent. */
  public long aircraft() {
    return aircraft;
  }

  /** The world, for a step. */
  public World world() {
    return Objects.requireNonNull(world);
  }

  /** The seconds in a tick. */
  public double dt() {
    return world().tickSeconds();
  }

  /** Where the aircraft is. */
  public Vector3dc position() {
    return world().get(aircraft, Pose.POSITION, position);
  }

  /** Where it was a tick ago. Judge the whole way between the two, so that no speed can skip. */
  public Vector3dc previous() {
    boolean flown = world().get(aircraft, Pose.CONTINUOUS) != 0;
    return world().get(aircraft, flown ? Pose.PREVIOUS_POSITION : Pose.POSITION, previous);
  }

  /** Its velocity over the ground. */
  public Vector3fc velocity() {
    return world().get(aircraft, Motion.VELOCITY, velocity);
  }

  /** One of its values. */
  public float get(FloatField field) {
    return world().get(aircraft, field);
  }

  /** One of its values. */
  public int get(IntField field) {
    return world().get(aircraft, field);
  }

  /** Whether it is on the ground or the water. */
  public boolean onGround() {
    return get(Instruments.ON_GROUND) != 0;
  }

  /** Its metres a second over the ground. */
  public double groundSpeed() {
    Vector3fc way = velocity();
    return Vector2d.length(way.x(), way.z());
  }

  /** How its type flies. */
  public FlightModel model() {
    return world().resource(FlightModels.class).get(get(Aircraft.TYPE));
  }

  /** Adds kilograms to its payload, or takes them away, if it is still there. */
  public void weigh(double kilograms) {
    if (world().isAlive(aircraft)) {
      double payload = Math.max(0, get(Aircraft.PAYLOAD) + kilograms);
      world().set(aircraft, Aircraft.PAYLOAD, (float) payload);
    }
  }

  /** Spawns an entity that goes with the mission. */
  public long spawn(Prefab prefab) {
    return spawnUnder(root, prefab);
  }

  /**
   * Spawns an entity that goes when the calling step stops.
   *
   * @throws IllegalStateException if the step is not running
   */
  public long spawnForStep(Prefab prefab) {
    if (acting == null || !acting.running()) {
      throw new IllegalStateException("Only a running step can spawn for itself. Use spawn.");
    }
    return spawnUnder(acting.scope.get(), prefab);
  }

  /** Has an entity that something else has spawned go with the mission. */
  public void adopt(long entity) {
    world().setParent(entity, root);
  }

  private long spawnUnder(long parent, Prefab prefab) {
    long entity = world().spawn(prefab);
    world().setParent(entity, parent);
    return entity;
  }

  /**
   * Queues lines, such as {@link Script#lines} reads. One that waits already is not queued twice.
   */
  public void say(List<Line> lines) {
    radio.say(lines);
  }

  /** Tells the player at once what has just happened, with a chime. */
  public void tell(String text, Radio.Tone tone) {
    radio.tell(text, tone, 0);
  }

  /** The same, for a text with an argument. */
  public void tell(String text, Radio.Tone tone, double argument) {
    radio.tell(text, tone, argument);
  }

  /** The same, for a text whose argument is a short length, shown with the player's unit. */
  public void tellLength(String text, Radio.Tone tone, double metres) {
    radio.tellLength(text, tone, metres);
  }

  /** Fails the mission, with the translation key of the reason. */
  public void fail(String reason) {
    if (underWay()) {
      failure = reason;
      radio.hush();
      finish(Status.FAILED);
    }
  }

  void finish(Status outcome) {
    status = outcome;
    endedAt = world().ticks();
  }

  void open(Plan opened, long lent) {
    plan = opened;
    opened.script.memory.wipe();
    aircraft = lent;
    root = world().spawn(SCOPE);
    status = Status.UNDER_WAY;
    beganAt = world().ticks();
  }

  long root() {
    return root;
  }

  void close() {
    plan = null;
    acting = null;
    status = Status.NONE;
    failure = "";
    aircraft = Entity.NONE;
    root = Entity.NONE;
    beganAt = 0;
    endedAt = 0;
    again = false;
    holdsTraffic = false;
    backdrop = new byte[0];
    objective.wipe();
    radio.reset();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(status.name());
    if (plan == null) {
      return;
    }
    out.writeUTF(plan.spec().id().qualified());
    out.writeUTF(failure);
    out.writeLong(aircraft);
    out.writeLong(root);
    out.writeLong(beganAt);
    out.writeLong(endedAt);
    out.writeBoolean(again);
    out.writeBoolean(holdsTraffic);
    out.writeInt(backdrop.length);
    out.write(backdrop);
    plan.script.memory.write(out);
    radio.write(out);
  }

  @Override
  public void read(DataInput in) throws IOException {
    close();
    Status kept = Status.valueOf(in.readUTF());
    if (kept == Status.NONE) {
      return;
    }
    // The plan comes first: reading one asks which is in play.
    plan = plans.apply(Id.parse(in.readUTF()));
    status = kept;
    failure = in.readUTF();
    aircraft = in.readLong();
    root = in.readLong();
    beganAt = in.readLong();
    endedAt = in.readLong();
    again = in.readBoolean();
    holdsTraffic = in.readBoolean();
    backdrop = new byte[in.readInt()];
    in.readFully(backdrop);
    plan.script.memory.read(in);
    radio.read(in);
  }
}
