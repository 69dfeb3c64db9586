package fulmar.systems.hangar;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/**
 * Models the hangar: a barrel vault on lattice arches, open to the north. Its origin is the
 * turntable's middle. The roof south-west of that casts no shadow, and lets the afternoon sun fall
 * on the aircraft while the rest is in shade.
 */
final class Hall {
  /** Seconds after midnight at which the sun is where the roof expects it. */
  static final double HOUR = 14 * 3600;

  private static final float HALF_WIDTH = 27;
  private static final float HEIGHT = 17.5f;
  private static final float DOOR = -34;
  private static final float BAY = 6;
  private static final int BAYS = 13;
  private static final int FACETS = 36;
  private static final float APRON = 12;

  /** An arch's inner chord, as a share of the vault's size. */
  private static final float INNER = 0.93f;

  private static final Color ROOF = Color.srgb(0x5d6b7a);
  private static final Color DADO = Color.srgb(0x1f6f78);
  private static final Color STEEL = Color.srgb(0xc9d0d6);
  private static final Color CONCRETE = Color.srgb(0x7b8188);
  private static final Color YELLOW = Color.srgb(0xe8b21e);

  /** Anything less than wholly opaque casts no shadow. */
  private static final float SUNLIT_OPACITY = 0.996f;

  private final MeshBuilder roof = new MeshBuilder();
  private final MeshBuilder rooflight = new MeshBuilder();
  private final MeshBuilder steel = new MeshBuilder();
  private final MeshBuilder lamps = new MeshBuilder();
  private final MeshBuilder floor = new MeshBuilder();

  private Hall() {}

  static Model model() {
    var hall = new Hall();
    for (int bay = 0; bay < BAYS; bay++) {
      hall.vault(DOOR + bay * BAY);
    }
    // After the vault, because what casts no shadow is drawn in order, and not by depth.
    for (int bay = 0; bay < BAYS; bay++) {
      hall.arch(DOOR + bay * BAY);
    }
    hall.portal();
    hall.floor();
    // The lamps light nothing, so their light is painted on.
    var cladding = new Material(Color.WHITE, 0.6f, 0, 0, 0.1f, 1);
    return new Model(
        "hangar",
        List.of(
            new Part("roof", hall.roof.build(), cladding),
            new Part("steel", hall.steel.build(), cladding),
            new Part(
                "floor", hall.floor.build(), new Material(Color.WHITE, 0.3f, 0, 0.35f, 0.06f, 1)),
            new Part("lamps", hall.lamps.build(), Material.glow(Color.srgb(0xffe6c0), 3)),
            new Part("rooflight", hall.rooflight.build(), cladding.withOpacity(SUNLIT_OPACITY))),
        true);
  }

  /** A point of the vault, so many facets round from its western foot. */
  private static Vector3f point(float facet, float size, float z) {
    double angle = Math.PI * facet / FACETS;
    return new Vector3f(
        (float) (-size * HALF_WIDTH * Math.cos(angle)),
        (float) (size * HEIGHT * Math.pow(Math.max(0, Math.sin(angle)), 0.85)),
        z);
  }

  private static boolean letsSunIn(int facet, float z) {
    return z > -7 && z < 28 && facet >= 3 && facet < FACETS * 0.56;
  }

  /** A part that is not opaque takes a vertex's occlusion for its opacity, so it is darkened. */
  private static void shade(MeshBuilder mesh, Color paint, float sky, boolean clear) {
    mesh.color(clear ? paint.times(sky) : paint).occlusion(clear ? 1 : sky);
  }

  private void vault(float z) {
    for (int facet = 0; facet < FACETS; facet++) {
      boolean clear = letsSunIn(facet, z);
      int fromFoot = Math.min(facet, FACETS - 1 - facet);
      MeshBuilder skin = clear ? rooflight : roof;
      for (int sheet = 0; sheet < 4; sheet++) {
        float from = facet + sheet / 4f;
        Color paint = fromFoot < 2 ? DADO : ROOF;
        shade(skin, paint.times(sheet % 2 == 0 ? 1 : 0.86f), 0.3f, clear);
        skin.face(
            point(from, 1, z),
            point(from + 0.25f, 1, z),
            point(from + 0.25f, 1, z + BAY),
            point(from, 1, z + BAY));
      }
      if (!clear) {
        roof.occlusion(1);
        roof.face(
            point(facet, 1.01f, z),
            point(facet, 1.01f, z + BAY),
            point(facet + 1, 1.01f, z + BAY),
            point(facet + 1, 1.01f, z));
        if (facet % 3 == 0 && facet > 0) {
          steel.color(STEEL.times(0.5f)).occlusion(0.3f);
          steel.cylinder(point(facet, 0.99f, z), 0.1f, point(facet, 0.99f, z + BAY), 0.1f, 5);
        }
      }
    }
  }

  private void arch(float z) {
    for (int facet = 0; facet < FACETS; facet++) {
      boolean clear = letsSunIn(facet, z - BAY);
      MeshBuilder girder = clear ? rooflight : steel;
      Vector3f inner = point(facet, INNER, z);
      Vector3f next = point(facet + 1, INNER, z);
      Vector3f outer = point(facet + 0.5f, 0.995f, z);
      shade(girder, STEEL, 0.42f, clear);
      girder.cylinder(inner, 0.17f, next, 0.17f, 8);
      girder.cylinder(point(facet, 0.99f, z), 0.14f, point(facet + 1, 0.99f, z), 0.14f, 6);
      girder.cylinder(inner, 0.07f, outer, 0.07f, 5).cylinder(outer, 0.07f, next, 0.07f, 5);
      if (!clear && facet >= 2 && facet < FACETS - 2 && facet % 4 != 0 && facet % 4 != 3) {
        float size = INNER - 0.012f;
        lamps.cylinder(
            point(facet, size, z + 0.2f), 0.07f, point(facet + 1, size, z + 0.2f), 0.07f, 6);
      }
    }
    for (int side = -1; side <= 1; side += 2) {
      float x = side * HALF_WIDTH * (1 + INNER) / 2;
      steel.color(CONCRETE).box(x - 1.5f, 0, z - 0.5f, x + 1.5f, 0.7f, z + 0.5f);
    }
  }

  /** The frame of the door, and the rail at the apron's edge. */
  private void portal() {
    for (int facet = 0; facet < FACETS; facet++) {
      float z = DOOR - 0.4f;
      steel.color(ROOF.times(0.6f)).occlusion(0.4f);
      steel.face(
          point(facet, 0.9f, z),
          point(facet + 1, 0.9f, z),
          point(facet + 1, 1.02f, z),
          point(facet, 1.02f, z));
    }
    float edge = DOOR - APRON;
    steel.color(YELLOW).occlusion(1);
    for (float x = -2 * HALF_WIDTH; x <= 2 * HALF_WIDTH; x += 3) {
      steel.box(x - 0.12f, 0, edge, x + 0.12f, 0.5f, edge + 0.24f);
    }
  }

  private void floor() {
    var random = new SplittableRandom(1);
    float slab = BAY / 2;
    float joint = 0.025f;
    float back = DOOR + BAYS * BAY;
    floor.color(CONCRETE.times(0.35f)).occlusion(0.5f);
    floor.box(-2 * HALF_WIDTH, -1, DOOR - APRON, 2 * HALF_WIDTH, -0.01f, back);
    for (float z = DOOR - APRON; z < back; z += slab) {
      float half = z < DOOR ? 2 * HALF_WIDTH : HALF_WIDTH;
      for (float x = -half; x < half; x += slab) {
        floor.color(CONCRETE.times((float) random.nextDouble(0.94, 1.04)));
        patch(x + joint, z + joint, x + slab - joint, z + slab - joint, 0);
      }
    }
    floor.color(YELLOW);
    patch(-0.14f, DOOR - APRON, 0.14f, -Furniture.TURNTABLE_RADIUS, 0.01f);
    for (int side = -1; side <= 1; side += 2) {
      for (float z = DOOR; z < back; z += slab) {
        floor.color(YELLOW);
        patch(side * 21 - 0.1f, z, side * 21 + 0.1f, z + slab, 0.01f);
        floor.color(DADO);
        patch(side * 22.6f - 1.2f, z, side * 22.6f + 1.2f, z + slab, 0.01f);
      }
    }
  }

  private void patch(float west, float north, float east, float south, float y) {
    floor.quad(
        corner(west, y, north),
        corner(west, y, south),
        corner(east, y, south),
        corner(east, y, north));
  }

  /** The floor sees less of the sky the further it is from the door and from the middle. */
  private int corner(float x, float y, float z) {
    float outside = Math.clamp((DOOR + 14 - z) / 20, 0, 1);
    float middle = Math.max(0, 1 - x * x / (HALF_WIDTH * HALF_WIDTH));
    floor.occlusion(Math.min(1, 0.2f + 0.35f * middle + 0.8f * outside * outside));
    return floor.vertex(x, y, z, 0, 1, 0, 0, 0);
  }
}
