// Windows, doors and markings. A wall is divided into whole bays and storeys, and each opening
// keeps its size in metres whatever the wall's.
#include "cladding.glsl"

const vec3 CANDLELIGHT = vec3(1.1, 0.55, 0.16);

struct Openings {
  vec2 cell;    // the bay and the storey that are aimed for, in metres
  float width;  // of a window, in metres
  vec2 height;  // its sill and its head, as shares of the storey
  vec2 door;    // its width and its height, in metres
};

Openings openingsOf(uint facade) {
  switch (facade) {
    case FACADE_HOUSE:
    case FACADE_TERRACE:
    case FACADE_SHOPS: return Openings(vec2(3.0), 1.25, vec2(0.29, 0.79), vec2(1.1, 2.25));
    case FACADE_FLATS: return Openings(vec2(3.0), 2.0, vec2(0.32, 0.8), vec2(2.0, 2.4));
    case FACADE_OFFICES: return Openings(vec2(3.0), 2.75, vec2(0.3, 0.84), vec2(2.2, 2.5));
    case FACADE_CURTAIN: return Openings(vec2(3.0), 2.92, vec2(0.14, 0.99), vec2(2.2, 2.5));
    case FACADE_WORKS: return Openings(vec2(6.0, 12.0), 4.4, vec2(0.68, 0.84), vec2(4.2, 4.2));
    case FACADE_BARN: return Openings(vec2(40.0), 0.0, vec2(0.0), vec2(4.0, 3.8));
    case FACADE_LANCETS: return Openings(vec2(4.6, 11.0), 1.6, vec2(0.3, 0.86), vec2(2.6, 3.2));
    case FACADE_CABIN: return Openings(vec2(1.5, 9.0), 1.5, vec2(0.16, 0.86), vec2(0.0));
    default: return Openings(vec2(3.0), 0.0, vec2(0.0), vec2(0.0));
  }
}

// A wall, with `p` in metres to the right of its middle and above its floor.
struct Wall {
  vec2 p;
  vec2 w;
  float halfWidth;
  float eaves;
  float gable; // how far it rises above the eaves to a ridge
  uint facade;
  uint seed;
  uint side;
  bool entrance;
  bool plastered;
};

float disc(vec2 p, vec2 w, float radius) {
  float blur = max(w.x, w.y);
  return saturate((radius - length(p)) / blur + 0.5) * min(radius / blur, 1.0);
}

// What makes a lit window more than a rectangle: a lamp overhead, and curtains or a blind. `pane`
// runs from 0 to 1 across it and up it.
float furnished(vec2 pane, vec2 w, vec4 room, bool office) {
  float ceiling = 0.65 + 0.7 * saturate(pane.y);
  float drawn = 0.5 - 0.45 * room.x * room.z;
  float curtains = office ? 0.0 : 1.0 - span(pane.x, w.x, 0.5 - drawn, 0.5 + drawn);
  float blind = room.x < 0.35 ? span(pane.y, w.y, 1.0 - 2.0 * room.x, 2.0) : 0.0;
  float furniture = span(pane.y, w.y, -1.0, 0.3 * room.z) * span(pane.x, w.x, room.x - 0.4, room.x + 0.2);
  return 1.2 * ceiling * (1.0 - 0.5 * max(curtains, blind)) * (1.0 - 0.6 * furniture);
}

// Most shops keep their windows lit, and some their signs. Each is three bays wide.
vec3 shopLight(vec2 cell, vec2 w, uint seed, float glass, float board) {
  vec4 shop = chances(vec2(cell.x / 3.0, 0.0), seed);
  vec3 window = mix(vec3(1.3, 0.75, 0.3), vec3(0.8, 0.88, 0.82), shop.x * shop.x) * (shop.y < 0.75 ? 1.0 : 0.1);
  // Goods stand on shelves, dark or coloured against the light.
  vec2 shelf = cell * vec2(9.0, 6.0);
  vec2 shelfW = w * vec2(9.0, 6.0);
  vec4 goods = chances(shelf, seed + 5u);
  float stocked = boxes(shelf, shelfW, vec2(0.1, 0.08), vec2(0.5 + 0.4 * goods.x, 0.4 + 0.45 * goods.y))
      * float(goods.z < 0.75 && shelf.y < 4.0);
  vec3 display = mix(vec3(0.6 + 1.1 * cell.y), 1.6 * accent(goods.w), stocked)
      * (1.0 - 0.75 * stripes(shelf.y, shelfW.y, 0.0, 0.08));
  window *= mix(vec3(0.85), display, resolved(2.0 * shelfW));
  vec3 paint = accent(shop.w);
  vec3 neon = paint * paint;
  neon *= shop.z < 0.55 ? 2.2 / max(neon.r, max(neon.g, neon.b)) : 0.0;
  float lettering = stripes(cell.x / 3.0, w.x / 3.0, 0.2, 0.8)
      * stripes(cell.x * 6.0, w.x * 6.0, 0.1, 0.8) * span(cell.y, w.y, 0.81, 0.93);
  vec3 own = window * glass + neon * (lettering * board);
  return mix(vec3(0.75, 0.53, 0.3) * glass, own, resolved(vec2(w.x / 3.0)))
      * (saturate((lamps.dusk - 0.03 - 0.1 * shop.x) * 25.0) * roomPower());
}

void addOpenings(inout Paint paint, Wall wall) {
  Openings plan = openingsOf(wall.facade);
  vec2 size = vec2(2.0 * wall.halfWidth, max(wall.eaves, 0.1));
  vec2 count = max(round(size / plan.cell), 1.0);
  vec2 metres = size / count;
  vec2 cell = (wall.p + vec2(wall.halfWidth, 0.0)) / metres;
  vec2 w = wall.w / metres;
  vec4 own = chances(vec2(0.0), wall.seed);
  bool homely = wall.facade >= FACADE_HOUSE && wall.facade <= FACADE_SHOPS;
  bool office = wall.facade == FACADE_OFFICES || wall.facade == FACADE_CURTAIN;

  float open = span(cell.y, w.y, 0.0, count.y);
  float ground = span(cell.y, w.y, 0.0, 1.0);
  if (homely && wall.gable > 3.4 && wall.p.y > wall.eaves) {
    // The attic has one window, under the ridge.
    cell.x = wall.p.x / metres.x + 0.5;
    open = max(open, box(cell, w, vec2(0.0, count.y), vec2(1.0, count.y + 1.0)));
  }

  // A shop or a lobby has glass almost down to the pavement.
  float shop = wall.entrance && (wall.facade == FACADE_SHOPS || office) ? ground : 0.0;
  float halfWindow = mix(0.5 * min(plan.width / metres.x, homely ? 0.7 : 0.97), 0.43, shop);
  vec2 height = mix(plan.height, vec2(0.15, 0.74), shop);
  if (wall.facade == FACADE_LANCETS) {
    float toPoint = saturate((height.y - fract(cell.y)) * metres.y / plan.width);
    halfWindow *= mix(0.9, sqrt(toPoint), resolved(4.0 * w));
  }
  vec2 from = vec2(0.5 - halfWindow, height.x);
  vec2 to = vec2(0.5 + halfWindow, height.y);

  // Doors take the place of the ground floor's windows in their bays.
  bool repeated = wall.facade == FACADE_TERRACE || wall.facade == FACADE_WORKS;
  float period = repeated ? (wall.facade == FACADE_WORKS ? 3.0 : 2.0) : count.x + 1.0;
  float doorBay = repeated ? float(count.x > 2.0 && period > 2.0) : floor(0.5 * count.x - 0.5 * own.x);
  vec2 door = min(plan.door, vec2(0.8 * metres.x, 0.85 * wall.eaves)) * float(wall.entrance);
  float doorAt = (cell.x - doorBay) / period;
  float halfDoor = 0.5 * door.x / metres.x;
  float doorway = stripes(doorAt, w.x / period, (0.5 - halfDoor) / period, (0.5 + halfDoor) / period);
  if (door.y > height.x * metres.y) {
    open *= 1.0 - ground * stripes(doorAt, w.x / period, 0.0, 1.0 / period);
  }

  if (homely && wall.plastered && own.y < 0.7) {
    vec2 leaf = vec2(0.5 / metres.x, 0.0);
    cover(paint, mix(accent(own.z), paint.albedo, 0.2), boxes(cell, w, from - leaf, to + leaf) * open * (1.0 - shop));
  }
  if (wall.facade == FACADE_LANCETS) {
    // A moulding round each window, a pilaster between the bays and a course between the stages.
    vec2 moulding = 0.3 / metres;
    float relief = max(stripes(cell.x + 0.07, w.x, 0.0, 0.14), stripes(cell.y + 0.02, w.y, 0.0, 0.04));
    paint.albedo *= 1.0 + 0.22 * relief - 0.28 * stripes(cell.y, w.y, 0.93, 0.98)
        - 0.3 * open * float(wall.p.y < wall.eaves) * boxes(cell, w, from - moulding, to + vec2(moulding.x, 0.0));
  }
  if (wall.facade == FACADE_FLATS) {
    float balcony = boxes(cell * vec2(0.5, 1.0), w * vec2(0.5, 1.0), vec2(0.04, 0.0), vec2(0.46, 0.32));
    cover(paint, mix(WHITE_PAINT, accent(own.z), 0.6 * own.y), balcony * (open - ground * open));
  }
  if (homely) {
    // A sill under each window, and a string course over the ground floor.
    float sill = boxes(cell, w, from - vec2(0.03, 0.04), vec2(to.x + 0.03, from.y)) * open;
    float course = count.y > 2.0 ? span(cell.y, w.y, 0.98, 1.05) : 0.0;
    cover(paint, WHITE_PAINT, 0.6 * max(sill, course));
    paint.albedo *= 1.0 - (count.y > 2.0 ? 0.22 : 0.0) * ground;
  }

  float sharp = resolved(w);
  vec4 room = chances(cell, wall.seed + 977u * wall.side);
  vec2 frameWidth = (homely ? 0.09 : 0.05) / metres;
  float opening = boxes(cell, w, from, to) * open;
  float glass = boxes(cell, w, from + frameWidth, to - frameWidth) * open;
  glass *= 1.0 - stripes(cell.x, w.x, 0.5 - 0.4 * frameWidth.x, 0.5 + 0.4 * frameWidth.x) * (1.0 - shop);
  vec3 tint = GLASS * mix(1.0, 0.45 + 1.5 * room.x * room.x, sharp);
  if (wall.facade == FACADE_CURTAIN) {
    tint = mix(vec3(0.1, 0.2, 0.33), vec3(0.13, 0.26, 0.27), own.y) * (0.7 + 0.7 * own.z);
    tint *= mix(1.0, 0.85 + 0.3 * room.x, sharp);
  }
  // The head of the opening shades the top of the glass.
  tint *= 1.0 - 0.6 * sharp * stripes(cell.y, w.y, to.y - 0.3 / metres.y, to.y) * float(!office);
  // Frame and glass are side by side, so the frame's share is of what the glass leaves.
  cover(paint, homely ? WHITE_PAINT : 0.6 * paint.albedo, (opening - glass) / max(1.0 - glass, 0.01));
  glaze(paint, tint, glass);

  if (wall.facade == FACADE_SHOPS && wall.entrance) {
    vec3 board = accent(chances(vec2(cell.x / 3.0, 0.0), wall.seed).w);
    cover(paint, mix(MEAN_ACCENT, 1.3 * board, sharp), span(cell.y, w.y, 0.77, 0.97));
  }
  cover(paint, WHITE_PAINT, 0.7 * doorway * span(wall.p.y, wall.w.y, door.y, door.y + 0.2));
  vec3 leaves = homely ? accent(own.z) : wall.facade == FACADE_WORKS ? vec3(0.12, 0.14, 0.16) : 0.22 * paint.albedo;
  cover(paint, leaves, doorway * span(wall.p.y, wall.w.y, 0.0, door.y));
  // Steps lead down the plinth.
  cover(paint, vec3(0.34 - 0.2 * stripes(wall.p.y * 5.0, wall.w.y * 5.0, 0.0, 0.4)),
        doorway * span(wall.p.y, wall.w.y, -9.0, 0.0));

  if (lamps.dusk > 0.0 && wall.facade != FACADE_CABIN) {
    bool work = office || wall.facade == FACADE_WORKS;
    vec3 rooms = litRooms(cell, w, wall.seed + 977u * wall.side, work);
    // One firm has the same lamps throughout.
    rooms *= work ? mix(vec3(1.2, 0.88, 0.55), vec3(0.7, 1.1, 1.9), own.w * own.w * own.w) : vec3(1.0);
    vec2 pane = max(to - from, 1e-3);
    rooms *= mix(1.0, furnished((fract(cell) - from) / pane, w / pane, room, work), resolved(3.0 * w));
    rooms = wall.facade == FACADE_LANCETS ? CANDLELIGHT * (lamps.dusk * roomPower()) : rooms;
    float board = float(wall.facade == FACADE_SHOPS && wall.entrance);
    paint.glow = rooms * (glass * (1.0 - shop)) + shopLight(cell, w, wall.seed, glass * shop, board);
    // Some towers light their crowns.
    float crown = office && wall.eaves > 60.0 && own.x < 0.6 ? span(wall.p.y - wall.eaves, wall.w.y, -0.9, 0.3) : 0.0;
    paint.glow += mix(vec3(0.25, 0.8, 2.6), vec3(2.4, 1.6, 0.7), step(0.3, own.x)) * (crown * lamps.power);
  }
}

void addMarkings(inout Paint paint, Wall wall) {
  if (wall.facade == FACADE_CLOCK) {
    float radius = 0.36 * min(2.0 * wall.halfWidth, wall.eaves);
    vec2 p = (wall.p - vec2(0.0, 0.5 * wall.eaves)) / radius;
    vec2 w = wall.w / radius;
    float hands = max(box(p, w, vec2(-0.05, -0.1), vec2(0.05, 0.72)), box(p, w, vec2(-0.1, -0.06), vec2(0.5, 0.06)));
    float dial = disc(p, w, 0.87) * (1.0 - hands);
    cover(paint, DARK, disc(p, w, 1.0));
    cover(paint, WHITE_PAINT, dial);
    paint.glow = WORK_LIGHT * (2.0 * dial * lamps.power);
  } else if (wall.facade == FACADE_LANCETS && wall.gable > 4.0) {
    // A rose window: a ring of stone, and a ring of glass about a boss.
    float radius = 0.26 * min(wall.gable, 1.4 * wall.halfWidth);
    vec2 p = (wall.p - vec2(0.0, wall.eaves + 1.2 * radius)) / radius;
    vec2 w = wall.w / radius;
    paint.albedo *= 1.0 - 0.3 * disc(p, w, 1.0);
    glaze(paint, GLASS, disc(p, w, 0.82) - disc(p, w, 0.42) + disc(p, w, 0.28));
  } else if (wall.facade == FACADE_BANDS) {
    float down = (wall.eaves - wall.p.y) / 14.0;
    vec3 band = mix(WHITE_PAINT, vec3(0.42, 0.045, 0.03), stripes(down, wall.w.y / 14.0, 0.0, 0.5));
    cover(paint, band, span(down, wall.w.y / 14.0, -1.0, 2.5));
  } else if (wall.facade == FACADE_WHEELS) {
    float radius = min(0.4 * wall.eaves, 0.52);
    vec2 hub = vec2(abs(wall.p.x) - wall.halfWidth + 2.4 * radius, wall.p.y - 0.7 * radius);
    float wheel = (wall.side & 1u) != 0u ? disc(hub, wall.w, radius) : 0.0;
    cover(paint, DARK, max(wheel, span(wall.p.y, wall.w.y, -9.0, 0.5 * radius)));
  }
}
