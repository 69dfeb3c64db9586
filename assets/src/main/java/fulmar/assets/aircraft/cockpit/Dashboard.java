package fulmar.assets.aircraft.cockpit;

import fulmar.assets.aircraft.Hull.Family;

/** Lays the instruments out on the panel. */
final class Dashboard {
  /** A large dial's radius, and the way from one to the next. */
  private static final float DIAL = 0.049f;

  private static final float PITCH = 0.11f;
  private static final float SMALL = 0.032f;

  private final Room room;
  private final Style style;
  private final Dials dials;
  private final Displays displays;
  private final Switchgear gear;

  /** The y of the upper edge of the instruments. */
  private final float top;

  Dashboard(Joinery shop, Speeds speeds) {
    room = shop.room;
    style = shop.style;
    dials = new Dials(shop, speeds);
    displays = new Displays(shop, speeds);
    gear = new Switchgear(shop);
    top = room.brow - 0.038f;
  }

  void build() {
    if (style.glass() && room.tandem()) {
      glassForOne();
    } else if (style.glass()) {
      glassForTwo();
    } else if (room.tandem()) {
      dialsForOne();
    } else {
      dialsForTwo();
    }
  }

  /** The usual six: speed, attitude and height over turn, heading and climb. */
  private void six(float x) {
    float upper = top - PITCH / 2;
    float lower = upper - PITCH;
    boolean soars = room.hull.family() == Family.GLIDER;
    dials.airspeed(dials.mount(x - PITCH, upper, DIAL, true));
    dials.attitude(dials.mount(x, upper, DIAL, false));
    // A glider's pilot lives by the variometer, so it has the better place.
    dials.altimeter(dials.mount(x + PITCH, soars ? lower : upper, DIAL, true));
    dials.climb(dials.mount(x + PITCH, soars ? upper : lower, DIAL, true), soars);
    dials.turnAndSlip(dials.mount(x - PITCH, lower, DIAL, true));
    dials.heading(dials.mount(x, lower, DIAL, false));
  }

  private void dialsForOne() {
    six(0);
    for (int side = -1; side <= 1 && room.wall(top - 0.2f, Room.PANEL) > 0.32f; side += 2) {
      gear.vent(side * 0.29f, top - 0.21f);
    }
    float side = 1.5f * PITCH + 0.042f;
    float first = top - 0.098f;
    int engines = style.engines();
    for (int engine = 0; engine < engines; engine++) {
      float x = engine == 0 ? side : side - 0.075f * (engine - 1);
      dials.power(dials.mount(x, engine == 0 ? first : top - 0.25f, SMALL, true), engine);
    }
    if (engines > 0) {
      dials.fuel(dials.mount(side, first - 0.075f, SMALL, true));
    }
    Family family = room.hull.family();
    if (family == Family.BUSH || family == Family.DUSTER) {
      gear.placard(-side, first);
    } else {
      dials.load(dials.mount(-side, first, SMALL, true));
    }
    dials.flaps(dials.mount(-side, first - 0.075f, SMALL, true));
    gear.lamps(-0.125f, top - 0.243f, 0.052f, 0);
    gear.switches(-0.125f, top - 0.288f, 6);
    if (engines < 2) {
      gear.radios(0.135f, top - 0.248f, 2);
    }
  }

  private void dialsForTwo() {
    // Where the windscreen leans in over the panel's corner, they move towards the middle.
    float middle = Math.max(room.pilot, Math.min(0.19f - room.skin(room.brow, Room.PANEL), -0.15f));
    six(middle);
    float outboard = middle - 1.5f * PITCH - 0.04f;

    dials.flaps(dials.mount(outboard, top - 0.195f, 0.028f, true));
    gear.switches(room.pilot - 0.16f, top - 0.262f, 6);
    gear.switches(-room.pilot + 0.16f, top - 0.262f, 6);
    wings(outboard - 0.04f);
    float x = middle + 1.5f * PITCH + 0.05f;
    int engines = style.engines();
    for (int engine = 0; engine < engines; engine++) {
      dials.power(dials.mount(x + 0.084f * engine, top - 0.05f, 0.037f, true), engine);
    }
    if (engines > 0) {
      dials.fuel(dials.mount(x, top - 0.135f, SMALL, true));
    }
    float radios = x + 0.084f * Math.max(engines - 1, 0) + 0.13f;
    if (room.flightDeck()) {
      gear.lamps(outboard, top - 0.11f, 0, -0.03f);
      gear.radios(radios, top - 0.03f, 5);
    } else {
      gear.lamps(radios, top - 0.022f, 0.052f, 0);
      gear.radios(radios, top - 0.066f, 4);
    }
    if (engines > 1) {
      gear.breakers(x + 0.045f + 0.042f * (engines - 1), top - 0.12f, 3 * engines - 3, 3);
    }
    float copilot = Math.max(-room.pilot, radios + 0.25f);
    if (copilot + 0.2f < room.wall(top - 0.05f, Room.PANEL)) {
      six(copilot);
    } else {
      gear.placard(radios + 0.17f, top - 0.05f);
      gear.breakers(radios + 0.19f, top - 0.11f, 7, 3);
    }
  }

  /** Fills what is left of a wide panel, outboard of an x, on both sides. */
  private void wings(float inner) {
    float spare = Math.min(room.wall(top - 0.14f, Room.PANEL), room.widest()) + inner - 0.04f;
    for (int side = -1; side <= 1 && spare > 0.07f; side += 2) {
      gear.seam(side * inner, top - 0.02f, room.brow - Room.PANEL_HEIGHT);
      gear.vent(side * (inner - Math.min(spare / 2, 0.06f)), top - 0.15f);
      gear.breakers(side * (inner - spare / 2), top - 0.225f, (int) (spare / 0.028f), 3);
    }
  }

  private void glassForOne() {
    displays.flight(displays.mount(0, top - 0.122f, 0.112f));
    displays.navigation(displays.mount(-0.212f, top - 0.14f, 0.074f));
    displays.systems(displays.mount(0.212f, top - 0.14f, 0.074f));
    gear.lamps(-0.212f, top - 0.042f, 0.052f, 0);
    gear.placard(0.212f, top - 0.042f);
    gear.radios(0.2f, top - 0.262f, 2);
    gear.switches(-0.15f, top - 0.28f, 5);
  }

  private void glassForTwo() {
    float across = -room.pilot;
    float half = Math.min(0.112f, 0.33f * across);
    float y = top - 0.035f - half;
    // With room for five, the pilots each have a rose, and share the systems between them.
    boolean five = across > 0.44f;
    float inner = five ? (across - half - 0.048f) / 3 : (across - half - 0.036f) / 2;
    inner = Math.min(inner, half);
    float innerY = y + half - inner;
    for (int side = -1; side <= 1; side += 2) {
      displays.flight(displays.mount(side * across, y, half));
      if (five || side < 0) {
        displays.navigation(displays.mount(side * (across - half - inner - 0.024f), innerY, inner));
      }
      gear.switches(side * (across + half + 0.06f), top - 0.225f, 4);
    }
    displays.systems(displays.mount(five ? 0 : inner + 0.012f, innerY, inner));
    gear.lamps(room.pilot - half - 0.05f, top - 0.06f, 0, -0.03f);
    gear.placard(room.pilot, top - 0.002f);
    dials.turnAndSlip(dials.mount(room.pilot - half - 0.056f, top - 0.158f, SMALL, true));
    wings(room.pilot - half - 0.11f);
    gear.autopilot(room.brow - 0.04f, Math.min(0.32f, across - 0.09f));
  }
}
