package fulmar.assets.airports.internal;

import static fulmar.assets.airports.internal.Sheds.CONCRETE;
import static fulmar.assets.airports.internal.Sheds.PLASTER;
import static fulmar.assets.airports.internal.Sheds.TEAL;
import static fulmar.assets.airports.internal.Sheds.at;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import org.joml.Vector3f;

/** The tall, round structures that pilots steer by. Lengths are metres. */
final class Towers {
  private static final Color WHITE = Color.grey(0.78f);
  private static final Color RED = new Color(0.52f, 0.035f, 0.025f);
  private static final Color ORANGE = new Color(0.85f, 0.2f, 0.02f);
  private static final int SIDES = 24;

  private Towers() {}

  /** A square shaft under a gallery and a cab whose windows lean out. */
  static Model control() {
    var walls = new MeshBuilder();
    var glass = new MeshBuilder();
    walls.color(PLASTER).box(-2.6f, -2, -2.6f, 2.6f, 15, 2.6f).box(-5, -2, 1, 5, 3.6f, 9);
    walls.color(TEAL).box(-5.3f, 3.6f, 0.7f, 5.3f, 3.9f, 9.3f);
    for (int floor = 1; floor < 5; floor++) {
      glass.box(-0.6f, 3 * floor - 0.6f, -2.66f, 0.6f, 3 * floor + 1, 2.66f);
    }
    glass.box(-5.06f, 1.3f, 3, 5.06f, 2.7f, 7.5f);
    drum(walls.color(PLASTER), 13.4f, 2.6f, 15, 4.8f);
    drum(walls.color(TEAL), 15, 3.5f, 16.2f, 3.6f);
    drum(glass, 16.2f, 3.5f, 18.6f, 4.1f);
    drum(walls.color(WHITE), 18.6f, 4.7f, 19, 4.7f);
    drum(walls, 19, 4.5f, 19.7f, 0.6f);
    posts(walls, 8, 16.2f, 3.55f, 18.6f, 4.15f);
    gallery(walls, 15, 4.7f);
    drum(walls.color(RED), 19.7f, 0.1f, 24, 0.04f);
    return Sheds.building("tower", walls, glass);
  }

  /** A banded tower with its lantern, and the keeper's cottage behind. */
  static Model lighthouse() {
    var walls = new MeshBuilder();
    var glass = new MeshBuilder();
    drum(walls.color(CONCRETE), -8, 6, 1.2f, 5.2f);
    for (int band = 0; band < 5; band++) {
      float foot = 1.2f + 5.2f * band;
      float radius = 4.1f - 0.32f * band;
      drum(walls.color(band % 2 == 0 ? WHITE : RED), foot, radius, foot + 5.2f, radius - 0.32f);
      glass.box(-0.35f, foot + 2, 0.05f - radius, 0.35f, foot + 3.3f, radius - 0.05f);
    }
    drum(walls.color(WHITE), 26.2f, 2.5f, 27.4f, 3.7f);
    drum(walls, 27.4f, 2.1f, 28.5f, 2.1f);
    drum(glass, 28.5f, 1.95f, 31, 1.95f);
    posts(walls, 10, 28.5f, 2, 31, 2);
    gallery(walls, 27.4f, 3.6f);
    drum(walls.color(RED), 31, 2.4f, 32.8f, 0.3f);
    walls.sphere(at(0, 33, 0), 0.42f, 12);
    Sheds.pavilion(walls, glass, 12.5f, 6, 3.5f, 1);
    return Sheds.building("lighthouse", walls, glass);
  }

  /** A striped sock that streams towards -z, drooping as in a moderate breeze. */
  static Model windsock() {
    var mesh = new MeshBuilder();
    drum(mesh.color(CONCRETE), -1, 0.7f, 0.15f, 0.7f);
    drum(mesh.color(WHITE), 0, 0.1f, 6.6f, 0.06f);
    Vector3f from = at(0, 6.1f, -0.15f);
    for (int stripe = 0; stripe < 5; stripe++) {
      Vector3f to = at(0, -0.04f - 0.07f * stripe, -0.72f).add(from);
      float radius = 0.46f - 0.055f * stripe;
      mesh.color(stripe % 2 == 0 ? ORANGE : WHITE).cylinder(from, radius, to, radius - 0.055f, 12);
      from = at(0, 0, 0.04f).add(to);
    }
    return Model.of("windsock", mesh.build(), Material.matte(Color.WHITE));
  }

  private static void drum(
      MeshBuilder mesh, float foot, float footRadius, float top, float radius) {
    mesh.cylinder(at(0, foot, 0), footRadius, at(0, top, 0), radius, SIDES);
  }

  private static void gallery(MeshBuilder mesh, float floor, float radius) {
    int count = 16;
    posts(mesh, count, floor, radius, floor + 1.1f, radius);
    for (int i = 0; i < count; i++) {
      Vector3f from = around(i, count, radius, floor + 1.1f);
      mesh.cylinder(from, 0.05f, around(i + 1, count, radius, floor + 1.1f), 0.05f, 4);
    }
  }

  private static void posts(
      MeshBuilder mesh, int count, float foot, float footRadius, float top, float radius) {
    for (int i = 0; i < count; i++) {
      Vector3f from = around(i, count, footRadius, foot);
      mesh.cylinder(from, 0.06f, around(i, count, radius, top), 0.06f, 4);
    }
  }

  private static Vector3f around(int index, int count, float radius, float y) {
    double angle = Math.TAU * index / count;
    return at(radius * (float) StrictMath.cos(angle), y, radius * (float) StrictMath.sin(angle));
  }
}
