package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Face.DARK;
import static fulmar.assets.aircraft.cockpit.Face.GREY;
import static fulmar.assets.aircraft.cockpit.Face.SLATE;
import static fulmar.assets.aircraft.cockpit.Face.WHITE;
import static fulmar.assets.aircraft.cockpit.Joinery.at;

import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;

/** Glass instruments. Each is square, and drawn on a face whose unit is half its side. */
final class Displays {
  private static final float DEGREES = (float) Math.toDegrees(1);

  // The units by which things move.
  private static final float PER_DEGREE = 0.026f;
  private static final float PER_KNOT = 0.014f;
  private static final float PER_THOUSAND_FEET = 1.4f;
  private static final float PER_DIGIT = 0.3f;

  private static final int HIGHEST_THOUSANDS = 99;
  private static final float TAPE_HALF = 0.66f;
  private static final float TAPE_MIDDLE = 0.16f;

  private final Joinery shop;
  private final Speeds speeds;

  Displays(Joinery shop, Speeds speeds) {
    this.shop = shop;
    this.speeds = speeds;
  }

  /** Sets a bezel with its keys in the panel, and returns the blank screen. */
  Face mount(float x, float y, float half) {
    float z = Room.PANEL + 0.008f;
    MeshBuilder mesh = shop.satin.color(Joinery.BLACK);
    Joinery.block(
        mesh, at(x, y - 0.004f, z - 0.0105f), half + 0.011f, half + 0.015f, 0.01f, 0.006f);
    mesh.color(Joinery.CHARCOAL.times(2));
    for (int key = -2; key <= 2; key++) {
      Joinery.block(
          mesh,
          at(x + 0.36f * half * key, y - half - 0.009f, z),
          0.1f * half,
          0.0035f,
          0.002f,
          0.001f);
    }
    return new Face(shop, x, y, z, half);
  }

  /** Attitude, with airspeed on its left, height and climb on its right, and heading below. */
  void flight(Face screen) {
    screen
        .text(Face.CYAN, "KT", -0.76f, 0.91f, 0.08f)
        .text(Face.CYAN, "FT", 0.66f, 0.91f, 0.08f)
        .text(Face.CYAN, "VS", 0.92f, 0.91f, 0.06f)
        .rungs(GREY, 0.012f, 0.89f, 0.93f, TAPE_MIDDLE - 0.6f, 0.2f, 7)
        .pane("flight display", DARK, 1, 1);
    screen.pointer(
        "climb",
        Face.GREEN,
        0.0004f,
        screen.sliding(Readouts.CLIMB, 0, 0.6f),
        new float[] {0.89f, TAPE_MIDDLE, 0.99f, TAPE_MIDDLE - 0.05f, 0.99f, TAPE_MIDDLE + 0.05f});
    attitude(screen.over(-0.06f, TAPE_MIDDLE));
    airspeed(screen.over(-0.76f, TAPE_MIDDLE));
    altitude(screen.over(0.66f, TAPE_MIDDLE));
    heading(screen.over(-0.06f, -0.76f));
  }

  private void attitude(Face face) {
    Joint bank = face.turning(Readouts.BANK, -DEGREES);
    Dials.horizon(face, PER_DEGREE, 0.72f, 80)
        .pane(
            "horizon",
            Face.SKY,
            0.48f,
            TAPE_HALF,
            bank,
            face.sliding(Readouts.PITCH, 0, -PER_DEGREE * DEGREES));
    face.pointer(
        "wings",
        Face.YELLOW,
        0.0004f,
        Joint.FIXED,
        Face.rectangle(-0.42f, -0.018f, -0.14f, 0.018f),
        Face.rectangle(0.14f, -0.018f, 0.42f, 0.018f),
        Face.rectangle(-0.175f, -0.08f, -0.14f, 0),
        Face.rectangle(0.14f, -0.08f, 0.175f, 0),
        Face.rectangle(-0.022f, -0.022f, 0.022f, 0.022f),
        new float[] {-0.05f, 0.56f, 0.05f, 0.56f, 0, 0.64f});
    Joint slip = face.sliding(Readouts.SLIP, 0.14f, 0);
    face.pointer("slip", WHITE, 0.0004f, slip, Face.rectangle(-0.06f, 0.51f, 0.06f, 0.545f));
  }

  private void airspeed(Face tape) {
    float top = speeds.fullScale() * PER_KNOT;
    tape.box(Face.RED, 0.15f, 0, 0.2f, top + 1)
        .box(
            Face.YELLOW,
            0.15f,
            speeds.stallFlaps() * PER_KNOT,
            0.2f,
            speeds.neverExceed() * PER_KNOT)
        .box(Face.GREEN, 0.15f, speeds.stall() * PER_KNOT, 0.2f, speeds.caution() * PER_KNOT)
        .box(WHITE, 0.13f, speeds.stallFlaps() * PER_KNOT, 0.155f, speeds.flapLimit() * PER_KNOT)
        .rungs(WHITE, 0.013f, 0.11f, 0.2f, 0, 10 * PER_KNOT, speeds.fullScale() / 10 + 1);
    for (int knots = 0; knots <= speeds.fullScale(); knots += 20) {
      tape.text(WHITE, Integer.toString(knots), -0.055f, knots * PER_KNOT, 0.1f);
    }
    tape.pane("airspeed", SLATE, 0.2f, TAPE_HALF, tape.sliding(Readouts.AIRSPEED, 0, -PER_KNOT));
    Face window = window(tape.over(-0.01f, 0), 0.21f);
    drum(
        window.over(-0.06f, 0),
        "airspeed tens",
        0.125f,
        Readouts.AIRSPEED_TENS,
        speeds.fullScale() / 10,
        2);
    drum(window.over(0.12f, 0), "airspeed units", 0.06f, Readouts.AIRSPEED_UNITS, 9, 1);
  }

  /** The tape repeats with each thousand feet, and the window counts the thousands. */
  private void altitude(Face tape) {
    tape.rungs(
        WHITE, 0.013f, -0.21f, -0.14f, -0.5f * PER_THOUSAND_FEET, PER_THOUSAND_FEET / 10, 21);
    for (int feet = -400; feet <= 1400; feet += 200) {
      tape.text(
          WHITE,
          digits(Math.floorMod(feet, 1000), 3, '0'),
          0.05f,
          feet * PER_THOUSAND_FEET / 1000,
          0.1f);
    }
    tape.pane(
        "altitude",
        SLATE,
        0.21f,
        TAPE_HALF,
        tape.sliding(Readouts.ALTITUDE_PART, 0, -PER_THOUSAND_FEET));
    Face window = window(tape.over(-0.03f, 0), 0.26f);
    drum(
        window.over(-0.125f, 0), "thousands", 0.12f, Readouts.ALTITUDE_WHOLE, HIGHEST_THOUSANDS, 2);
    Face rest = window.over(0.12f, 0);
    for (int feet = 0; feet <= 1000; feet += 20) {
      rest.text(Face.GREEN, digits(feet % 1000, 3, '0'), 0, feet / 20f * 0.125f, 0.09f);
    }
    rest.pane(
        "hundreds", DARK, 0.125f, 0.095f, rest.sliding(Readouts.ALTITUDE_PART, 0, -50 * 0.125f));
  }

  private static Face window(Face face, float half) {
    face.box(DARK, 0.012f - half, -0.098f, half - 0.012f, 0.098f)
        .pane("window", WHITE, half, 0.11f);
    return face;
  }

  private static void drum(Face face, String name, float half, int channel, int last, int places) {
    for (int value = places > 1 ? 1 : 0; value <= last; value++) {
      face.text(Face.GREEN, digits(value, places, ' '), 0, value * PER_DIGIT, 0.135f);
    }
    face.pane(name, DARK, half, 0.095f, face.sliding(channel, 0, -PER_DIGIT));
  }

  private static String digits(int value, int places, char padding) {
    String text = Integer.toString(value);
    return String.valueOf(padding).repeat(places - text.length()) + text;
  }

  private static void heading(Face tape) {
    float perDegree = 0.02f;
    for (int degrees = -40; degrees <= 400; degrees += 10) {
      float u = degrees * perDegree;
      tape.line(WHITE, 0.013f, u, 0.07f, u, 0.14f);
      if (degrees % 20 == 0) {
        tape.text(WHITE, digits(Math.floorMod(degrees, 360), 3, '0'), u, -0.035f, 0.1f);
      }
    }
    tape.pane(
        "heading tape",
        SLATE,
        0.62f,
        0.14f,
        tape.sliding(Readouts.HEADING, -perDegree * DEGREES, 0));
    tape.pointer(
        "lubber line",
        Face.YELLOW,
        0.0004f,
        Joint.FIXED,
        new float[] {-0.05f, 0.19f, 0, 0.06f, 0.05f, 0.19f});
  }

  /** A compass rose, with the rate of turn above it. */
  void navigation(Face screen) {
    screen
        .text(Face.CYAN, "HDG", -0.78f, 0.88f, 0.09f)
        .text(Face.CYAN, "TURN", 0.74f, 0.88f, 0.09f)
        .line(GREY, 0.02f, -0.2f, 0.84f, -0.2f, 0.94f)
        .line(GREY, 0.02f, 0.2f, 0.84f, 0.2f, 0.94f)
        .pane("navigation display", DARK, 1, 1);
    Joint turn = screen.sliding(Readouts.TURN, 0.2f, 0);
    screen.pointer(
        "turn", Face.MAGENTA, 0.0004f, turn, Face.rectangle(-0.05f, 0.86f, 0.05f, 0.92f));
    Face rose = screen.over(0, -0.08f);
    Dials.card(rose, 0.88f)
        .arc(GREY, 0.012f, 0.36f, 0, 360)
        .disc("heading", DARK, 0.88f, rose.turning(Readouts.HEADING, -DEGREES));
    rose.pointer("own aircraft", Face.MAGENTA, 0.0004f, Joint.FIXED, Dials.plan(0.2f, 0.9f));
  }

  /** Each engine's power, and bars for the fuel and the flaps. */
  void systems(Face screen) {
    screen
        .text(Face.CYAN, "POWER", 0, 0.88f, 0.09f)
        .line(GREY, 0.012f, -0.92f, -0.22f, 0.92f, -0.22f)
        .text(Face.CYAN, "FUEL", -0.7f, -0.45f, 0.11f)
        .text(Face.CYAN, "FLAP", -0.7f, -0.76f, 0.11f)
        .pane("systems display", DARK, 1, 1);
    int engines = shop.style.engines();
    float radius = Math.min(0.42f, 0.9f / engines);
    for (int engine = 0; engine < engines; engine++) {
      Face gauge = screen.over((engine - (engines - 1) / 2f) * 2.15f * radius, 0.28f);
      gauge
          .arc(WHITE, 0.022f, 0.9f * radius, -125, 100)
          .arc(Face.RED, 0.03f, 0.9f * radius, 102, 125)
          .ticks(WHITE, 0.016f, 0.74f * radius, 0.9f * radius, -125, 125, 10)
          .text(WHITE, Integer.toString(engine + 1), 0, -0.62f * radius, 0.12f)
          .disc("power scale", DARK, radius);
      float[] needle = {-0.014f, 0.014f, -0.72f * radius, -0.51f * radius, 0.014f, -0.018f};
      gauge.pointer(
          "power " + (engine + 1),
          Face.GREEN,
          0.0004f,
          gauge.turning(Readouts.POWER + engine, 250),
          needle);
    }
    bar(screen.over(0.25f, -0.45f), "fuel", Face.GREEN, Readouts.FUEL);
    bar(screen.over(0.25f, -0.76f), "flaps", WHITE, Readouts.FLAPS);
  }

  private static void bar(Face face, String name, Material ink, int channel) {
    float half = 0.65f;
    face.box(ink, -3 * half, -1, -half, 1)
        .pane(name, SLATE, half, 0.07f, face.sliding(channel, 2 * half, 0));
  }
}
