package fulmar.assets.airports.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Vector3f;

/** An airport's long, low buildings. Lengths are metres, and fronts face -z. */
final class Sheds {
  static final Color PLASTER = new Color(0.68f, 0.65f, 0.58f);
  static final Color CONCRETE = new Color(0.33f, 0.32f, 0.29f);
  static final Color TILE = new Color(0.33f, 0.095f, 0.05f);
  static final Color TEAL = new Color(0.05f, 0.17f, 0.19f);
  private static final Color TIN = new Color(0.40f, 0.42f, 0.43f);

  private Sheds() {}

  /** Makes a model of painted walls and dark windows. */
  static Model building(String name, MeshBuilder walls, MeshBuilder glass) {
    return new Model(
        name,
        List.of(
            new Part("walls", walls.build(), Material.matte(Color.WHITE)),
            new Part("glass", glass.build(), Material.glass())));
  }

  /** A barrel roof of ribbed tin over sliding doors, with a workshop along one side. */
  static Model hangar() {
    var walls = new MeshBuilder();
    var glass = new MeshBuilder();
    walls.color(CONCRETE).box(-17.2f, -2, -15.2f, 17.2f, 0.7f, 15.2f);
    walls.color(PLASTER).box(-17, 0.7f, -15, 17, 7, 15).box(17, -2, -11, 22, 3.6f, 13);
    walls.color(TEAL).box(17, 3.6f, -11.4f, 22.5f, 3.9f, 13.4f);
    walls.box(-17.4f, 6.4f, -15.7f, 17.4f, 7.1f, -15);
    for (int door = 0; door < 8; door++) {
      float left = -15.2f + 3.8f * door;
      float front = door % 2 == 0 ? -15.55f : -15.35f;
      walls.color(TEAL.times(door % 2 == 0 ? 1.5f : 1.2f));
      walls.box(left, -0.2f, front, left + 3.75f, 6.4f, -15);
      glass.box(left + 0.5f, 4.2f, front - 0.06f, left + 3.25f, 5.2f, -15);
      glass.box(21.9f, 1.3f, -10 + 2.8f * door, 22.06f, 2.7f, -8.2f + 2.8f * door);
      glass.box(-17.06f, 4.4f, -13.8f + 3.5f * door, 17.06f, 5.8f, -11 + 3.5f * door);
    }
    int facets = 16;
    for (int facet = 0; facet < facets; facet++) {
      float left = 17.6f * (2f * facet / facets - 1);
      float right = 17.6f * (2f * (facet + 1) / facets - 1);
      for (int bay = 0; bay < 8; bay++) {
        boolean skylight = bay % 2 == 1 && bay < 7 && (facet == 5 || facet == 10);
        walls.color(TIN.times(skylight ? 1.6f : 0.92f + 0.04f * ((bay * 7 + facet / 4) % 4)));
        roofSheet(walls, left, right, -15.6f + 3.9f * bay, -11.7f + 3.9f * bay);
      }
      walls.color(PLASTER);
      walls.face(at(left, 6.8f, -15), arch(left, -15), arch(right, -15), at(right, 6.8f, -15));
      walls.face(at(right, 6.8f, 15), arch(right, 15), arch(left, 15), at(left, 6.8f, 15));
    }
    return building("hangar", walls, glass);
  }

  private static void roofSheet(MeshBuilder mesh, float left, float right, float near, float far) {
    mesh.quad(
        roofVertex(mesh, left, near),
        roofVertex(mesh, left, far),
        roofVertex(mesh, right, far),
        roofVertex(mesh, right, near));
  }

  private static int roofVertex(MeshBuilder mesh, float x, float z) {
    return mesh.vertex(arch(x, z), at(0.032f * x, 1, 0), 0, 0);
  }

  private static Vector3f arch(float x, float z) {
    return at(x, 11.9f - 0.016f * x * x, z);
  }

  /** A hall between two wings, with verandas under tiled, hipped roofs. */
  static Model terminal() {
    var walls = new MeshBuilder();
    var glass = new MeshBuilder();
    pavilion(walls, glass, 0, 15, 11, 2);
    pavilion(walls, glass, -27, 12, 7, 1);
    pavilion(walls, glass, 27, 12, 7, 1);
    return building("terminal", walls, glass);
  }

  /** Adds a block of 3 m bays, centred {@code x} along the front, with a colonnade before it. */
  static void pavilion(
      MeshBuilder walls, MeshBuilder glass, float x, float half, float deep, int floors) {
    float eaves = 0.8f + 3.2f * floors;
    walls
        .color(CONCRETE)
        .box(x - half - 0.4f, -4, -deep - 2.4f, x + half + 0.4f, 0.3f, deep + 0.4f);
    walls.color(PLASTER).box(x - half, 0.3f, -deep, x + half, eaves, deep);
    for (int bay = 0; bay < Math.round(half / 1.5f); bay++) {
      float left = x - half + 3 * bay;
      for (int floor = 0; floor < floors; floor++) {
        float sill = floor == 0 ? 0.9f : 1.4f + 3.2f * floor;
        glass.box(left + 0.5f, sill, -deep - 0.06f, left + 2.5f, 3.1f + 3.2f * floor, deep + 0.06f);
      }
      walls.box(left - 0.15f, 0.3f, -deep - 2.2f, left + 0.15f, eaves, -deep - 1.9f);
    }
    walls.box(x + half - 0.15f, 0.3f, -deep - 2.2f, x + half + 0.15f, eaves, -deep - 1.9f);
    hippedRoof(walls, at(x, eaves, -0.8f), half + 1.2f, deep + 2);
  }

  private static void hippedRoof(MeshBuilder mesh, Vector3f centre, float half, float deep) {
    float ridge = Math.max(half - deep, 0.3f);
    Vector3f frontLeft = at(-half, 0, -deep).add(centre);
    Vector3f frontRight = at(half, 0, -deep).add(centre);
    Vector3f backLeft = at(-half, 0, deep).add(centre);
    Vector3f backRight = at(half, 0, deep).add(centre);
    Vector3f topLeft = at(-ridge, 0.45f * deep, 0).add(centre);
    Vector3f topRight = at(ridge, 0.45f * deep, 0).add(centre);
    mesh.color(TILE);
    mesh.face(frontRight, frontLeft, topLeft, topRight)
        .face(backLeft, backRight, topRight, topLeft);
    mesh.face(frontLeft, backLeft, topLeft).face(backRight, frontRight, topRight);
    mesh.color(PLASTER).occlusion(0.6f);
    mesh.box(
        frontLeft.x, centre.y - 0.25f, frontLeft.z, backRight.x, centre.y - 0.01f, backRight.z);
    mesh.occlusion(1);
  }

  static Vector3f at(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }
}
