package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;
import static fulmar.assets.aircraft.cockpit.Joinery.block;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Seats, side consoles, and a flight deck's overhead panel and door. */
final class Furniture {
  /** From one row of seats to the next. */
  private static final float ROW = 0.8f;

  private final Joinery shop;
  private final Room room;

  Furniture(Joinery shop) {
    this.shop = shop;
    room = shop.room;
  }

  void build() {
    boolean deck = room.flightDeck();
    int rows = deck || room.hull.canopy().isPresent() ? 1 : room.tandem() ? 2 : 3;
    for (int row = 0; row == 0 || (row < rows && row * ROW + 0.5f < room.back); row++) {
      float z = row * ROW;
      seat(room.pilot, z);
      if (!room.tandem()) {
        seat(-room.pilot, z);
      }
    }
    if (!room.tandem()) {
      visors();
    }
    if (deck) {
      overhead();
      door();
      breakerBoards();
    }
    if (deck || room.hull.canopy().isPresent()) {
      consoles(deck);
    }
  }

  private void seat(float x, float z) {
    float hip = Math.max(-0.8f, room.floor + 0.08f);
    float half = Math.min(0.22f, room.wall(hip, z + 0.25f) - Math.abs(x) - 0.02f);
    if (half < 0.1f) {
      return;
    }
    Color hide = shop.style.seats();
    MeshBuilder mesh = shop.cloth.transform(new Matrix4f().translation(x, hip, z));
    pleated(mesh, hide, half, 0.24f, -0.03f);
    float tall = (-0.24f - hip) / 2;
    Matrix4f back = new Matrix4f().translation(x, hip, z + 0.17f).rotateX(Joinery.radians(-80));
    // Seen along the back, the same cushion stands on its edge and faces forward.
    pleated(mesh.transform(back), hide, half, tall, tall);
    block(mesh.color(hide.times(0.75f)), at(0, -0.04f, tall), 0.95f * half, 0.025f, tall, 0.025f);
    block(mesh.color(hide), at(0, -0.02f, 2 * tall + 0.11f), 0.5f * half, 0.04f, 0.075f, 0.035f);
    mesh.color(Joinery.CHARCOAL);
    for (int side = -1; side <= 1; side += 2) {
      block(mesh, at(side * 0.38f * half, 0.05f, tall), 0.022f, 0.004f, tall - 0.01f, 0.003f);
      block(mesh, at(side * 0.22f * half, -0.02f, 2 * tall + 0.02f), 0.005f, 0.005f, 0.05f, 0.004f);
    }
    mesh.transform(new Matrix4f());
  }

  /** A cushion of rolls between two bolsters, which lies along z. */
  private static void pleated(MeshBuilder mesh, Color hide, float half, float length, float z) {
    int rolls = 5;
    mesh.color(hide.times(1.2f));
    for (int i = 0; i < rolls; i++) {
      float middle = z + length * (2f * i + 1 - rolls) / rolls;
      block(mesh, at(0, 0, middle), 0.75f * half, 0.05f, 1.05f * length / rolls, 0.02f);
    }
    mesh.color(hide.times(0.75f));
    for (int side = -1; side <= 1; side += 2) {
      block(mesh, at(side * 0.83f * half, 0.008f, z), 0.17f * half, 0.062f, length, 0.035f);
    }
  }

  private void consoles(boolean deck) {
    float top = Math.min(room.brow - 0.44f, room.sill - 0.2f);
    float outer = room.wall(top, -0.3f);
    float inner = Math.min(-room.pilot + (deck ? 0.29f : 0.24f), outer - 0.05f);
    float half = (outer - inner) / 2;
    float deep = (top - room.floor) / 2;
    var mesh = new MeshBuilder().color(shop.style.panel());
    block(mesh, at(inner + half, top - deep, -0.22f), half, deep, 0.46f, 0.012f);
    float wide = Math.min(half - 0.006f, 0.07f);
    for (int unit = 0; unit < 5; unit++) {
      Vector3f middle = at(inner + wide + 0.006f, top, -0.32f + 0.11f * unit);
      block(mesh.color(Joinery.BLACK), middle, wide, 0.004f, 0.05f, 0.003f);
      for (int key = -1; key <= 1; key++) {
        mesh.color(unit == 1 && key == 0 ? Joinery.RED : Joinery.STEEL);
        Vector3f place = at(0.5f * wide * key * (unit % 2), 0.008f, 0.03f * key).add(middle);
        block(mesh, place, 0.005f, 0.008f, 0.005f, 0.003f);
      }
    }
    Joinery.pair(shop.cloth, mesh.build());
  }

  /** Sun visors, folded back against the roof behind the windscreen. */
  private void visors() {
    float x = -0.9f * room.pilot;
    float z = room.brow(x);
    float from = room.ceiling(x, z);
    float to = room.ceiling(x, z + 0.14f);
    float camber = (room.ceiling(x + 0.1f, z) - room.ceiling(x - 0.1f, z)) / 0.2f;
    if (z > -0.25f || from < 0.1f) {
      return;
    }
    var place = new Matrix4f().translation(x, (from + to) / 2 - 0.012f, z + 0.12f);
    place
        .rotateZ((float) StrictMath.atan(camber))
        .rotateX((float) StrictMath.atan((from - to) / 0.14f));
    var mesh = new MeshBuilder().transform(place).color(shop.style.lower());
    block(mesh, at(0, 0, 0), 0.125f, 0.006f, 0.052f, 0.02f);
    Joinery.pipe(
        mesh.color(Joinery.STEEL),
        0.004f,
        at(-0.14f, 0.025f, -0.055f),
        at(-0.14f, 0, -0.055f),
        at(0.11f, 0, -0.055f));
    Joinery.pair(shop.cloth, mesh.build());
  }

  /** It follows the roof, from behind the windscreen to over the pilots' heads. */
  private void overhead() {
    float half = Math.min(0.26f, -room.pilot - 0.14f);
    float front = room.brow(half) + 0.08f;
    float step = 0.11f;
    for (float z = front; z < 0.15f; z += step) {
      float from = room.ceiling(half, z);
      float rise = room.ceiling(half, z + step) - from;
      float length = Vector2f.length(rise, step) / 2;
      var place = new Matrix4f().translation(0, from + rise / 2 - 0.02f, z + step / 2);
      MeshBuilder mesh = shop.cloth.transform(place.rotateX((float) -StrictMath.atan(rise / step)));
      block(mesh.color(shop.style.panel()), at(0, 0.04f, 0), half, 0.06f, length - 0.001f, 0.005f);
      for (int key = -3; key <= 3; key++) {
        boolean square = (key + Math.round(z / step)) % 3 != 0;
        mesh.color(square ? Joinery.BLACK : Joinery.IVORY);
        float size = square ? 0.012f : 0.007f;
        block(mesh, at(half * key / 3.8f, -0.02f, 0), size, square ? 0.005f : 0.016f, size, 0.003f);
      }
    }
    shop.cloth.transform(new Matrix4f());
  }

  /** Circuit breakers on the bulkhead, on each side of the door. */
  private void breakerBoards() {
    float half = Math.min(0.25f, (room.wall(0.15f, room.back) - 0.38f) / 2);
    var mesh = new MeshBuilder();
    for (int board = 0; board < 3 && half > 0.08f; board++) {
      Vector3f middle = at(0.33f + half, 0.06f - 0.18f * board, room.back - 0.02f);
      block(mesh.color(shop.style.panel()), middle, half, 0.085f, 0.03f, 0.006f);
      mesh.color(Joinery.BLACK);
      for (int column = -3; column <= 3; column++) {
        for (int row = -1; row <= 1; row++) {
          Vector3f place = at(half * column / 3.7f, 0.05f * row, -0.03f).add(middle);
          block(mesh, place, 0.007f, 0.007f, 0.008f, 0.004f);
        }
      }
    }
    Joinery.pair(shop.cloth, mesh.build());
  }

  private void door() {
    float top = Math.min(room.floor + 1.75f, room.ceiling(0.28f, room.back) - 0.06f);
    Vector3f middle = at(0, (top + room.floor) / 2, room.back);
    block(shop.cloth.color(shop.style.lower()), middle, 0.26f, top - middle.y, 0.03f, 0.015f);
    block(
        shop.satin.color(Joinery.STEEL),
        at(0.18f, 0, -0.04f).add(middle),
        0.04f,
        0.008f,
        0.012f,
        0.006f);
  }
}
