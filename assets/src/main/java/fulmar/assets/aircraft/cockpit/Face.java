package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;
import static fulmar.assets.aircraft.cockpit.Joinery.cos;
import static fulmar.assets.aircraft.cockpit.Joinery.sin;

import fulmar.assets.aircraft.internal.Strokes;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3fc;

/**
 * The markings of one lit surface that faces the pilot. Places and sizes are in its own unit from
 * its own middle, and angles are degrees clockwise from the top.
 */
final class Face {
  /** As a multiple of sunlit paper. It is what makes print legible in shade, and at night. */
  private static final float GLOW = 0.75f;

  static final Material DARK = ink(0x101113);
  static final Material SLATE = ink(0x343a44);
  static final Material WHITE = ink(0xf4f2ea);
  static final Material GREY = ink(0x9a9ea2);
  static final Material GREEN = ink(0x22c048);
  static final Material YELLOW = ink(0xf0c010);
  static final Material RED = ink(0xe82418);
  static final Material ORANGE = ink(0xff8410);
  static final Material CYAN = ink(0x30d0e8);
  static final Material MAGENTA = ink(0xe850d0);
  static final Material SKY = ink(0x1874cc);
  static final Material EARTH = ink(0x74441a);

  // Lettering, in the grid of its strokes.
  private static final float CAPITAL = 6;
  private static final float ADVANCE = 5.2f;
  private static final float NARROW = 0.85f;
  private static final float STROKE = 0.95f;

  /** Marks in one decal, so that a pixel looks only at those near it. */
  private static final int RUN = 8;

  private static final int SIDES = 28;

  private final Joinery shop;
  private final Vector3fc middle;
  private final float unit;
  private final List<Decal> decals = new ArrayList<>();

  Face(Joinery shop, float x, float y, float z, float unit) {
    this.shop = shop;
    this.middle = at(x, y, z);
    this.unit = unit;
  }

  private static Material ink(int rgb) {
    return new Material(Color.srgb(rgb), 0.75f, 0, 0, GLOW, 1);
  }

  /** A blank face just in front of this one, with its middle elsewhere. */
  Face over(float u, float v) {
    return new Face(shop, middle.x() + u * unit, middle.y() + v * unit, middle.z() + 4e-4f, unit);
  }

  Face line(Material ink, float width, float... points) {
    return add(path(points, false), false, width / 2, ink);
  }

  Face area(Material ink, float... corners) {
    return add(path(corners, true), true, 0, ink);
  }

  Face box(Material ink, float left, float bottom, float right, float top) {
    return area(ink, left, bottom, right, bottom, right, top, left, top);
  }

  Face dot(Material ink, float u, float v, float radius) {
    return line(ink, 2 * radius, u, v, u, v);
  }

  Face arc(Material ink, float width, float radius, float from, float to) {
    int steps = 1 + (int) (Math.abs(to - from) / 9);
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < steps; i++) {
      float a = from + (to - from) * i / steps;
      float b = from + (to - from) * (i + 1) / steps;
      edges.add(edge(radius * sin(a), radius * cos(a), radius * sin(b), radius * cos(b)));
    }
    return runs(edges, width, ink);
  }

  /** Marks round the middle, evenly from one angle to another. */
  Face ticks(Material ink, float width, float inner, float outer, float from, float to, int gaps) {
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i <= gaps; i++) {
      float angle = from + (to - from) * i / Math.max(gaps, 1);
      edges.add(
          edge(inner * sin(angle), inner * cos(angle), outer * sin(angle), outer * cos(angle)));
    }
    return runs(edges, width, ink);
  }

  /** Level marks, one above another. */
  Face rungs(
      Material ink, float width, float left, float right, float from, float step, int count) {
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      edges.add(edge(left, from + i * step, right, from + i * step));
    }
    return runs(edges, width, ink);
  }

  /** Upright text round the middle. */
  Face number(String text, float angle, float radius, float height) {
    return text(WHITE, text, radius * sin(angle), radius * cos(angle), height, 0);
  }

  Face text(Material ink, String text, float u, float v, float height) {
    return text(ink, text, u, v, height, 0);
  }

  /** Text that is centred on a point, and turned. */
  Face text(Material ink, String text, float u, float v, float height, float angle) {
    float size = height / CAPITAL;
    float cos = cos(angle) * size;
    float sin = sin(angle) * size;
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < text.length(); i++) {
      float centre = (i - (text.length() - 1) / 2f) * ADVANCE;
      for (String stroke : Strokes.of(text.charAt(i))) {
        float[] points = new float[stroke.length()];
        for (int at = 0; at < points.length; at += 2) {
          float across = centre + NARROW * (stroke.charAt(at) - '2');
          float up = stroke.charAt(at + 1) - '3';
          points[at] = u + across * cos + up * sin;
          points[at + 1] = v + up * cos - across * sin;
        }
        edges.addAll(path(points, false));
      }
    }
    return edges.isEmpty() ? this : add(edges, false, STROKE / 2 * size, ink);
  }

  /** Turns about the middle, clockwise by so many degrees for each unit of a channel. */
  Joint turning(int channel, float degrees) {
    return new Joint.Hinge(channel, middle, at(0, 0, -1), Joinery.radians(degrees));
  }

  /** Moves by so much for each unit of a channel. */
  Joint sliding(int channel, float u, float v) {
    return new Joint.Slide(channel, at(u, v, 0), unit * Vector2f.length(u, v));
  }

  /** Shows the markings on a disc, over which they may move. */
  void disc(String name, Material ground, float radius, Joint... motion) {
    var corners = new float[2 * SIDES];
    for (int i = 0; i < SIDES; i++) {
      corners[2 * i] = radius * cos(360f * i / SIDES);
      corners[2 * i + 1] = radius * sin(360f * i / SIDES);
    }
    show(name, polygon(new MeshBuilder(), 0, corners), ground, Joint.FIXED, motion);
  }

  /** Shows them on a rectangle, by its half sizes. */
  void pane(String name, Material ground, float u, float v, Joint... motion) {
    MeshBuilder mesh = polygon(new MeshBuilder(), 0, -u, -v, u, -v, u, v, -u, v);
    show(name, mesh, ground, Joint.FIXED, motion);
  }

  /** Adds convex shapes, anticlockwise, that stand off the face and move over it. */
  void pointer(String name, Material ink, float lift, Joint joint, float[]... shapes) {
    var mesh = new MeshBuilder();
    for (float[] shape : shapes) {
      polygon(mesh, lift, shape);
    }
    Dial lit = new Dial.Display(Readouts.BACKLIGHT, List.of());
    shop.add(new Part(name, mesh.build(), ink, Part.NO_PARENT, joint).withDial(lit));
  }

  /** Adds a needle that rests at an angle, and turns so many degrees for each unit of a channel. */
  void needle(String name, float length, float width, float rest, int channel, float degrees) {
    float w = width / 2;
    float[] shape = {-w, -0.18f, w, -0.18f, w, 0.75f * length, 0, length, -w, 0.75f * length};
    for (int i = 0; i < shape.length; i += 2) {
      float across = shape[i];
      shape[i] = across * cos(rest) + shape[i + 1] * sin(rest);
      shape[i + 1] = shape[i + 1] * cos(rest) - across * sin(rest);
    }
    pointer(name, WHITE, 0.001f + 0.001f * length, turning(channel, degrees), shape);
  }

  List<Decal> decals() {
    return decals;
  }

  static float[] rectangle(float left, float bottom, float right, float top) {
    return new float[] {left, bottom, right, bottom, right, top, left, top};
  }

  private void show(String name, MeshBuilder mesh, Material ground, Joint joint, Joint... motion) {
    Dial dial = new Dial.Display(Readouts.BACKLIGHT, List.of(motion));
    shop.add(new Part(name, mesh.build(), ground, Part.NO_PARENT, joint, dial, decals));
  }

  private MeshBuilder polygon(MeshBuilder mesh, float lift, float... corners) {
    var points = new Vector3fc[corners.length / 2];
    Arrays.setAll(
        points, i -> at(corners[2 * i] * unit, corners[2 * i + 1] * unit, lift).add(middle));
    return mesh.occlusion(0.4f).face(points);
  }

  private Face runs(List<Edge> edges, float width, Material ink) {
    for (int first = 0; first < edges.size(); first += RUN) {
      add(edges.subList(first, Math.min(first + RUN, edges.size())), false, width / 2, ink);
    }
    return this;
  }

  private Face add(List<Edge> edges, boolean filled, float spread, Material ink) {
    decals.add(new Decal(Decal.View.BEHIND, edges, filled, spread * unit, ink));
    return this;
  }

  private List<Edge> path(float[] points, boolean closed) {
    List<Edge> edges = new ArrayList<>();
    for (int at = 0; at < points.length - (closed ? 0 : 2); at += 2) {
      int next = (at + 2) % points.length;
      edges.add(edge(points[at], points[at + 1], points[next], points[next + 1]));
    }
    return edges;
  }

  private Edge edge(float fromU, float fromV, float toU, float toV) {
    return new Edge(
        middle.x() + fromU * unit,
        middle.y() + fromV * unit,
        middle.x() + toU * unit,
        middle.y() + toV * unit);
  }
}
