package fulmar.systems.hud;

import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.cabin.Lapse;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;

/** One line that says what to do next in this aircraft, here, when there is something to say. */
final class Guide {
  /** The width in which any advice fits on one line. */
  private static final float ONE_LINE = 780;

  private static final float WIDEST_CALL = 1000;
  private static final float SMALLEST_CALL = 25;
  private static final float LARGEST_CALL = 40;

  private static final float TAKE_OFF_THROTTLE = 0.95f;
  private static final float IDLE_THROTTLE = 0.12f;

  /** Metres of height under which a landing is too near for reading. */
  private static final float SHORT_FINAL = 15;

  /** Seconds after leaving the ground in which the runway ahead is the one just left. */
  private static final float DEPARTING = 20;

  /** The multiple of the approach speed that is too fast. */
  private static final float FAST = 1.2f;

  // Radians of bank: that is as far as arcade's roll key goes, and that is upside down.
  private static final float HARD_OVER = 1.15f;
  private static final float INVERTED = 1.9f;

  private Guide() {}

  static void draw(Canvas canvas, Readings readings, Errand errand) {
    String advice = advise(readings);
    if (!advice.isEmpty() && errand.allows(advice, readings)) {
      String hint = readings.moused ? byWheel(advice) : advice;
      float speed = readings.onGround ? readings.rotateSpeed() : readings.approachSpeed();
      readings.units.speed(style(canvas, readings), speed).text(hint, 0, y(canvas, readings));
    }
  }

  private static String byWheel(String hint) {
    return switch (hint) {
      case "hint.throttle" -> "hint.throttle-wheel";
      case "hint.idle" -> "hint.idle-wheel";
      default -> hint;
    };
  }

  /** Draws another system's words in the guide's place. */
  static void say(Canvas canvas, Readings readings, String key) {
    style(canvas, readings).text(key, 0, y(canvas, readings));
  }

  /** Draws a mission's call for an action there, as large as its length allows. */
  static void urge(Canvas canvas, Readings readings, Ruler ruler, String key) {
    float room = Math.min(WIDEST_CALL, room(canvas, readings) - 24);
    float size = Math.clamp(room / ruler.width(key, 1), SMALLEST_CALL, LARGEST_CALL);
    int lines = ruler.lines(key, size, room + 1, 2);
    float floor = readings.indoors ? -Theme.MARGIN / 2 : -Theme.MARGIN - Panels.HEIGHT;
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).bold(true).size(size).box(room, lines);
    canvas.colour(readings.palette.goal()).plate(Theme.CARD);
    canvas.text(key, 0, floor - 16 - size * (1.5f * lines - 0.6f));
  }

  private static Canvas style(Canvas canvas, Readings readings) {
    float room = room(canvas, readings);
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).size(23).plate(Theme.GLASS);
    return canvas.box(room, room < ONE_LINE ? 2 : 1);
  }

  /**
   * It lies between the two stacks of lamps, or in a cockpit under the panel, between the cards.
   */
  private static float room(Canvas canvas, Readings readings) {
    return 2 * (Overlay.side(canvas) - (readings.indoors ? Panels.WIDTH : Lamps.REACH) - 28);
  }

  private static float y(Canvas canvas, Readings readings) {
    float floor = readings.indoors ? -Theme.MARGIN / 2 : -Theme.MARGIN - Panels.HEIGHT;
    return floor - (room(canvas, readings) < ONE_LINE ? 64 : 30);
  }

  /** Returns the translation key of the advice, or the empty string. */
  private static String advise(Readings readings) {
    if (readings.crashed() || readings.mode == Assistance.RECOVERING) {
      return "";
    } else if (readings.autopilot) {
      return "hint.autopilot";
    } else if (!readings.onGround && readings.stalling && readings.mode == Assistance.NORMAL) {
      return readings.isDead() ? "hint.stall-glider" : "hint.stall";
    } else if (Lapse.DOORS.isIn(readings.lapsing)) {
      return readings.doorLever ? "hint.doors" : "";
    } else if (Lapse.BELTS.isIn(readings.lapsing)) {
      return "hint.belts";
    } else if (Lapse.LIGHTS.isIn(readings.lapsing)) {
      return "hint.lights";
    } else if (!readings.onGround) {
      return aloft(readings);
    }
    return readings.flown && !readings.arrived ? rollOut(readings) : takeOff(readings);
  }

  private static String aloft(Readings readings) {
    if (Math.abs(readings.bank) > INVERTED && !readings.isArcade()) {
      return "hint.recover";
    } else if (readings.landing || Warnings.isGearWanted(readings)) {
      return approach(readings);
    } else if (readings.isDead() && !readings.sailplane) {
      return "hint.glide";
    } else if (!readings.ignition && !readings.sailplane) {
      return "hint.engines";
    } else if (readings.linedUp && readings.secondsAloft > DEPARTING && readings.climb < -1) {
      return "hint.descend";
    } else if (readings.isArcade()
        && readings.aerobatic
        && readings.mode == Assistance.NORMAL
        && Math.abs(readings.bank) > HARD_OVER) {
      return readings.bank > 0 ? "hint.roll-right" : "hint.roll-left";
    } else if (!readings.isArcade()
        && readings.secondsAloft < DEPARTING
        && readings.heightAboveGround > SHORT_FINAL
        && readings.climb > 0) {
      return readings.retractable && readings.gearLever ? "hint.gear-up" : "";
    }
    return readings.restless ? "hint.unbelt" : "";
  }

  private static String approach(Readings readings) {
    if (readings.isGearWrong() && (!readings.seaplane || Warnings.isGearWanted(readings))) {
      return readings.gearLever ? "hint.gear-water" : "hint.gear-down";
    } else if (readings.heightAboveGround < SHORT_FINAL) {
      return "";
    } else if (readings.isArcade()) {
      return readings.lever > IDLE_THROTTLE
          ? "hint.descend"
          : readings.deckAhead ? "hint.wires" : "hint.final";
    } else if (readings.hooked && readings.deckAhead && readings.hook == 0) {
      return "hint.hook";
    } else if (readings.flapLever < 1) {
      return "hint.flaps";
    }
    return readings.airspeed > FAST * readings.approachSpeed() ? "hint.slow" : "";
  }

  private static String rollOut(Readings readings) {
    if (readings.tailhook == Tailhook.BOLTING) {
      return "hint.bolter";
    } else if (readings.lever >= TAKE_OFF_THROTTLE
        && !readings.reverse
        && readings.tailhook != Tailhook.CAUGHT) {
      return takeOff(readings);
    } else if (readings.lever > IDLE_THROTTLE && !readings.reverse) {
      return "hint.idle";
    }
    return readings.tailhook != Tailhook.FREE ? "" : readings.afloat ? "hint.anchor" : "hint.brake";
  }

  private static String takeOff(Readings readings) {
    if (readings.isDead()) {
      return "hud.fly-again";
    } else if (readings.arrived && readings.lever <= IDLE_THROTTLE) {
      return "";
    } else if (readings.tailhook == Tailhook.CAUGHT) {
      return "hint.idle";
    } else if (readings.doorLever) {
      return "hint.doors";
    } else if (!readings.ignition) {
      return "hint.engines";
    } else if (readings.reverse) {
      return "hint.reverse";
    } else if (readings.lever < TAKE_OFF_THROTTLE) {
      return readings.moored
          ? "hint.cast-off"
          : readings.tailhook == Tailhook.HELD ? "hint.catapult" : "hint.throttle";
    } else if (readings.brakes > 0.5f) {
      return "hint.release-brakes";
    } else if (readings.tailhook == Tailhook.HELD || readings.tailhook == Tailhook.LAUNCHING) {
      return readings.isArcade() ? "hint.launch" : "hint.launch-pull";
    } else if (readings.airspeed >= readings.rotateSpeed()) {
      return "hint.rotate";
    } else if (readings.afloat) {
      return "hint.step";
    }
    return readings.level == AssistLevel.REALISTIC ? "hint.roll-rudder" : "hint.roll";
  }
}
