package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Adds smoothly shaded surfaces. */
final class Rounds {
  /** The cosine of the sharpest bend in a profile that is shaded as a curve. */
  private static final float CREASE = 0.85f;

  /** Gives a point of a sheet for two numbers from 0 to 1. */
  interface Shape {
    Vector3f at(double around, double along);
  }

  /** Colours a sheet by where each point is and which way it faces. */
  interface Tint {
    Color at(Vector3fc point, Vector3fc normal);
  }

  private Rounds() {}

  static void tube(MeshBuilder mesh, Vector3fc from, Vector3fc to, float radius, int sides) {
    Vector3f axis = to.sub(from, new Vector3f());
    if (axis.lengthSquared() < 1e-6f) {
      return;
    }
    axis.normalize();
    Vector3f out = Math.abs(axis.y) < 0.9f ? v(0, 1, 0) : v(1, 0, 0);
    out.fma(-out.dot(axis), axis).normalize();
    float cos = sides == 3 ? -0.5f : sides == 4 ? 0 : (float) cos(360.0 / sides);
    float sin = (float) Math.sqrt(1 - cos * cos);
    var at = new Vector3f();
    int first = mesh.vertexCount();
    for (int i = 0; i < sides; i++) {
      mesh.vertex(at.set(from).fma(radius, out), out, 0, 0);
      mesh.vertex(at.set(to).fma(radius, out), out, 0, 0);
      axis.cross(out, at);
      out.mul(cos).fma(sin, at);
      int here = first + 2 * i;
      int next = first + 2 * ((i + 1) % sides);
      mesh.quad(here, next, next + 1, here + 1);
    }
  }

  /** Turns a profile through a part of a circle, given in turns. */
  static void lathe(MeshBuilder mesh, int sides, double start, double end, double[] profile) {
    var ways = new Vector3f[sides + 1];
    for (int i = 0; i <= sides; i++) {
      ways[i] = around(360 * mix(start, end, (double) i / sides), 1, 0);
    }
    for (int at = 0; at + 2 < profile.length; at += 2) {
      int first = mesh.vertexCount();
      for (int ring = 0; ring < 2; ring++) {
        Vector2f normal = normal(profile, at);
        Vector2f beside = normal(profile, Math.clamp(at + 4 * ring - 2, 0, profile.length - 4));
        normal.fma(normal.dot(beside) > CREASE ? 1 : 0, beside);
        float radius = (float) profile[at + 2 * ring];
        float y = (float) profile[at + 2 * ring + 1];
        for (Vector3f way : ways) {
          mesh.vertex(
              radius * way.x,
              y,
              radius * way.z,
              normal.x * way.x,
              normal.y,
              normal.x * way.z,
              0,
              0);
        }
      }
      for (int i = first; i < first + sides; i++) {
        if (profile[at] > 0) {
          mesh.triangle(i, i + 1, i + sides + 2);
        }
        if (profile[at + 2] > 0) {
          mesh.triangle(i, i + sides + 2, i + sides + 1);
        }
      }
    }
  }

  private static Vector2f normal(double[] profile, int at) {
    double rise = profile[at + 3] - profile[at + 1];
    return new Vector2f((float) rise, (float) (profile[at] - profile[at + 2])).normalize();
  }

  /** Adds a sleeve, which closes on itself where {@code around} is 1, with its outside out. */
  static void sleeve(MeshBuilder mesh, int columns, int rows, Shape shape, @Nullable Tint tint) {
    var points = new Vector3f[rows + 1][columns];
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column < columns; column++) {
        points[row][column] = shape.at((double) column / columns, (double) row / rows);
      }
    }
    float outwards = 0;
    for (int column = 0; column < columns; column++) {
      Vector3f opposite = points[rows / 2][(column + columns / 2) % columns];
      Vector3f across = new Vector3f(points[rows / 2][column]).sub(opposite);
      outwards += normal(points, rows / 2, column).dot(across);
    }
    int first = mesh.vertexCount();
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column < columns; column++) {
        Vector3f normal = normal(points, row, column).mul(outwards < 0 ? -1 : 1);
        if (tint != null) {
          mesh.color(tint.at(points[row][column], normal));
        }
        int here = mesh.vertex(points[row][column], normal, 0, 0);
        int next = first + row * columns + (column + 1) % columns;
        if (row < rows && outwards < 0) {
          mesh.quad(here, here + columns, next + columns, next);
        } else if (row < rows) {
          mesh.quad(here, next, next + columns, here + columns);
        }
      }
    }
  }

  /** A ring that has closed to a point takes its normals from the ring beside it. */
  private static Vector3f normal(Vector3f[][] points, int row, int column) {
    int columns = points[0].length;
    Vector3f[] ring = points[Math.clamp(row, 1, points.length - 2)];
    Vector3f normal =
        new Vector3f(ring[(column + 1) % columns]).sub(ring[(column + columns - 1) % columns]);
    Vector3f along = new Vector3f(points[Math.min(row + 1, points.length - 1)][column]);
    normal.cross(along.sub(points[Math.max(row - 1, 0)][column]));
    return normal.lengthSquared() > 1e-12f ? normal.normalize() : v(0, 1, 0);
  }
}
