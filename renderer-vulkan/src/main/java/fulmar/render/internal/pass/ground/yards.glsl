// Yards: gardens, greens, pitches, squares, car parks and hard standing. Lengths are metres.
#include "road_index.glsl"

const vec3 YARD_LAWN = vec3(0.088, 0.142, 0.044);
const vec3 YARD_HEDGE = vec3(0.028, 0.056, 0.02);
const vec3 YARD_BED = vec3(0.085, 0.058, 0.036);
const vec3 YARD_STONE = vec3(0.27, 0.25, 0.205);
const vec3 YARD_TARMAC = vec3(0.088, 0.09, 0.093);
const vec3 YARD_SLABS = vec3(0.245, 0.24, 0.22);
const vec3 YARD_PEBBLES = vec3(0.23, 0.21, 0.16);
const vec3 YARD_CLAY = vec3(0.175, 0.13, 0.082);
const vec3 YARD_PAINT = vec3(0.66, 0.66, 0.62);

// Two rows of bays with an aisle between them make a strip. Strips run along the yard's heading.
const vec2 PARKING_BAY = vec2(5.0, 2.6);
const float PARKING_STRIP = 16.0;
const float PARKING_TAKEN = 0.62;
const vec3 CAR_COLOURS[8] = vec3[](vec3(0.66), vec3(0.62, 0.61, 0.56), vec3(0.3, 0.31, 0.33), vec3(0.02),
    vec3(0.1, 0.105, 0.115), vec3(0.36, 0.03, 0.025), vec3(0.03, 0.09, 0.28), vec3(0.2, 0.27, 0.3));
const vec3 CARS_FROM_AFAR = vec3(0.135, 0.13, 0.137);

// A pixel in a yard's axes: to the right, and ahead.
struct YardSpot {
  vec2 at;
  vec2 blur;
  vec2 halfSize;
  vec2 ahead;
  int kind;
  int variety;
  float distance;
};

// Four numbers from 0 to 1 that belong to a cell of a yard.
vec4 yardDice(YardSpot spot, ivec2 cell) {
  uint bits = uint(spot.variety) * 0x9e3779b9u + uint(cell.x) * 0x85ebca6bu + uint(cell.y) * 0xc2b2ae35u;
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return unpackUnorm4x8(bits ^ (bits >> 16));
}

float yardBox(vec2 at, vec2 halfSize, vec2 blur) {
  return roadLine(at.x, halfSize.x, blur.x) * roadLine(at.y, halfSize.y, blur.y);
}

float yardOutline(vec2 at, vec2 halfSize, float width, vec2 blur) {
  return yardBox(at, halfSize, blur) - yardBox(at, max(halfSize - width, 0.0), blur);
}

float yardGrid(YardSpot spot, float on, float period) {
  vec2 lines = vec2(roadLines(spot.at.x + 0.5 * on, on, period, spot.blur.x),
      roadLines(spot.at.y + 0.5 * on, on, period, spot.blur.y));
  return lines.x + lines.y - lines.x * lines.y;
}

// Each slab has a tone of its own, from -0.5 to 0.5, until it is too small to see.
float slabTone(YardSpot spot, float size) {
  float tone = yardDice(spot, ivec2(floor(spot.at / size))).x - 0.5;
  return tone * falloff(0.2 * size, 0.7 * size, max(spot.blur.x, spot.blur.y));
}

// What a yard comes to from afar. Lawns keep some of the local ground's colour.
vec3 yardTone(YardSpot spot, vec3 ground) {
  vec4 dice = yardDice(spot, ivec2(-99));
  vec3 lawn = mix(YARD_LAWN, min(ground, 0.2), 0.3);
  switch (spot.kind) {
    case YARD_GARDEN: return mix(lawn, DRY_GRASS, 0.5 * dice.x * dice.x) * (0.8 + 0.35 * dice.y);
    case YARD_GREEN: return lawn;
    case YARD_PITCH: return YARD_LAWN * vec3(0.85, 1.05, 0.9);
    case YARD_SQUARE: return YARD_STONE;
    case YARD_CAR_PARK: return CARS_FROM_AFAR;
    case YARD_CONCRETE: return YARD_SLABS * (0.88 + 0.24 * dice.x);
    case YARD_GRAVEL: return YARD_PEBBLES * (0.88 + 0.24 * dice.x);
    default: return YARD_CLAY;
  }
}

vec3 gardenColour(YardSpot spot, vec3 lawn, Grains grains) {
  vec4 dice = yardDice(spot, ivec2(0));
  vec2 corner = sign(dice.xy - 0.5) * spot.halfSize;
  lawn *= 1.0 + 0.14 * step(0.5, dice.w) * (roadLines(spot.at.x, 0.9, 1.8, spot.blur.x) - 0.5);
  vec3 bloom = mix(vec3(0.34, 0.09, 0.11), vec3(0.4, 0.33, 0.1), dice.z);
  vec3 planted = mix(YARD_BED, 1.6 * YARD_HEDGE, smoothstep(0.3, 0.6, grains.close.a));
  planted = mix(planted, bloom, 0.6 * smoothstep(0.55, 0.8, grains.fine.a));
  vec2 border = vec2(0.7, 0.7 * spot.halfSize.y);
  lawn = mix(lawn, planted, yardBox(spot.at + vec2(corner.x - sign(corner.x) * 1.6, 0.0), border, spot.blur));
  // A corner has rows of vegetables, or a terrace.
  vec3 rows = mix(YARD_BED * 1.3, lawn, 0.8 * roadLines(spot.at.x, 0.35, 0.9, spot.blur.x));
  vec3 nook = dice.z < 0.45 ? rows : YARD_STONE * (0.85 - 0.4 * yardGrid(spot, 0.05, 0.8));
  vec2 size = min(0.28 * spot.halfSize, 3.0);
  lawn = mix(lawn, nook, step(dice.z, 0.75) * yardBox(spot.at - corner + sign(corner) * (size + 1.2), size, spot.blur));
  float hedge = yardOutline(spot.at, spot.halfSize + 0.3, 0.9, spot.blur + 0.15);
  return mix(lawn, YARD_HEDGE * (0.5 + grains.fine.a), hedge);
}

vec3 greenColour(YardSpot spot, vec3 lawn) {
  lawn *= 1.0 + 0.1 * (roadLines(spot.at.x, 3.0, 6.0, spot.blur.x) - 0.5);
  if (min(spot.halfSize.x, spot.halfSize.y) < 16.0) {
    return lawn;
  }
  // Paths cross from corner to corner, by way of a ring.
  float blur = 0.7 * length(spot.blur) + 0.15;
  float ring = length(spot.at) - 0.3 * min(spot.halfSize.x, spot.halfSize.y);
  vec2 across = normalize(vec2(spot.halfSize.y, -spot.halfSize.x));
  float path = max(roadLine(dot(abs(spot.at), across), 1.0, blur) * roadInside(-ring, blur), roadLine(ring, 1.1, blur));
  return mix(lawn, YARD_PEBBLES, path);
}

// The marks are those of a 105 by 68 m pitch, scaled to fit.
vec3 pitchColour(YardSpot spot, vec3 lawn) {
  if (spot.halfSize.x > spot.halfSize.y) {
    spot = YardSpot(spot.at.yx, spot.blur.yx, spot.halfSize.yx, spot.ahead, spot.kind, spot.variety, spot.distance);
  }
  const float CHALK = 0.22;
  vec2 field = 0.9 * spot.halfSize;
  vec2 scale = field / vec2(34.0, 52.5);
  vec2 fromGoal = vec2(spot.at.x, field.y - abs(spot.at.y));
  float chalk = yardOutline(fromGoal, vec2(20.2, 16.5) * scale, CHALK, spot.blur)
      + yardOutline(fromGoal, vec2(9.2, 5.5) * scale, CHALK, spot.blur)
      + roadLine(spot.at.y, 0.5 * CHALK, spot.blur.y)
      + roadLine(length(spot.at) - 9.15 * scale.x, 0.5 * CHALK, 0.7 * length(spot.blur));
  chalk = chalk * yardBox(spot.at, field, spot.blur) + yardOutline(spot.at, field, CHALK, spot.blur);
  lawn *= 1.0 + 0.22 * (roadLines(spot.at.y, field.y / 8.0, field.y / 4.0, spot.blur.y) - 0.5);
  lawn = mix(lawn, YARD_CLAY, 0.5 * falloff(0.0, 5.0, length(fromGoal - vec2(0.0, 2.0))));
  return mix(lawn, YARD_PAINT, saturate(chalk));
}

vec3 carParkColour(YardSpot spot) {
  float strips = max(floor((2.0 * spot.halfSize.x + PARKING_BAY.x) / PARKING_STRIP), 1.0);
  float bays = floor((spot.halfSize.y - min(5.0, 0.15 * spot.halfSize.y)) / PARKING_BAY.y);
  float across = spot.at.x + min(0.5 * strips * PARKING_STRIP, spot.halfSize.x - 0.3);
  float strip = floor(across / PARKING_STRIP);
  float inStrip = across - (strip + 0.5) * PARKING_STRIP;
  float side = inStrip < 0.0 ? -1.0 : 1.0;
  float bay = floor(spot.at.y / PARKING_BAY.y);
  vec2 inBay = vec2(inStrip - side * 0.5 * (PARKING_STRIP - PARKING_BAY.x), spot.at.y - (bay + 0.5) * PARKING_BAY.y);
  float fits = step(abs(spot.at.x - inBay.x) + 0.5 * PARKING_BAY.x, spot.halfSize.x);
  float row = fits * roadLine(inBay.x, 0.5 * PARKING_BAY.x, spot.blur.x)
      * roadLine(spot.at.y, bays * PARKING_BAY.y + 0.06, spot.blur.y);
  vec3 colour = mix(YARD_TARMAC, YARD_PAINT, 0.8 * row * roadLines(spot.at.y + 0.06, 0.12, PARKING_BAY.y, spot.blur.y));

  vec4 dice = yardDice(spot, ivec2(2.0 * strip + 0.5 * side + 0.5, bay));
  float parked = fits * step(dice.x, PARKING_TAKEN) * step(abs(bay + 0.5), bays);
  // The cars are only painted, which passes from the air but not from beside them.
  parked *= smoothstep(30.0, 45.0, spot.distance - 40.0 * dice.y);
  vec2 car = (inBay - vec2(0.4, 0.2) * (dice.zw - 0.5)) * vec2(dice.z < 0.7 ? side : -side, 1.0);
  vec2 body = vec2(1.95 + 0.3 * dice.w, 0.88 - 0.03 * car.x * car.x);
  colour *= 1.0 - 0.8 * parked * yardBox(car, body + 0.18, spot.blur + 0.35);
  vec3 paint = CAR_COLOURS[int(7.99 * dice.y)];
  paint = mix(paint, vec3(0.015, 0.022, 0.03), yardBox(car + vec2(0.35, 0.0), vec2(1.3, 0.76), spot.blur)
      - yardBox(car + vec2(0.47, 0.0), vec2(0.72, 0.62), spot.blur));
  colour = mix(colour, paint, parked * yardBox(car, body, spot.blur));
  // Cars are picked one to a pixel, so they must give way to their average before they sparkle.
  vec2 baysInPixel = spot.blur / PARKING_BAY;
  return mix(colour, CARS_FROM_AFAR, smoothstep(0.5, 1.1, max(baysInPixel.x, baysInPixel.y)));
}

vec3 yardColour(YardSpot spot, vec3 tone, Grains grains) {
  switch (spot.kind) {
    case YARD_GARDEN: return gardenColour(spot, tone, grains);
    case YARD_GREEN: return greenColour(spot, tone);
    case YARD_PITCH: return pitchColour(spot, tone);
    case YARD_SQUARE:
      tone *= 1.1 + 0.22 * slabTone(spot, 1.5) - 0.4 * yardGrid(spot, 0.05, 1.5);
      return tone * (1.0 - 0.35 * max(yardGrid(spot, 0.6, 9.0), yardOutline(spot.at, spot.halfSize, 0.9, spot.blur)));
    case YARD_CAR_PARK: return carParkColour(spot);
    case YARD_CONCRETE:
      tone *= 1.0 - 0.3 * smoothstep(0.55, 0.8, 0.5 * (grains.near.a + grains.close.r));
      return tone * (1.04 + 0.16 * slabTone(spot, 6.0) - 0.5 * yardGrid(spot, 0.08, 6.0));
    default: return tone * (0.55 + 0.9 * grains.fine.r) * (0.8 + 0.4 * grains.near.a);
  }
}

// Paints a cell's yards over the ground's colour, and returns how much they cover it. They come top
// first, and only the one that covers most of the pixel gets its details.
Made paintYards(inout vec3 albedo, int list, RoadPixel pixel, Grains grains) {
  int first = list + 2 + roadCells[list];
  float smallOnes = falloff(0.6 * ROAD_PIXEL_1, ROAD_PIXEL_1, pixel.longest);
  float covered = 0.0;
  vec2 kinds = vec2(0.0);
  vec3 sum = vec3(0.0);
  YardSpot chief = YardSpot(vec2(0.0), vec2(1.0), vec2(1.0), vec2(0.0), YARD_EARTH, 0, 0.0);
  vec4 chiefTone = vec4(0.0);
  for (int i = 0; i < roadCells[list + 1] && covered < 0.999; i++) {
    RoadShape yard = roadShapes[roadCells[first + i]];
    vec2 ahead = yard.place.zw;
    vec2 right = vec2(-ahead.y, ahead.x);
    vec2 offset = pixel.at - (yard.place.xy - pixel.anchor);
    YardSpot spot = YardSpot(vec2(dot(offset, right), dot(offset, ahead)),
        vec2(pixelAlong(pixel, right), pixelAlong(pixel, ahead)), yard.form.xy, ahead,
        int(yard.form.z), int(yard.form.w), pixel.distance);
    // Loose ground has no kerb to keep its edge straight.
    float loose = spot.kind == YARD_EARTH ? 1.0 : spot.kind == YARD_GRAVEL ? 0.4 : 0.0;
    vec2 reach = spot.halfSize + loose * 4.0 * (grains.close.r - 0.5);
    float share = roadCover(spot.at.x, reach.x, spot.blur.x + loose)
        * roadCover(spot.at.y, reach.y, spot.blur.y + loose);
    share *= 4.0 * spot.halfSize.x * spot.halfSize.y < SMALL_YARD ? smallOnes : 1.0;
    share = min(share, 1.0 - covered);
    if (share > 0.0) {
      vec3 tone = yardTone(spot, albedo);
      sum += share * tone;
      covered += share;
      kinds += share * vec2(spot.kind > YARD_PITCH && loose == 0.0, spot.kind <= YARD_PITCH);
      if (share > chiefTone.a) {
        chief = spot;
        chiefTone = vec4(tone, share);
      }
    }
  }
  float detail = chiefTone.a * falloff(0.6 * DISTANT_PIXEL, DISTANT_PIXEL, min(chief.blur.x, chief.blur.y));
#if NEAR
  if (detail > 0.0) {
    sum += detail * (yardColour(chief, chiefTone.rgb, grains) - chiefTone.rgb);
  }
#endif
  float mottle = (0.84 + 0.32 * grains.near.r) * (0.9 + 0.2 * grains.close.r) * (0.88 + 0.24 * grains.fine.g);
  albedo = albedo * (1.0 - covered) + sum * mottle;
  // A lawn's paths, beds and chalk are told from its grass by their colour.
  return Made(covered, kinds.x, kinds.y * smoothstep(1.0, 1.15, sum.g / max(sum.r, 1e-4)));
}
