package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;
import static fulmar.assets.aircraft.cockpit.Joinery.block;
import static fulmar.assets.aircraft.cockpit.Joinery.pipe;
import static fulmar.assets.aircraft.cockpit.Joinery.radians;

import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Each pilot's yoke or stick, and pedals. */
final class Sticks {
  private static final Vector3fc FORWARD = at(0, 0, -1);

  /** How far a yoke slides and a pedal moves, each way. */
  private static final float TRAVEL = 0.06f;

  private final Joinery shop;
  private final Room room;

  Sticks(Joinery shop) {
    this.shop = shop;
    room = shop.room;
  }

  void build() {
    seat(room.pilot);
    if (!room.tandem()) {
      seat(-room.pilot);
    }
  }

  private void seat(float x) {
    switch (shop.style.grip()) {
      case YOKE -> yoke(x, false);
      case COLUMN -> yoke(x, true);
      case STICK -> stick(at(x, room.floor, -0.42f), at(x, room.brow - 0.285f, -0.5f), 6);
      case SIDESTICK -> {
        float side = x + Math.signum(x) * 0.36f;
        stick(at(side, room.brow - 0.44f, -0.45f), at(side, room.brow - 0.38f, -0.46f), 16);
      }
    }
    for (int side = -1; side <= 1; side += 2) {
      var pedal = new MeshBuilder().color(Joinery.STEEL);
      Vector3f middle = at(x + side * 0.1f, room.floor + 0.14f, Room.PANEL - 0.17f);
      block(pedal, middle, 0.042f, 0.065f, 0.008f, 0.008f);
      pipe(
          pedal.color(Joinery.BLACK),
          0.01f,
          at(0, 0, -0.02f).add(middle),
          at(0, -0.14f, -0.05f).add(middle));
      Joint push = new Joint.Slide(Readouts.PEDALS, FORWARD, side * TRAVEL);
      shop.moving(side < 0 ? "left pedal" : "right pedal", pedal, Part.NO_PARENT, push);
    }
  }

  private void yoke(float x, boolean column) {
    Vector3f hub = at(x, room.brow - (column ? 0.275f : 0.27f), -0.56f);
    var shaft = new MeshBuilder();
    Joint pull;
    if (column) {
      Vector3f foot = at(x, room.floor, -0.6f);
      pipe(
          shaft.color(shop.style.panel().times(0.7f)),
          0.028f,
          foot,
          at(0, -0.06f, -0.07f).add(hub),
          at(0, 0, -0.03f).add(hub));
      pull = new Joint.Hinge(Readouts.STICK_PITCH, foot, Joinery.X, TRAVEL / (hub.y - foot.y));
    } else {
      pipe(shaft.color(Joinery.STEEL), 0.011f, at(x, hub.y, Room.PANEL - TRAVEL), hub);
      Joinery.knob(shop.satin.color(Joinery.BLACK), at(x, hub.y, Room.PANEL), 0.021f, 0.008f);
      pull = new Joint.Slide(Readouts.STICK_PITCH, Joinery.Z, TRAVEL);
    }
    int carrier = shop.moving("column", shaft, Part.NO_PARENT, pull);
    var wheel = new MeshBuilder().transform(new Matrix4f().translation(hub));
    block(wheel.color(Joinery.CHARCOAL), at(0, 0, 0), 0.04f, 0.024f, 0.018f, 0.012f);
    block(wheel.color(shop.style.accent()), at(0, 0.002f, 0.016f), 0.022f, 0.009f, 0.004f, 0.003f);
    for (int side = -1; side <= 1; side += 2) {
      float out = side * (column ? 0.14f : 0.122f);
      Vector3f tip = at(0.93f * out, 0.075f, 0.004f);
      pipe(
          wheel.color(Joinery.CHARCOAL),
          0.0135f,
          at(0, -0.004f, 0),
          at(0.6f * out, -0.022f, 0),
          at(out, -0.024f, 0.008f),
          at(out, 0.035f, 0.012f),
          tip);
      Joinery.knob(
          wheel.color(side < 0 ? Joinery.RED : Joinery.BLACK),
          at(0, 0, 0.011f).add(tip),
          0.005f,
          0.005f);
    }
    shop.moving(
        "yoke", wheel, carrier, new Joint.Hinge(Readouts.STICK_ROLL, hub, FORWARD, radians(55)));
  }

  /** A stick from its pivot to the foot of its grip. */
  private void stick(Vector3f pivot, Vector3f grip, float degrees) {
    var boot = new MeshBuilder().color(Joinery.BLACK);
    boot.cylinder(pivot, 0.05f, new Vector3f(pivot).add(0, 0.045f, 0), 0.018f, 10);
    Joint pull = new Joint.Hinge(Readouts.STICK_PITCH, pivot, Joinery.X, radians(degrees));
    int carrier = shop.moving("column", boot, Part.NO_PARENT, pull);
    var stick = new MeshBuilder();
    pipe(stick.color(Joinery.STEEL), 0.01f, pivot, grip);
    stick.transform(new Matrix4f().translation(grip)).color(Joinery.BLACK);
    pipe(stick, 0.017f, at(0, -0.02f, 0.004f), at(0, 0.03f, 0.004f), at(0, 0.065f, -0.012f));
    block(stick.color(Joinery.CHARCOAL), at(0, 0.072f, -0.012f), 0.019f, 0.014f, 0.02f, 0.01f);
    Joinery.knob(stick.color(Joinery.RED), at(-0.006f, 0.075f, 0.006f), 0.0055f, 0.005f);
    Joint lean = new Joint.Hinge(Readouts.STICK_ROLL, pivot, FORWARD, radians(1.5f * degrees));
    shop.moving("stick", stick, carrier, lean);
  }
}
