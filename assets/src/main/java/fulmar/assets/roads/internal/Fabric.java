package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.structures.Prop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The meshes of one bridge, one for each material, and the shapes that all bridges are made of. */
final class Fabric {
  /** Long members bend with the deck at every so many metres. */
  private static final double SEGMENT = 8;

  final MeshBuilder concrete = new MeshBuilder();
  final MeshBuilder stone = new MeshBuilder();
  final MeshBuilder steel = new MeshBuilder();

  private final Deck deck;
  private final List<Luminaire> lamps = new ArrayList<>();

  /** A level rectangle in the deck's axes: one end of a pier or a post. */
  record Section(double along, double across, double above, double halfLength, double halfWidth) {}

  Fabric(Deck deck) {
    this.deck = deck;
  }

  Prop prop(String kind) {
    Material rough = Material.matte(Color.WHITE);
    List<Part> parts =
        Stream.of(
                new Part("concrete", concrete.build(), rough),
                new Part("stone", stone.build(), rough.withGrain(Material.Grain.MASONRY)),
                new Part("steel", steel.build(), rough.withRoughness(0.55f)))
            .filter(part -> part.mesh().triangleCount() > 0)
            .toList();
    Vector3dc at = deck.origin();
    return new Prop(
        new Model(kind + "-bridge", parts), at.x(), at.y(), at.z(), 0, Prop.Kind.BRIDGE, lamps);
  }

  /** Puts a lamp at a point of the model. */
  void light(Luminaire lamp, Vector3fc at) {
    lamps.add(lamp.at(at.x(), at.y(), at.z()));
  }

  /** Marks a tower that rises so many metres over the deck, and turns floodlights on it. */
  void lightTower(double along, double top, Color color, double lux) {
    light(Lamps.warning(), deck.at(along, 0, top + 0.5));
    for (int side = 0; side < 4; side++) {
      double ahead = (side < 2 ? 0.25 : -0.25) * top;
      Vector3f from = deck.at(along + ahead, (side % 2 == 0 ? 0.2 : -0.2) * top, 1);
      Vector3f way = deck.at(along, 0, 0.6 * top).sub(from);
      light(Lamps.flood(color, lux, way.x, way.y, way.z, 48), from);
    }
  }

  /**
   * Draws an outline along the deck.
   *
   * @param outline metres across and above, in pairs, clockwise as a driver sees them
   */
  void sweep(MeshBuilder mesh, double from, double to, double... outline) {
    int segments = (int) Math.ceil((to - from) / SEGMENT);
    Vector3f[] near = ring(from, outline);
    for (int segment = 1; segment <= segments; segment++) {
      Vector3f[] far = ring(mix(from, to, (double) segment / segments), outline);
      for (int i = 1; i < near.length; i++) {
        mesh.face(near[i - 1], near[i], far[i], far[i - 1]);
      }
      near = far;
    }
  }

  /** Draws a closed, rectangular member along the deck. */
  void rail(
      MeshBuilder mesh,
      double from,
      double to,
      double across,
      double halfWidth,
      double bottom,
      double top) {
    double left = across - halfWidth;
    double right = across + halfWidth;
    sweep(mesh, from, to, left, bottom, left, top, right, top, right, bottom, left, bottom);
    mesh.face(ring(from, left, bottom, right, bottom, right, top, left, top));
    mesh.face(ring(to, left, bottom, left, top, right, top, right, bottom));
  }

  private Vector3f[] ring(double along, double... outline) {
    var ring = new Vector3f[outline.length / 2];
    Arrays.setAll(ring, i -> deck.at(along, outline[2 * i], outline[2 * i + 1]));
    return ring;
  }

  /** Adds a solid between a lower section and a higher. */
  void post(MeshBuilder mesh, Section foot, Section top) {
    prism(mesh, corners(foot), corners(top));
  }

  /** Adds an upright block in the middle of the deck. */
  void block(
      MeshBuilder mesh,
      double along,
      double bottom,
      double top,
      double halfLength,
      double halfWidth) {
    post(
        mesh,
        new Section(along, 0, bottom, halfLength, halfWidth),
        new Section(along, 0, top, halfLength, halfWidth));
  }

  private Vector3f[] corners(Section section) {
    Vector3f middle = deck.at(section.along, section.across, section.above);
    Vector3f right = deck.at(section.along, section.across + 1, section.above).sub(middle);
    var corners = new Vector3f[4];
    for (int i = 0; i < corners.length; i++) {
      float ahead = (float) (i < 2 ? -section.halfLength : section.halfLength);
      float aside = (float) (i == 0 || i == 3 ? -section.halfWidth : section.halfWidth);
      corners[i] = new Vector3f(middle).fma(aside, right).add(ahead * right.z, 0, -ahead * right.x);
    }
    return corners;
  }

  /** Adds a square bar between two points. */
  static void bar(MeshBuilder mesh, Vector3fc from, Vector3fc to, double thickness) {
    Vector3f axis = to.sub(from, new Vector3f()).normalize();
    Vector3f side = Math.abs(axis.y) > 0.99f ? new Vector3f(1, 0, 0) : new Vector3f(0, 1, 0);
    side.cross(axis).normalize((float) thickness / 2);
    Vector3f third = axis.cross(side, new Vector3f());
    var near = new Vector3f[4];
    var far = new Vector3f[4];
    for (int i = 0; i < near.length; i++) {
      Vector3f offset =
          new Vector3f(side).mul(i == 0 || i == 3 ? -1 : 1).fma(i < 2 ? -1 : 1, third);
      near[i] = new Vector3f(from).add(offset);
      far[i] = new Vector3f(to).add(offset);
    }
    walls(mesh, near, far);
  }

  /** Corners run counter-clockwise, seen from beyond the top. */
  private static void prism(MeshBuilder mesh, Vector3f[] foot, Vector3f[] top) {
    walls(mesh, foot, top);
    mesh.face(top).face(foot[3], foot[2], foot[1], foot[0]);
  }

  private static void walls(MeshBuilder mesh, Vector3f[] foot, Vector3f[] top) {
    for (int i = 0; i < 4; i++) {
      mesh.face(foot[i], foot[(i + 1) % 4], top[(i + 1) % 4], top[i]);
    }
  }
}
