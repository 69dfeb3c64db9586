package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.between;
import static fulmar.assets.landmarks.internal.Points.moved;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.v;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Lattices, railings, dishes and flags. */
final class Steelwork {
  private static final double RAIL_HEIGHT = 1.1;

  private Steelwork() {}

  /** Returns the corners of a level square about the y axis. */
  static Vector3fc[] square(double half, double y) {
    return new Vector3fc[] {
      v(-half, y, -half), v(half, y, -half), v(half, y, half), v(-half, y, half)
    };
  }

  /** Builds one cross-braced storey between two outlines, with a rim on the second. */
  static void storey(Kit kit, Vector3fc[] low, Vector3fc[] high, double leg, double brace) {
    for (int i = 0; i < low.length; i++) {
      int next = (i + 1) % low.length;
      kit.bar(low[i], high[i], leg).bar(high[i], high[next], brace);
      kit.bar(low[i], high[next], brace).bar(low[next], high[i], brace);
    }
  }

  /** Builds a straight lattice tower, from y = 0, whose storeys shorten as it narrows. */
  static void tower(Kit kit, double foot, double head, double height, double leg) {
    double y = 0;
    while (y < height) {
      double half = mix(foot, head, y / height);
      double next = y + 3.6 * half > height ? height : y + 2.4 * half;
      storey(kit, square(half, y), square(mix(foot, head, next / height), next), leg, leg / 2);
      y = next;
    }
  }

  /** Builds a tapering lattice boom between two points that are not one above the other. */
  static void boom(Kit kit, Vector3fc from, Vector3fc to, double half, double leg) {
    Vector3f up = to.sub(from, new Vector3f()).normalize();
    Kit along = kit.at(from).axes(v(up.z, 0, -up.x).normalize(), up);
    tower(along, half, 0.6 * half, from.distance(to), leg);
  }

  /** Builds a railing around an outline. */
  static void railing(Kit kit, Vector3fc... corners) {
    for (int i = 0; i < corners.length; i++) {
      Vector3fc from = corners[i];
      Vector3fc to = corners[(i + 1) % corners.length];
      kit.bar(moved(from, 0, RAIL_HEIGHT, 0), moved(to, 0, RAIL_HEIGHT, 0), 0.09);
      int posts = (int) Math.ceil(from.distance(to) / 3);
      for (int post = 0; post < posts; post++) {
        Vector3f foot = between(from, to, (double) post / posts);
        kit.bar(foot, moved(foot, 0, RAIL_HEIGHT, 0), 0.08);
      }
    }
  }

  /** Builds a round floor with a railing. */
  static void gallery(Kit kit, double radius, double y) {
    var corners = new Vector3fc[16];
    Arrays.setAll(corners, i -> around(22.5 * i, radius - 0.1, y));
    railing(kit.drum(radius, y - 0.25, y), corners);
  }

  /** Builds a shrouded microwave dish that faces +z. */
  static void dish(Kit kit, double radius) {
    kit.pitched(90)
        .in(Finish.WHITE)
        .lathe(12, 0, 0, radius, 0.3 * radius, radius, 0.8 * radius, 0, radius);
  }

  /** Builds a pole with a flag in the kit's finish, which flies towards +x. */
  static void flag(Kit kit, double pole, double length) {
    kit.in(Finish.WHITE).post(0, 0, -0.5, pole, 0.1 + 0.008 * pole);
    for (int i = 0; i < 4; i++) {
      Vector3f from =
          v(length * i / 4, pole - 0.015 * length * i * i, 0.08 * length * sin(110 * i));
      int j = i + 1;
      Vector3f to = v(length * j / 4, pole - 0.015 * length * j * j, 0.08 * length * sin(110 * j));
      kit.leaf(from, to, moved(to, 0, -0.6 * length, 0), moved(from, 0, -0.6 * length, 0));
    }
  }

  /** Strings pennants of many colours along a sagging line. */
  static void bunting(Kit kit, Vector3fc from, Vector3fc to) {
    List<Finish> colours =
        List.of(Finish.RED, Finish.WHITE, Finish.BLUE, Finish.YELLOW, Finish.GREEN);
    int count = (int) from.distance(to) + 1;
    Vector3fc last = from;
    for (int i = 1; i <= count; i++) {
      double share = (double) i / count;
      Vector3f next = between(from, to, share).sub(v(0, 0.25 * count * share * (1 - share), 0));
      kit.in(colours.get(i % colours.size()))
          .leaf(last, next, moved(between(last, next, 0.5), 0, -0.8, 0));
      last = next;
    }
  }
}
