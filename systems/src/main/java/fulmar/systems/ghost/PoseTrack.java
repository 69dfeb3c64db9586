package fulmar.systems.ghost;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Where an aircraft was and how it looked, at even steps of time. It needs no simulation to play,
 * so it outlives changes to the flight model.
 */
public final class PoseTrack {
  /** The time between two samples. */
  public static final double STEP_SECONDS = 0.05;

  /** Nothing flies this many metres in a step, so the aircraft was put somewhere else. */
  private static final double JUMP = 50;

  /** Metres from its first place at which the aircraft has set off. */
  private static final double SET_OFF = 0.5;

  private static final int FIRST_CAPACITY = 36_000;

  // A sample's floats: a position, a quaternion, and then these.
  private static final int ORIENTATION = 3;
  private static final int TYPE = 7;
  private static final int ON_GROUND = 8;
  private static final int PITCH = 9;
  private static final int ROLL = 10;
  private static final int YAW = 11;
  private static final int POWER = 12;
  private static final int FLAPS = 13;
  private static final int GEAR = 14;
  private static final int FLOATS = 15;

  /** One moment of a track, to be filled again and again. */
  public static final class Moment {
    /** Of the centre of mass. */
    public final Vector3d position = new Vector3d();

    /** In metres a second. */
    public final Vector3d velocity = new Vector3d();

    /** Turns the body's axes into the world's. */
    public final Quaternionf orientation = new Quaternionf();

    /** An index into the track's {@link PoseTrack#types}. */
    public int type;

    /** Whether it stood on its wheels or floats. */
    public boolean onGround;

    /** As in {@link Controls}. */
    public float pitch;

    /** As in {@link Controls}. */
    public float roll;

    /** As in {@link Controls}. */
    public float yaw;

    /** As {@link Aircraft#POWER}. */
    public float power;

    /** As {@link Aircraft#FLAP_POSITION}. */
    public float flaps;

    /** As {@link Aircraft#GEAR_POSITION}. */
    public float gear;

    private final Quaternionf next = new Quaternionf();

    /** Starts at the origin. */
    public Moment() {}
  }

  private final List<Id> types;
  private final Moment scratch = new Moment();
  private float[] samples;
  private int count;

  /** Starts an empty track for the aircraft of this content. */
  public PoseTrack(Content content) {
    this(content.aircraft().ids(), new float[FIRST_CAPACITY * FLOATS], 0);
  }

  /** Starts an empty track for one type of aircraft, to be made of {@link Moment}s. */
  public PoseTrack(Id type) {
    this(List.of(type), new float[0], 0);
  }

  private PoseTrack(List<Id> types, float[] samples, int count) {
    this.types = List.copyOf(types);
    this.samples = samples;
    this.count = count;
  }

  /** Returns the types of aircraft that there were when it was made. */
  public List<Id> types() {
    return types;
  }

  /** Returns the time from the first sample to the last. */
  public double seconds() {
    return Math.max(0, count - 1) * STEP_SECONDS;
  }

  /** Adds the next sample, between ticks. It allocates only when its half hours have filled. */
  public void add(World world, long aircraft) {
    world.get(aircraft, Pose.POSITION, scratch.position);
    world.get(aircraft, Pose.ORIENTATION, scratch.orientation);
    scratch.type = world.get(aircraft, Aircraft.TYPE);
    scratch.onGround = world.get(aircraft, Instruments.ON_GROUND) != 0;
    scratch.pitch = world.get(aircraft, Controls.PITCH);
    scratch.roll = world.get(aircraft, Controls.ROLL);
    scratch.yaw = world.get(aircraft, Controls.YAW);
    scratch.power = world.get(aircraft, Aircraft.POWER);
    scratch.flaps = world.get(aircraft, Aircraft.FLAP_POSITION);
    scratch.gear = world.get(aircraft, Aircraft.GEAR_POSITION);
    add(scratch);
  }

  /** Adds the next sample. Its velocity is not kept, but follows from its neighbours. */
  public void add(Moment moment) {
    if ((count + 1) * FLOATS > samples.length) {
      samples = Arrays.copyOf(samples, 2 * samples.length + FLOATS);
    }
    int at = count++ * FLOATS;
    Vector3d position = moment.position;
    for (int axis = 0; axis < 3; axis++) {
      samples[at + axis] = (float) position.get(axis);
    }
    Quaternionf turn = moment.orientation;
    samples[at + ORIENTATION] = turn.x;
    samples[at + ORIENTATION + 1] = turn.y;
    samples[at + ORIENTATION + 2] = turn.z;
    samples[at + ORIENTATION + 3] = turn.w;
    samples[at + TYPE] = (float) moment.type;
    samples[at + ON_GROUND] = moment.onGround ? 1 : 0;
    samples[at + PITCH] = moment.pitch;
    samples[at + ROLL] = moment.roll;
    samples[at + YAW] = moment.yaw;
    samples[at + POWER] = moment.power;
    samples[at + FLAPS] = moment.flaps;
    samples[at + GEAR] = moment.gear;
  }

  /** Forgets what lies after a time. */
  public void cut(double seconds) {
    count = Math.min(count, 1 + (int) (seconds / STEP_SECONDS + 1e-6));
  }

  /** Returns a track that later changes to this one leave alone. */
  public PoseTrack copy() {
    return new PoseTrack(types, Arrays.copyOf(samples, count * FLOATS), count);
  }

  /** Returns the time at which the aircraft first moves, or the track's end if it never does. */
  public double setsOff() {
    int sample = 0;
    while (sample < count - 1 && distance(0, sample + 1) < SET_OFF) {
      sample++;
    }
    return sample * STEP_SECONDS;
  }

  /** Tells whether the aircraft is off the ground for as much as a second. */
  public boolean flies() {
    int aloft = 0;
    for (int sample = 0; sample < count && aloft * STEP_SECONDS < 1; sample++) {
      aloft = value(sample, ON_GROUND) == 0 ? aloft + 1 : 0;
    }
    return aloft * STEP_SECONDS >= 1;
  }

  /** Fills in the moment at a time, or at the nearer end, and returns it. It allocates nothing. */
  public Moment at(double seconds, Moment moment) {
    if (count == 0) {
      throw new IllegalStateException("The track is empty.");
    }
    double place = Math.clamp(seconds / STEP_SECONDS, 0, count - 1);
    int from = (int) place;
    int to = neighbour(from, 1);
    float share = (float) (place - from);
    int before = neighbour(from, -1);
    int after = neighbour(to, 1);
    // A cubic through four samples, so that a camera that follows it feels no corners.
    for (int axis = 0; axis < 3; axis++) {
      double rise = (double) value(to, axis) - value(from, axis);
      double leaving = slope(before, to, axis) - rise;
      double arriving = slope(from, after, axis) - rise;
      double bow = share * (1 - share) * ((1 - share) * leaving - share * arriving);
      moment.position.setComponent(axis, value(from, axis) + share * rise + bow);
      moment.velocity.setComponent(
          axis, (rise + leaving + share * (arriving - leaving)) / STEP_SECONDS);
    }
    orientation(from, moment.orientation).nlerp(orientation(to, moment.next), share);
    moment.type = (int) value(from, TYPE);
    moment.onGround = value(from, ON_GROUND) != 0;
    moment.pitch = between(from, to, share, PITCH);
    moment.roll = between(from, to, share, ROLL);
    moment.yaw = between(from, to, share, YAW);
    moment.power = between(from, to, share, POWER);
    moment.flaps = between(from, to, share, FLAPS);
    moment.gear = between(from, to, share, GEAR);
    return moment;
  }

  /** Returns the sample beside one, or that one where the track ends or jumps. */
  private int neighbour(int sample, int way) {
    int next = sample + way;
    boolean joined =
        next >= 0
            && next < count
            && distance(sample, next) < JUMP
            && value(sample, TYPE) == value(next, TYPE);
    return joined ? next : sample;
  }

  private double slope(int from, int to, int axis) {
    return ((double) value(to, axis) - value(from, axis)) / Math.max(1, to - from);
  }

  private double distance(int from, int to) {
    return Vector3d.distance(
        value(from, 0), value(from, 1), value(from, 2), value(to, 0), value(to, 1), value(to, 2));
  }

  private Quaternionf orientation(int sample, Quaternionf dest) {
    int at = sample * FLOATS + ORIENTATION;
    return dest.set(samples[at], samples[at + 1], samples[at + 2], samples[at + 3]);
  }

  private float between(int from, int to, float share, int which) {
    return value(from, which) + share * (value(to, which) - value(from, which));
  }

  private float value(int sample, int which) {
    return samples[sample * FLOATS + which];
  }

  /** Writes the types, the floats in a sample, the number of samples, and the samples. */
  public void write(DataOutput out) throws IOException {
    out.writeInt(types.size());
    for (Id type : types) {
      out.writeUTF(type.mod());
      out.writeUTF(type.name());
    }
    out.writeInt(FLOATS);
    out.writeInt(count);
    for (int i = 0; i < count * FLOATS; i++) {
      out.writeFloat(samples[i]);
    }
  }

  /**
   * Reads what {@link #write} wrote. Floats that a later version adds to a sample are passed over.
   *
   * @throws IOException if it is no track
   */
  public static PoseTrack read(DataInput in) throws IOException {
    List<Id> types = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      types.add(new Id(in.readUTF(), in.readUTF()));
    }
    int floats = in.readInt();
    int count = in.readInt();
    if (floats < FLOATS || count < 1) {
      throw new IOException("its track has no poses");
    }
    // It grows as it is read, so that a wrong count runs out of bytes and not of memory.
    float[] samples = new float[FLOATS];
    for (int sample = 0; sample < count; sample++) {
      int at = sample * FLOATS;
      samples = at < samples.length ? samples : Arrays.copyOf(samples, 2 * at);
      for (int i = 0; i < floats; i++) {
        float value = in.readFloat();
        if (!Float.isFinite(value) || (i == TYPE && (value < 0 || value >= types.size()))) {
          throw new IOException("its track has a pose that cannot be");
        }
        if (i < FLOATS) {
          samples[at + i] = value;
        }
      }
    }
    return new PoseTrack(types, samples, count);
  }
}
