package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;
import static fulmar.assets.aircraft.cockpit.Joinery.block;
import static fulmar.assets.aircraft.cockpit.Joinery.pipe;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Vector3f;

/** What stands in the pilot's view: a head-up display, a yaw string, or a compass. */
final class Sights {
  private static final Material BEAM = Material.glow(Color.srgb(0x40ff70), 1.3f);

  private final Joinery shop;
  private final Room room;

  Sights(Joinery shop) {
    this.shop = shop;
    room = shop.room;
  }

  void build() {
    switch (room.hull.family()) {
      case FIGHTER -> headUp();
      case GLIDER -> yawString();
      case WARBIRD, AEROBATIC -> {}
      default -> compass();
    }
  }

  /** Its cross is where the nose points, and its bar stays parallel to the horizon. */
  private void headUp() {
    float z = Room.PANEL - 0.02f;
    float half = 0.085f;
    float top = 0.075f;
    MeshBuilder frame = shop.satin.color(Joinery.BLACK);
    block(frame, at(0, room.brow, z - 0.07f), half + 0.008f, 0.02f, 0.085f, 0.01f);
    for (int side = -1; side <= 1; side += 2) {
      float x = side * half;
      pipe(
          frame,
          0.004f,
          at(x, room.brow, z),
          at(x, 0.03f, z),
          at(x, top - 0.02f, z),
          at(0.7f * x, top, z));
      pipe(frame, 0.004f, at(x, room.brow, z - 0.13f), at(x, -0.02f, z));
    }
    var glass = new MeshBuilder();
    glass.face(
        at(-half, room.brow, z),
        at(half, room.brow, z),
        at(half, top - 0.03f, z),
        at(0.7f * half, top, z),
        at(-0.7f * half, top, z),
        at(-half, top - 0.03f, z));
    shop.add(
        new Part(
            "combiner", glass.build(), Material.matte(Color.srgb(0x30a070)).withOpacity(0.12f)));
    var face = new Face(shop, 0, 0, z, 0.001f);
    face.pointer(
        "boresight",
        BEAM,
        0.001f,
        Joint.FIXED,
        Face.rectangle(-8, -0.7f, 8, 0.7f),
        Face.rectangle(-0.7f, -6, 0.7f, 6));
    face.pointer(
        "level",
        BEAM,
        0.001f,
        face.turning(Readouts.BANK, (float) -Math.toDegrees(1)),
        Face.rectangle(-58, -0.7f, -20, 0.7f),
        Face.rectangle(20, -0.7f, 58, 0.7f),
        Face.rectangle(-58, -7, -56.6f, 0),
        Face.rectangle(56.6f, -7, 58, 0));
  }

  /** Wool, taped to the outside of the canopy. It trails away from the side that the air is on. */
  private void yawString() {
    float z = -0.62f;
    Vector3f tape = at(0, room.ceiling(0, z) + 0.02f, z);
    Vector3f end = at(0, room.ceiling(0, z + 0.13f) + 0.024f, z + 0.13f);
    block(shop.cloth.color(Joinery.IVORY), tape, 0.008f, 0.001f, 0.006f, 0.001f);
    var wool = new MeshBuilder().color(Joinery.RED.times(1.6f));
    pipe(
        wool,
        0.0016f,
        tape,
        new Vector3f(tape).lerp(end, 0.4f).add(0.002f, 0.002f, 0),
        new Vector3f(tape).lerp(end, 0.7f).add(-0.002f, 0.002f, 0),
        end);
    Vector3f normal = at(0, end.z - tape.z, tape.y - end.y);
    shop.moving(
        "yaw string", wool, Part.NO_PARENT, new Joint.Hinge(Readouts.SLIP, tape, normal, -0.6f));
  }

  /** A magnetic compass on the coaming, out of the line of the runway. */
  private void compass() {
    float x = room.tandem() ? 0.17f : 0;
    float y = room.brow + (room.tandem() ? 0.006f : 0.016f);
    float z = Room.PANEL - 0.05f;
    block(
        shop.satin.color(Joinery.BLACK),
        at(x, y - 0.006f, z - 0.025f),
        0.028f,
        0.028f,
        0.025f,
        0.009f);
    var card = new Face(shop, x, y + 0.002f, z + 0.0005f, 0.018f);
    float perDegree = 0.03f;
    for (int tens = -3; tens <= 39; tens++) {
      float u = 10 * tens * perDegree;
      int shown = Math.floorMod(tens, 36);
      card.line(Face.WHITE, 0.05f, u, -0.5f, u, -0.25f);
      if (shown % 3 == 0) {
        String label =
            shown % 9 == 0 ? "NESW".substring(shown / 9, shown / 9 + 1) : Integer.toString(shown);
        card.text(Face.WHITE, label, u, 0.15f, 0.4f);
      }
    }
    card.pane(
        "compass",
        Face.DARK,
        1,
        0.6f,
        card.sliding(Readouts.HEADING, -perDegree * (float) Math.toDegrees(1), 0));
    card.pointer(
        "compass line",
        Face.ORANGE,
        0.0004f,
        Joint.FIXED,
        Face.rectangle(-0.03f, -0.6f, 0.03f, 0.6f));
  }
}
