package fulmar.systems.course;

import fulmar.assets.content.Id;
import fulmar.systems.ghost.PoseTrack;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** One run of a time trial: its poses, far enough apart to keep in a save, and its times. */
final class Lap {
  static final double STEP_SECONDS = 0.5;

  /** A pose is a position, and then a quaternion. */
  static final int FLOATS = 7;

  /** Seconds for which its ghost flies on beyond the last pose. */
  private static final double RUN_OUT = 4;

  private static final byte VERSION = 1;

  /** A saved position is a step from the last, in these parts of a metre. */
  private static final float PARTS = 32;

  private static final int BYTES_A_POSE = 10;

  private final float[] poses;
  private final float[] splits;

  /** Takes at least two poses, and the seconds at each ring. */
  Lap(float[] poses, float[] splits) {
    this.poses = poses;
    this.splits = splits;
  }

  static void put(float[] poses, int at, Vector3dc position, Quaternionfc attitude) {
    for (int axis = 0; axis < 3; axis++) {
      poses[at + axis] = (float) position.get(axis);
    }
    poses[at + 3] = attitude.x();
    poses[at + 4] = attitude.y();
    poses[at + 5] = attitude.z();
    poses[at + 6] = attitude.w();
  }

  /** Returns the heading of the first of some poses. */
  static double heading(float[] poses) {
    Vector3f nose = attitude(poses, 0).transform(new Vector3f(0, 0, -1));
    return StrictMath.atan2(nose.x, -nose.z);
  }

  private static Quaternionf attitude(float[] poses, int index) {
    int at = Math.min(index, poses.length / FLOATS - 1) * FLOATS + 3;
    return new Quaternionf(poses[at], poses[at + 1], poses[at + 2], poses[at + 3]).normalize();
  }

  double split(int ring) {
    return splits[ring];
  }

  double seconds() {
    return splits[splits.length - 1];
  }

  /** Returns the track that a ghost flies: a Catmull-Rom spline through the poses. */
  PoseTrack track(Id type) {
    var track = new PoseTrack(type);
    var moment = new PoseTrack.Moment();
    double seconds = (count() - 1) * STEP_SECONDS + RUN_OUT;
    for (int sample = 0; sample * PoseTrack.STEP_SECONDS <= seconds; sample++) {
      double place = sample * PoseTrack.STEP_SECONDS / STEP_SECONDS;
      int from = (int) place;
      double share = place - from;
      for (int axis = 0; axis < 3; axis++) {
        double rise = value(from + 1, axis) - value(from, axis);
        double leaving = (value(from + 1, axis) - value(from - 1, axis)) / 2 - rise;
        double arriving = (value(from + 2, axis) - value(from, axis)) / 2 - rise;
        double bow = share * (1 - share) * ((1 - share) * leaving - share * arriving);
        moment.position.setComponent(axis, value(from, axis) + share * rise + bow);
      }
      attitude(poses, from).nlerp(attitude(poses, from + 1), (float) share, moment.orientation);
      track.add(moment);
    }
    return track;
  }

  private int count() {
    return poses.length / FLOATS;
  }

  /** Beyond its ends, the lap runs straight on. */
  private double value(int index, int axis) {
    int from = Math.clamp(index, 0, count() - 2);
    double first = poses[from * FLOATS + axis];
    return first + (index - from) * (poses[(from + 1) * FLOATS + axis] - first);
  }

  /** Returns it as text for a save, marked with its course. */
  String save(int course) {
    var bytes = ByteBuffer.allocate(1 + 4 * (splits.length + 4) + BYTES_A_POSE * count());
    bytes.put(VERSION).putInt(course);
    for (float split : splits) {
      bytes.putFloat(split);
    }
    float[] at = Arrays.copyOf(poses, 3);
    bytes.putFloat(at[0]).putFloat(at[1]).putFloat(at[2]);
    for (int pose = 0; pose < poses.length; pose += FLOATS) {
      for (int axis = 0; axis < 3; axis++) {
        // Each step is from where the last one really led, so that rounding does not add up.
        int step = Math.clamp(Math.round((poses[pose + axis] - at[axis]) * PARTS), -32_767, 32_767);
        bytes.putShort((short) step);
        at[axis] += step / PARTS;
      }
      for (int i = 3; i < FLOATS; i++) {
        bytes.put((byte) Math.round(poses[pose + i] * Byte.MAX_VALUE));
      }
    }
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  /** Reads what was saved, unless it is damaged, of another version or of another course. */
  static Optional<Lap> load(String text, int course, int rings) {
    try {
      var bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text));
      if (bytes.get() != VERSION || bytes.getInt() != course) {
        return Optional.empty();
      }
      float[] splits = new float[rings];
      boolean sound = true;
      for (int i = 0; i < rings; i++) {
        splits[i] = bytes.getFloat();
        sound &= Float.isFinite(splits[i]) && splits[i] > (i == 0 ? 0 : splits[i - 1]);
      }
      float[] at = {bytes.getFloat(), bytes.getFloat(), bytes.getFloat()};
      sound &= Float.isFinite(at[0] + at[1] + at[2]) && bytes.remaining() % BYTES_A_POSE == 0;
      float[] poses = new float[bytes.remaining() / BYTES_A_POSE * FLOATS];
      for (int pose = 0; pose < poses.length; pose += FLOATS) {
        for (int axis = 0; axis < 3; axis++) {
          at[axis] += bytes.getShort() / PARTS;
          poses[pose + axis] = at[axis];
        }
        for (int i = 3; i < FLOATS; i++) {
          poses[pose + i] = bytes.get() / (float) Byte.MAX_VALUE;
        }
        sound &= attitude(poses, pose / FLOATS).isFinite();
      }
      return sound && poses.length > FLOATS
          ? Optional.of(new Lap(poses, splits))
          : Optional.empty();
    } catch (IllegalArgumentException | BufferUnderflowException _) {
      return Optional.empty();
    }
  }
}
