package fulmar.systems.airdrop.internal;

import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Where a load that left now would land, against where it should. A step keeps it up to date. */
public final class Aim {
  /** A step whose aim is shown as a sight. */
  public interface Source {
    /** Its aim. */
    Aim aim();
  }

  // From the aircraft to the point of impact.
  private final Variable east;
  private final Variable up;
  private final Variable south;

  /** Of the sight; 0 while there is none. */
  private final Variable radius;

  private final Variable toGo;
  private final Variable wide;
  private final Variable seconds;

  /** Asks the mission for its memory. */
  public Aim(Script script) {
    east = script.variable();
    up = script.variable();
    south = script.variable();
    radius = script.variable();
    toGo = script.variable();
    wide = script.variable();
    seconds = script.variable();
  }

  /** Takes a point of impact, for a target at x and z that forgives so many metres. */
  public void take(Run run, Vector3dc impact, double x, double z, double metres) {
    Vector3dc at = run.position();
    east.set(impact.x() - at.x());
    up.set(impact.y() - at.y());
    south.set(impact.z() - at.z());
    radius.set(metres);
    Vector3fc velocity = run.velocity();
    double speed = Math.max(1, Vector2d.length(velocity.x(), velocity.z()));
    toGo.set(((x - impact.x()) * velocity.x() + (z - impact.z()) * velocity.z()) / speed);
    wide.set(((impact.z() - z) * velocity.x() - (impact.x() - x) * velocity.z()) / speed);
    seconds.set(toGo.get() / speed);
  }

  /** Puts the sight away. */
  public void stow() {
    radius.set(0);
  }

  /** The sight's radius in metres, or 0 while it is away. */
  public double radius() {
    return radius.get();
  }

  /** Adds the way from the aircraft to the point of impact to {@code dest}, and returns that. */
  public Vector3d addTo(Vector3d dest) {
    return dest.add(east.get(), up.get(), south.get());
  }

  /** Seconds until the sight is abeam the target; negative once it is past. */
  public double seconds() {
    return seconds.get();
  }

  /** How many of its radii the sight will pass from the target. */
  public double offLine() {
    return Math.abs(wide.get()) / radius.get();
  }

  /** Whether the sight will pass over the target, or has. */
  public boolean linedUp() {
    return offLine() < 1;
  }

  /** Whether the sight is on the target now. */
  public boolean onTarget() {
    return Vector2d.length(toGo.get(), wide.get()) < radius.get();
  }
}
