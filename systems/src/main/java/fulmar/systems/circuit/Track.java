package fulmar.systems.circuit;

import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;

/** Evenly spaced points along straight legs whose corners are rounded. */
final class Track {
  /**
   * A point, facing along the track.
   *
   * @param leg the leg that it is on, or is turning on to
   * @param along metres from the start
   */
  record Point(double x, double z, double heading, int leg, double along) {}

  private final List<Point> points = new ArrayList<>();
  private final double spacing;
  private double x;
  private double z;
  private double covered;

  private Track(Spot start, double spacing) {
    this.spacing = spacing;
    x = start.x();
    z = start.z();
  }

  /** A corner has the radius asked for, or the most that its legs leave room for. */
  static List<Point> through(List<Spot> corners, double radius, double spacing) {
    var track = new Track(corners.getFirst(), spacing);
    for (int leg = 0; leg < corners.size() - 1; leg++) {
      Spot to = corners.get(leg + 1);
      double heading = corners.get(leg).bearing(to);
      double straight = to.distance(track.x, track.z);
      if (leg + 2 == corners.size()) {
        track.go(leg, heading, straight, 0);
        continue;
      }
      Spot after = corners.get(leg + 2);
      double turn = Trig.wrap(to.bearing(after) - heading);
      double tangent = StrictMath.tan(Math.abs(turn) / 2);
      double share = leg + 3 == corners.size() ? 1 : 0.5;
      double room = Math.min(straight, share * to.distance(after.x(), after.z()));
      double cut = Math.min(radius * tangent, room);
      track.go(leg, heading, straight - cut, 0);
      if (cut > 0) {
        track.go(leg + 1, heading, cut / tangent * Math.abs(turn), turn);
      }
    }
    return List.copyOf(track.points);
  }

  /** Adds the points along an arc, which is straight if it turns by nothing. */
  private void go(int leg, double heading, double length, double turn) {
    double startX = x;
    double startZ = z;
    for (double at = points.size() * spacing - covered; at <= length; at += spacing) {
      double turned = length == 0 ? 0 : turn * at / length;
      moveTo(startX, startZ, heading, at, turned);
      points.add(new Point(x, z, heading + turned, leg, covered + at));
    }
    moveTo(startX, startZ, heading, length, turn);
    covered += length;
  }

  private void moveTo(double fromX, double fromZ, double heading, double arc, double turn) {
    double chord = turn == 0 ? arc : 2 * arc / turn * StrictMath.sin(turn / 2);
    x = fromX + chord * StrictMath.sin(heading + turn / 2);
    z = fromZ - chord * StrictMath.cos(heading + turn / 2);
  }
}
