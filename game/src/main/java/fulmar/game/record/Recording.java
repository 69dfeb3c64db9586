package fulmar.game.record;

import fulmar.assets.content.Id;
import fulmar.systems.ghost.PoseTrack;
import java.util.List;

/** A flight, whole. It does not change. */
public final class Recording {
  /** Ticks between two of its state hashes. */
  static final int CHECK_TICKS = 1200;

  /**
   * What a version that cannot use the snapshot needs, to show the flight in the same light.
   *
   * @param timeOfDay seconds after midnight
   * @param clockRate the clock's seconds in a simulated one
   */
  record Scene(double timeOfDay, double clockRate, Id weather) {}

  final Edition edition;
  final Scene scene;
  final int ticks;

  /** The world at the start, as bytes, which another version may be unable to read. */
  final byte[] snapshot;

  final InputTape inputs;

  /** The state's hash at the start and after every {@link #CHECK_TICKS}. */
  final List<Long> checks;

  final long stateHash;
  final PoseTrack poses;

  Recording(
      Edition edition,
      Scene scene,
      int ticks,
      byte[] snapshot,
      InputTape inputs,
      List<Long> checks,
      long stateHash,
      PoseTrack poses) {
    this.edition = edition;
    this.scene = scene;
    this.ticks = ticks;
    this.snapshot = snapshot;
    this.inputs = inputs;
    this.checks = List.copyOf(checks);
    this.stateHash = stateHash;
    this.poses = poses;
  }

  /** Returns the game that made it. */
  public Edition edition() {
    return edition;
  }

  /** Returns its length in ticks. */
  public int ticks() {
    return ticks;
  }

  /** Returns the hash of the world's state at its end. */
  public long stateHash() {
    return stateHash;
  }

  /** Returns the track of the aircraft that the player flew. */
  public PoseTrack poses() {
    return poses;
  }

  /** Returns the type of aircraft that it begins in. */
  public Id aircraft() {
    return poses.types().get(poses.at(0, new PoseTrack.Moment()).type);
  }
}
