package fulmar.assets.vessels;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A vessel that is being built: a mesh for each material, and the pieces that all kinds share. */
final class Slipway {
  static final Color WHITE = Color.srgb(0xe2e0d8);
  static final Color BLACK = Color.srgb(0x24262a);
  static final Color STEEL = Color.srgb(0xa8acb0);
  static final Color ORANGE = Color.srgb(0xe0601c);
  static final Color TEAK = Color.srgb(0xb08e62);

  private static final Color ANTIFOULING = Color.srgb(0x5e2420);

  /** Dark by day; at night its emission makes it the colour of a warm lamp. */
  private static final Material LIT_GLASS =
      new Material(new Color(0.024f, 0.016f, 0.008f), 0.08f, 0, 1, 85, 1);

  /** The share of windows that are lit at night. */
  private static final double LIT_SHARE = 0.7;

  /** What takes the vessel's own colour. */
  final MeshBuilder livery = new MeshBuilder();

  final MeshBuilder paint = new MeshBuilder();
  final MeshBuilder matte = new MeshBuilder();
  private final MeshBuilder glass = new MeshBuilder();
  private final MeshBuilder lit = new MeshBuilder();
  private final List<Part> moving = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(1);
  private final Lines lines;

  /**
   * Lays the hull.
   *
   * @param white the height, as {@link Lines#at} has it, above which the side is white
   * @param deck the height of the deck
   */
  Slipway(Lines lines, float white, float deck, Color deckColour) {
    this.lines = lines;
    lines.strake(matte.color(ANTIFOULING), -1, 0.07f);
    lines.strake(livery, 0.07f, white);
    if (white < 1) {
      lines.strake(paint.color(WHITE), white, 1);
    }
    lines.deck(matte, deck, deckColour, white < 1 ? WHITE : deckColour);
    for (MeshBuilder mesh : List.of(matte, livery, paint)) {
      mesh.transform(new Matrix4f());
    }
  }

  /** Adds a house whose roof overhangs by some metres. */
  House house(House house, Color walls, Color roof, float eaves) {
    float thickness = 0.05f + 0.3f * eaves;
    house.band(paint.color(walls), house.foot(), house.top() - thickness, 0);
    house.band(paint, house.top() - thickness, house.top(), eaves);
    matte.color(roof).face(house.outline(house.top() + 0.2f * thickness, eaves - thickness));
    return house;
  }

  /** Sets panes of about some width around a house, between two heights. */
  void windows(House house, float sill, float head, float pane, float post, boolean everLit) {
    float proud = 0.012f + 0.004f * house.half();
    Vector3f[] low = house.outline(sill, proud);
    Vector3f[] high = house.outline(head, proud);
    for (int wall = 0; wall < low.length; wall++) {
      int next = (wall + 1) % low.length;
      float length = low[wall].distance(low[next]);
      int panes = Math.max(Math.round(length / (pane + post)), 1);
      for (int i = 0; i < panes && length > 1.5f * post; i++) {
        float from = (float) i / panes + post / 2 / length;
        float to = (i + 1f) / panes - post / 2 / length;
        (everLit && random.nextDouble() < LIT_SHARE ? lit : glass)
            .face(
                low[wall].lerp(low[next], from, new Vector3f()),
                low[wall].lerp(low[next], to, new Vector3f()),
                high[wall].lerp(high[next], to, new Vector3f()),
                high[wall].lerp(high[next], from, new Vector3f()));
      }
    }
  }

  /** Adds a rod that tapers to two thirds. */
  void spar(Color colour, Vector3fc from, Vector3fc to, float radius) {
    paint.color(colour).cylinder(from, radius, to, radius * 2 / 3, 8);
  }

  /** Adds a stay or a rail. */
  void wire(Vector3fc from, Vector3fc to, float radius) {
    matte.color(STEEL).cylinder(from, radius, to, radius, 3);
  }

  /** Adds a guard rail over some points, with posts about as far apart as twice its height. */
  void rail(List<Vector3f> feet, float height, float radius) {
    for (int i = 1; i < feet.size(); i++) {
      Vector3f from = feet.get(i - 1);
      Vector3f to = feet.get(i);
      wire(raised(from, height), raised(to, height), radius);
      int posts = Math.max(Math.round(from.distance(to) / (2 * height)), 1);
      for (int post = i == 1 ? 0 : 1; post <= posts; post++) {
        Vector3f foot = from.lerp(to, (float) post / posts, new Vector3f());
        wire(foot, raised(foot, height), radius);
      }
    }
  }

  /** Rails in a house's roof. */
  void rail(House house, float height, float radius) {
    List<Vector3f> feet = new ArrayList<>(List.of(house.outline(house.top(), 0)));
    feet.add(feet.getFirst());
    rail(feet, height, radius);
  }

  /** Rails both sides of the hull, from the bow back to some z. */
  void rail(float lastZ, float height, float radius) {
    float bow = -lines.kind().length() / 2;
    int stretches = 10;
    for (int side = -1; side <= 1; side += 2) {
      List<Vector3f> feet = new ArrayList<>();
      for (int i = 0; i <= stretches; i++) {
        feet.add(lines.edge(bow + (lastZ - bow) * i / stretches).mul(0.97f * side, 1, 1));
      }
      rail(feet, height, radius);
    }
  }

  /** Adds an egg of some width, height and length. */
  void pod(Color colour, Vector3fc centre, float width, float height, float length) {
    pod(paint, colour, centre, width, height, length);
  }

  /** Adds one to another mesh. */
  static void pod(
      MeshBuilder mesh, Color colour, Vector3fc centre, float width, float height, float length) {
    mesh.transform(new Matrix4f().translate(centre).scale(width, height, length));
    mesh.color(colour).sphere(new Vector3f(), 0.5f, 12).transform(new Matrix4f());
  }

  /** Adds a radar's bar, which turns. */
  void radar(Vector3fc pivot, float span) {
    var bar = new MeshBuilder().transform(new Matrix4f().translate(pivot).scale(span));
    bar.box(-0.5f, 0, -0.04f, 0.5f, 0.1f, 0.04f);
    var turn = new Joint.Hinge(VesselKind.RADAR, pivot, new Vector3f(0, -1, 0), 1);
    moving.add(new Part("radar", bar.build(), Material.matte(WHITE), Part.NO_PARENT, turn));
  }

  /** Adds a part that moves, and returns the number by which others can hang from it. */
  int add(Part part) {
    moving.add(part);
    return moving.size() - 1;
  }

  Model model(String name) {
    var gloss = new Material(Color.WHITE, 0.5f, 0, 0.3f, 0, 1);
    List<Part> parts = new ArrayList<>(moving);
    parts.add(new Part("livery", livery.build(), gloss).withDial(new Dial.Tint(VesselKind.COLOUR)));
    parts.add(new Part("paint", paint.build(), gloss));
    parts.add(new Part("decks", matte.build(), Material.matte(Color.WHITE)));
    parts.add(new Part("glass", glass.build(), Material.glass()));
    parts.add(
        new Part("cabins", lit.build(), LIT_GLASS)
            .withDial(new Dial.Brightness(VesselKind.CABIN_LIGHT)));
    parts.removeIf(part -> part.mesh().triangleCount() == 0);
    return new Model(name, parts);
  }

  static Vector3f at(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }

  private static Vector3f raised(Vector3f point, float metres) {
    return new Vector3f(point).add(0, metres, 0);
  }
}
