package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;
import static fulmar.assets.aircraft.cockpit.Joinery.block;
import static fulmar.assets.aircraft.cockpit.Joinery.pipe;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The throttles, and the levers for flaps, spoilers and gear. */
final class Levers {
  private static final Color BLUE = Color.srgb(0x2458b8);

  /** The degrees through which a lever swings. */
  private static final float THROW = 50;

  private final Joinery shop;
  private final Room room;
  private final int engines;

  Levers(Joinery shop) {
    this.shop = shop;
    room = shop.room;
    engines = shop.style.engines();
  }

  void build() {
    float low = room.brow - 0.325f;
    if (room.tandem()) {
      float y = Math.min(room.brow - 0.33f, room.sill - 0.1f);
      float x = 0.05f - room.wall(y, -0.52f);
      quadrant(at(x, y, -0.55f), 0.022f, Math.min(engines, 1));
      onPanel("gear lever", -0.235f, low + 0.02f, Readouts.GEAR_LEVER, shop.style.retractable());
    } else if (room.flightDeck()) {
      pedestal();
      onPanel("gear lever", 0.19f, low + 0.02f, Readouts.GEAR_LEVER, shop.style.retractable());
    } else {
      plungers(low + 0.025f);
      onPanel("flap lever", 0.13f, low + 0.025f, Readouts.FLAP_LEVER, true);
      onPanel("spoiler lever", 0.175f, low + 0.025f, Readouts.SPOILER_LEVER, true);
      onPanel("gear lever", -0.085f, low + 0.025f, Readouts.GEAR_LEVER, shop.style.retractable());
    }
  }

  /** A light aircraft's throttle, which is pushed in to open it, and the mixture beside it. */
  private void plungers(float y) {
    if (engines == 0) {
      return;
    }
    var throttle = new MeshBuilder();
    plunger(throttle, -0.02f, y, 0.09f, Joinery.BLACK);
    shop.moving(
        "throttle",
        throttle,
        Part.NO_PARENT,
        new Joint.Slide(Readouts.THROTTLE, Joinery.Z, -0.065f));
    plunger(shop.satin, 0.045f, y, 0.025f, Joinery.RED);
  }

  private void plunger(MeshBuilder mesh, float x, float y, float out, Color color) {
    Joinery.knob(shop.satin.color(Joinery.STEEL), at(x, y, Room.PANEL), 0.011f, 0.008f);
    pipe(mesh.color(Joinery.STEEL), 0.004f, at(x, y, Room.PANEL), at(x, y, Room.PANEL + out));
    Joinery.knob(mesh.color(color), at(x, y, Room.PANEL + out), 0.016f, 0.016f);
  }

  private void pedestal() {
    float top = room.brow - 0.4f;
    float half = Math.min(0.17f, -room.pilot - 0.23f);
    half = Math.max(half, 0.07f);
    float deep = (top - room.floor) / 2;
    block(
        shop.cloth.color(shop.style.panel()), at(0, top - deep, -0.33f), half, deep, 0.42f, 0.015f);
    for (int unit = 0; unit < 8; unit++) {
      int row = unit / 2;
      Vector3f middle = at((unit % 2 - 0.5f) * half, top, -0.3f + 0.1f * row);
      block(shop.satin.color(Joinery.BLACK), middle, 0.45f * half, 0.005f, 0.044f, 0.003f);
      for (int key = -1; key <= 1; key++) {
        Vector3f place = at(0.27f * half * key, 0.008f, 0.015f * key * (row % 2)).add(middle);
        block(
            shop.satin.color(key == 0 ? Joinery.IVORY : Joinery.STEEL),
            place,
            0.007f,
            0.008f,
            0.007f,
            0.004f);
      }
    }
    quadrant(at(0, top + 0.01f, -0.56f), Math.min(0.036f, 2 * half / (engines + 2.5f)), engines);
  }

  /** Spoilers on the left, the throttles, and flaps on the right. */
  private void quadrant(Vector3f pivot, float pitch, int throttles) {
    float half = pitch * (throttles + 2) / 2;
    shop.satin.color(Joinery.CHARCOAL);
    shop.satin.cylinder(at(-half, 0, 0).add(pivot), 0.055f, at(half, 0, 0).add(pivot), 0.055f, 20);
    for (int i = 0; i < throttles + 2; i++) {
      Vector3f own = at(pitch * (i + 0.5f) - half, 0, 0).add(pivot);
      shop.satin.color(Joinery.BLACK.times(0.3f));
      shop.satin.cylinder(
          at(-0.003f, 0, 0).add(own), 0.056f, at(0.003f, 0, 0).add(own), 0.056f, 20);
      if (i == 0) {
        lever("spoiler lever", own, 0.1f, pitch, BLUE, Readouts.SPOILER_LEVER, 1);
      } else if (i > throttles) {
        lever("flap lever", own, 0.1f, pitch, Joinery.IVORY, Readouts.FLAP_LEVER, 1);
      } else {
        lever("throttle", own, 0.135f, pitch, Joinery.BLACK, Readouts.THROTTLE, -1);
      }
    }
  }

  /** A lever that is pulled back, or with a negative way pushed forward, as its channel grows. */
  private void lever(
      String name, Vector3f pivot, float length, float pitch, Color knob, int channel, int way) {
    Matrix4f rest = new Matrix4f().translation(pivot).rotateX(Joinery.radians(-way * THROW / 2));
    var mesh = new MeshBuilder().transform(rest);
    block(mesh.color(Joinery.STEEL), at(0, length / 2, 0), 0.0025f, length / 2, 0.007f, 0.002f);
    block(mesh.color(knob), at(0, length, 0), 0.47f * pitch, 0.012f, 0.013f, 0.009f);
    Joint swing = new Joint.Hinge(channel, pivot, Joinery.X, Joinery.radians(way * THROW));
    shop.moving(name, mesh, Part.NO_PARENT, swing);
  }

  /** A short lever in a slot, which goes down as its channel grows. */
  private void onPanel(String name, float x, float y, int channel, boolean fitted) {
    if (!fitted) {
      return;
    }
    block(shop.cloth.color(Joinery.BLACK), at(x, y, Room.PANEL), 0.013f, 0.034f, 0.003f, 0.002f);
    Vector3f pivot = at(x, y, Room.PANEL - 0.03f);
    var mesh = new MeshBuilder();
    mesh.transform(new Matrix4f().translation(pivot).rotateX(Joinery.radians(-THROW / 2)));
    pipe(mesh.color(Joinery.STEEL), 0.0035f, at(0, 0, 0), at(0, 0, 0.07f));
    mesh.color(channel == Readouts.SPOILER_LEVER ? BLUE : Joinery.IVORY);
    if (channel == Readouts.GEAR_LEVER) {
      // Its knob is a wheel, to be known by touch.
      mesh.cylinder(at(-0.006f, 0, 0.075f), 0.014f, at(0.006f, 0, 0.075f), 0.014f, 12);
    } else {
      block(mesh, at(0, 0, 0.075f), 0.014f, 0.004f, 0.012f, 0.003f);
    }
    shop.moving(
        name,
        mesh,
        Part.NO_PARENT,
        new Joint.Hinge(channel, pivot, Joinery.X, Joinery.radians(THROW)));
  }
}
