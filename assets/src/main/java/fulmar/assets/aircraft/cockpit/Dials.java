package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Face.DARK;
import static fulmar.assets.aircraft.cockpit.Face.GREY;
import static fulmar.assets.aircraft.cockpit.Face.WHITE;
import static fulmar.assets.aircraft.cockpit.Joinery.at;

import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;

/** Round instruments. Each is drawn on a face whose unit is its radius. */
final class Dials {
  /** The degrees through which the airspeed needle can turn. */
  private static final float SWEEP = 330;

  /** The radii by which the horizon moves for each degree of pitch. */
  private static final float PER_DEGREE = 0.024f;

  private static final float DEGREES = (float) Math.toDegrees(1);
  private static final float FINE = 0.024f;
  private static final float BOLD = 0.042f;
  private static final float CAPTION = 0.12f;

  private final Joinery shop;
  private final Speeds speeds;

  Dials(Joinery shop, Speeds speeds) {
    this.shop = shop;
    this.speeds = speeds;
  }

  /** Screws a case to the panel, and returns its blank face. */
  Face mount(float x, float y, float radius, boolean hub) {
    float z = Room.PANEL + 0.003f;
    float r = radius;
    MeshBuilder mesh = shop.satin.color(Joinery.BLACK);
    Joinery.block(
        shop.cloth.color(Joinery.CHARCOAL),
        at(x, y, z - 0.021f),
        1.11f * r,
        1.11f * r,
        0.02f,
        0.005f);
    Joinery.turned(
        mesh,
        at(x, y, z),
        28,
        1.11f * r,
        -0.002f,
        1.09f * r,
        0.004f,
        1.03f * r,
        0.005f,
        0.99f * r,
        0);
    if (hub) {
      Joinery.knob(mesh, at(x, y, z), 0.11f * r, 0.0035f);
    }
    mesh.color(Joinery.STEEL.times(0.5f));
    for (int corner = 0; corner < 4; corner++) {
      Vector3f head =
          at(
              x + (corner % 2 * 2 - 1) * 0.92f * r,
              y + (corner / 2 * 2 - 1) * 0.92f * r,
              z - 0.001f);
      Joinery.turned(mesh, head, 6, 0.0026f, 0, 0, 0.0014f);
    }
    return new Face(shop, x, y, z, radius);
  }

  void airspeed(Face face) {
    float perKnot = SWEEP / speeds.fullScale();
    float redLine = speeds.neverExceed() * perKnot;
    int numbers = speeds.fullScale() / speeds.step();
    float last = numbers * speeds.step() * perKnot;
    face.arc(Face.GREEN, 0.1f, 0.9f, speeds.stall() * perKnot, speeds.caution() * perKnot)
        .arc(Face.YELLOW, 0.1f, 0.9f, speeds.caution() * perKnot, redLine)
        .arc(WHITE, 0.045f, 0.82f, speeds.stallFlaps() * perKnot, speeds.flapLimit() * perKnot)
        .ticks(WHITE, FINE, 0.86f, 0.96f, 0, last, (speeds.step() == 50 ? 5 : 4) * numbers)
        .ticks(WHITE, BOLD, 0.79f, 0.96f, 0, last, numbers)
        .ticks(Face.RED, 0.07f, 0.76f, 0.96f, redLine, redLine, 0)
        .text(GREY, "KNOTS", 0, 0.26f, CAPTION);
    for (int knots = speeds.step(); knots <= speeds.fullScale(); knots += speeds.step()) {
      face.number(Integer.toString(knots), knots * perKnot, knots < 100 ? 0.62f : 0.59f, 0.15f);
    }
    face.disc("airspeed scale", DARK, 1);
    face.needle("airspeed", 0.88f, 0.07f, 0, Readouts.AIRSPEED, perKnot);
  }

  /** Sky, earth and a ladder, in a face of so many units for each degree. */
  static Face horizon(Face face, float perDegree, float size, int highest) {
    float far = 130 * perDegree + 2;
    face.box(Face.EARTH, -far, -far, far, 0).line(WHITE, 0.03f * size, -far, 0, far, 0);
    for (int degrees = -highest; degrees <= highest; degrees += 5) {
      float v = degrees * perDegree;
      float half = size * (degrees % 10 == 0 ? 0.24f : 0.1f);
      if (degrees != 0) {
        face.line(WHITE, FINE * size, -half, v, half, v);
      }
      if (degrees != 0 && degrees % 10 == 0) {
        String label = Integer.toString(Math.abs(degrees));
        face.text(WHITE, label, -0.39f * size, v, 0.11f * size);
        face.text(WHITE, label, 0.39f * size, v, 0.11f * size);
      }
    }
    return face;
  }

  void attitude(Face face) {
    Joint bank = face.turning(Readouts.BANK, -DEGREES);
    face.box(Face.EARTH, -2, -2, 2, 0)
        .ticks(WHITE, BOLD, 0.8f, 1, -90, 90, 6)
        .ticks(WHITE, FINE, 0.8f, 0.91f, -20, 20, 4)
        .area(WHITE, -0.09f, 0.98f, 0, 0.79f, 0.09f, 0.98f)
        .arc(DARK, 0.035f, 0.775f, 0, 360)
        .disc("bank", Face.SKY, 1, bank);
    Face ball = face.over(0, 0);
    horizon(ball, PER_DEGREE, 1, 80)
        .disc(
            "horizon",
            Face.SKY,
            0.77f,
            bank,
            ball.sliding(Readouts.PITCH, 0, -PER_DEGREE * DEGREES));
    ball.pointer(
        "wings",
        Face.ORANGE,
        0.0005f,
        Joint.FIXED,
        Face.rectangle(-0.6f, -0.03f, -0.16f, 0.03f),
        Face.rectangle(0.16f, -0.03f, 0.6f, 0.03f),
        Face.rectangle(-0.035f, -0.035f, 0.035f, 0.035f),
        new float[] {-0.08f, 0.6f, 0.08f, 0.6f, 0, 0.78f});
  }

  void altimeter(Face face) {
    face.ticks(WHITE, FINE, 0.88f, 0.96f, 0, 360, 50)
        .ticks(WHITE, BOLD, 0.8f, 0.96f, 0, 324, 9)
        .text(GREY, "ALT", 0, 0.32f, CAPTION)
        .text(GREY, "FEET", 0, -0.32f, CAPTION);
    for (int digit = 0; digit < 10; digit++) {
      face.number(Integer.toString(digit), 36 * digit, 0.63f, 0.22f);
    }
    face.disc("altitude scale", DARK, 1);
    face.needle("ten thousands", 0.34f, 0.05f, 0, Readouts.ALTITUDE, 3.6f);
    face.needle("thousands", 0.5f, 0.14f, 0, Readouts.ALTITUDE, 36);
    face.needle("hundreds", 0.88f, 0.07f, 0, Readouts.ALTITUDE_PART, 360);
  }

  /** A compass card that fills a radius. */
  static Face card(Face face, float radius) {
    face.ticks(WHITE, FINE * radius, 0.89f * radius, 0.96f * radius, 5, 355, 35);
    face.ticks(WHITE, 0.03f * radius, 0.83f * radius, 0.96f * radius, 0, 350, 35);
    for (int tens = 0; tens < 36; tens += 3) {
      boolean cardinal = tens % 9 == 0;
      face.text(
          cardinal ? Face.YELLOW : WHITE,
          cardinal ? "NESW".substring(tens / 9, tens / 9 + 1) : Integer.toString(tens),
          0.67f * radius * Joinery.sin(10 * tens),
          0.67f * radius * Joinery.cos(10 * tens),
          (cardinal ? 0.2f : 0.16f) * radius,
          10 * tens);
    }
    return face;
  }

  /** An aircraft from above, as shapes for {@link Face#pointer}, and a mark on the rim ahead. */
  static float[][] plan(float size, float rim) {
    float s = size;
    return new float[][] {
      {
        -0.08f * s, 0.6f * s, -0.04f * s, -0.8f * s, 0.04f * s, -0.8f * s, 0.08f * s, 0.6f * s, 0, s
      },
      {-0.85f * s, -0.1f * s, 0.85f * s, -0.1f * s, 0, 0.35f * s},
      {-0.35f * s, -0.85f * s, 0.35f * s, -0.85f * s, 0, -0.6f * s},
      {-0.06f * rim, rim, 0, 0.8f * rim, 0.06f * rim, rim}
    };
  }

  void heading(Face face) {
    card(face, 1).disc("heading", DARK, 1, face.turning(Readouts.HEADING, -DEGREES));
    face.pointer("lubber line", Face.ORANGE, 0.0005f, Joint.FIXED, plan(0.42f, 1));
  }

  /** A glider's is a variometer, marked in knots: each is all but a hundred feet a minute. */
  void climb(Face face, boolean variometer) {
    int full = speeds.fullClimb() / (speeds.fullClimb() > 2000 && !variometer ? 1000 : 100);
    int gaps = full % 4 == 0 ? 4 : 3;
    float reach = 165;
    if (variometer) {
      face.arc(Face.GREEN, 0.1f, 0.9f, -88, reach - 90).arc(Face.RED, 0.1f, 0.9f, -92, -reach - 90);
    }
    face.ticks(WHITE, FINE, 0.87f, 0.96f, -90 - reach, -90 + reach, 10 * gaps)
        .ticks(WHITE, BOLD, 0.79f, 0.96f, -90 - reach, -90 + reach, 2 * gaps)
        .text(GREY, variometer ? "VARIO" : "CLIMB", 0, 0.25f, CAPTION)
        .text(GREY, variometer ? "KNOTS" : full > 10 ? "100 FPM" : "1000 FPM", 0, -0.25f, 0.095f);
    for (int i = -gaps; i <= gaps; i++) {
      face.number(
          Integer.toString(Math.abs(i) * full / gaps), -90 + reach * i / gaps, 0.61f, 0.18f);
    }
    face.disc("climb scale", DARK, 1);
    face.needle("climb", 0.88f, 0.07f, -90, Readouts.CLIMB, reach);
  }

  void turnAndSlip(Face face) {
    face.ticks(WHITE, 0.07f, 0.78f, 0.94f, 90, 110, 1)
        .ticks(WHITE, 0.07f, 0.78f, 0.94f, -110, -90, 1)
        .text(WHITE, "L", -0.66f, -0.52f, 0.16f)
        .text(WHITE, "R", 0.66f, -0.52f, 0.16f)
        .text(GREY, "TURN", 0, 0.58f, CAPTION)
        .text(GREY, "2 MIN", 0, -0.78f, 0.1f)
        .disc("turn scale", DARK, 1);
    face.pointer(
        "turn",
        WHITE,
        0.001f,
        face.turning(Readouts.TURN, 20),
        new float[] {-0.72f, 0.02f, -0.72f, -0.02f, 0, -0.06f, 0.72f, -0.02f, 0.72f, 0.02f},
        Face.rectangle(-0.025f, 0, 0.025f, 0.3f),
        Face.rectangle(-0.24f, 0.13f, 0.24f, 0.17f));
    Face tube = face.over(0, -0.46f);
    tube.dot(DARK, 0, 0, 0.1f)
        .pane("slip", WHITE, 0.48f, 0.115f, tube.sliding(Readouts.SLIP, 0.37f, 0));
    tube.pointer(
        "wires",
        GREY,
        0.0003f,
        Joint.FIXED,
        Face.rectangle(-0.14f, -0.115f, -0.115f, 0.115f),
        Face.rectangle(0.115f, -0.115f, 0.14f, 0.115f));
  }

  void power(Face face, int engine) {
    face.arc(Face.GREEN, 0.1f, 0.89f, -25, 100)
        .ticks(WHITE, FINE, 0.85f, 0.96f, -125, 125, 20)
        .ticks(WHITE, BOLD, 0.78f, 0.96f, -125, 125, 5)
        .ticks(Face.RED, 0.08f, 0.76f, 0.96f, 125, 125, 0)
        .text(GREY, shop.style.turbine() ? "TORQUE" : "POWER", 0, -0.66f, 0.15f);
    for (int percent = 0; percent <= 100; percent += 20) {
      face.number(Integer.toString(percent), -125 + 2.5f * percent, 0.55f, 0.19f);
    }
    face.disc("power scale", DARK, 1);
    face.needle("power " + (engine + 1), 0.86f, 0.08f, -125, Readouts.POWER + engine, 250);
  }

  void fuel(Face face) {
    face.arc(Face.GREEN, 0.12f, 0.87f, -52, 70)
        .arc(Face.RED, 0.12f, 0.87f, -70, -56)
        .ticks(WHITE, 0.055f, 0.72f, 0.95f, -70, 70, 4)
        .number("E", -78, 0.52f, 0.26f)
        .number("F", 78, 0.52f, 0.26f)
        .text(GREY, "FUEL", 0, -0.5f, 0.2f)
        .disc("fuel scale", DARK, 1);
    face.needle("fuel", 0.84f, 0.09f, -70, Readouts.FUEL, 140);
  }

  void flaps(Face face) {
    face.arc(WHITE, 0.06f, 0.9f, 60, 150)
        .ticks(WHITE, 0.055f, 0.72f, 0.93f, 60, 150, 3)
        .text(WHITE, "UP", 0.3f, 0.55f, 0.22f)
        .text(WHITE, "DN", 0, -0.66f, 0.22f)
        .text(GREY, "FLAP", -0.52f, 0.04f, 0.18f)
        .disc("flap scale", DARK, 1);
    face.needle("flaps", 0.84f, 0.09f, 60, Readouts.FLAPS, 90);
  }

  void load(Face face) {
    face.arc(Face.RED, 0.1f, 0.89f, 110, 135).ticks(WHITE, BOLD, 0.8f, 0.96f, -180, 135, 14);
    for (int g = -4; g <= 10; g += 2) {
      face.number(Integer.toString(g), -90 + 22.5f * g, 0.58f, 0.21f);
    }
    face.text(GREY, "G", 0, 0.27f, 0.17f).disc("load scale", DARK, 1);
    face.needle("load", 0.86f, 0.08f, -90, Readouts.LOAD, 22.5f);
  }
}
