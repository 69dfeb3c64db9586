// Runways, taxiways and aprons, painted onto the terrain itself so that nothing can z-fight. Every
// mark is box-filtered over the pixel's footprint. The layout follows ICAO Annex 14, in metres.
#include "ground.glsl"

const float RUNWAY = 0.0;
const float TAXIWAY = 1.0;

const vec3 ASPHALT = vec3(0.07, 0.073, 0.074);
const vec3 CONCRETE = vec3(0.235, 0.225, 0.2);
const vec3 RUBBER = vec3(0.018);
const vec3 WHITE_PAINT = vec3(0.72, 0.72, 0.69);
const vec3 YELLOW_PAINT = vec3(0.66, 0.43, 0.03);

const float SHOULDER = 3.5;
const float FILLET = 16.0;
const float HOLDING_POINT = 62.0;

struct Pavement {
  vec2 start; // relative to the camera
  vec2 direction;
  vec2 halfSize; // across, along
  vec2 numbers; // at the start and at the end
  vec4 kind; // use, whether it is sealed
};

layout(set = 1, binding = PAVING_BINDING, std430) readonly buffer Pavements { Pavement pavements[]; };
layout(set = 1, binding = PAVING_BINDING + 1) uniform sampler2D numerals;

// The share of a pixel, `width` wide and centred on x, that lies between two edges.
float band(float x, float low, float high, float width) {
  return clamp((min(x + 0.5 * width, high) - max(x - 0.5 * width, low)) / width, 0.0, 1.0);
}

// The same for bands that are `on` long and start every `period`.
float dashes(float x, float on, float period, float width) {
  vec2 ends = x + vec2(-0.5, 0.5) * width;
  vec2 whole = floor(ends / period);
  vec2 rest = min(ends - whole * period, on);
  return clamp(((whole.y - whole.x) * on + rest.y - rest.x) / width, 0.0, 1.0);
}

// A point in one pavement's axes, to the right and ahead, with its change from pixel to pixel.
struct Spot {
  vec2 at;
  vec2 dx;
  vec2 dy;
};

vec2 footprint(Spot spot) {
  return sqrt(spot.dx * spot.dx + spot.dy * spot.dy) + 1e-3;
}

float designator(Spot spot, float number) {
  const vec2 DIGIT_SIZE = vec2(8.6, 21.0);
  vec2 cell = (spot.at - vec2(0.0, 46.0)) / DIGIT_SIZE;
  float digit = float(cell.x < 0.0 ? uint(number) / 10u : uint(number) % 10u);
  vec2 uv = vec2((digit + fract(cell.x)) / 10.0, cell.y);
  vec2 pixel = footprint(spot) / DIGIT_SIZE;
  float inside = band(cell.x, -1.0, 1.0, pixel.x) * band(cell.y, 0.0, 1.0, pixel.y);
  // A pilot sees the numbers at a steeper slant than any sampler's anisotropy copes with.
  float level = log2(max(64.0 * pixel.x, 32.0 * pixel.y));
  // The texture's edges are ramps, which are steepened to a pixel's width when seen from close by.
  float gain = max(NUMERAL_RAMP * exp2(-level), 1.0);
  float paint = 0.0;
  for (int tap = 0; tap < 4; tap++) {
    vec2 ahead = vec2(0.0, pixel.y * (float(tap) - 1.5) / 4.0);
    paint += 0.25 * saturate(0.5 + gain * (textureLod(numerals, uv + ahead, level).r - 0.5));
  }
  return inside * paint;
}

// The white paint on one half of a runway, measured from that half's threshold.
float runwayPaint(Spot spot, vec2 halfSize, float number) {
  vec2 pixel = footprint(spot);
  float side = abs(spot.at.x);
  float along = spot.at.y;
  float gauge = min(9.0, 0.4 * halfSize.x);
  float keys = 1.8 * (2.0 * floor((halfSize.x - 0.8) / 3.6));

  float paint = band(side, halfSize.x - 0.9, halfSize.x, pixel.x) * band(along, 0.0, 1e5, pixel.y);
  paint += band(spot.at.x, 0.9 - halfSize.x, halfSize.x - 0.9, pixel.x)
      * band(along, 0.0, 1.8, pixel.y);
  paint += dashes(side - 1.8, 1.8, 3.6, pixel.x) * band(side, 1.8, keys, pixel.x)
      * band(along, 6.0, 36.0, pixel.y) * step(side, halfSize.x);
  paint += band(spot.at.x, -0.45, 0.45, pixel.x) * band(along, 78.0, 1e5, pixel.y)
      * dashes(halfSize.y - along + 15.0, 30.0, 50.0, pixel.y);
  float aiming = band(along, 300.0, 350.0, pixel.y) * step(450.0, halfSize.y);
  paint += aiming * band(side, gauge, 1.9 * gauge, pixel.x);
  float zone = band(along, 150.0, 172.5, pixel.y) + band(along, 450.0, 472.5, pixel.y)
      + band(along, 600.0, 622.5, pixel.y);
  paint += zone * step(750.0, halfSize.y) * band(side, gauge, gauge + 3.0, pixel.x);
  return min(paint + designator(spot, number), 1.0);
}

vec3 runwayColour(Spot spot, Pavement runway, vec3 asphalt, float wear) {
  vec2 pixel = footprint(spot);
  vec2 stretch = vec2(1.0 / 15.0, 1.0 / 1300.0);
  // Anisotropic filtering would hardly help a pattern that is this stretched already.
  float level = log2(256.0 * max(pixel.x * stretch.x, pixel.y * stretch.y));
  vec4 streaks = textureLod(grainMap, spot.at * stretch, level);
  asphalt *= 0.85 + 0.3 * streaks.r;
  asphalt *= 1.0 + 0.07 * dashes(spot.at.x, 7.5, 15.0, pixel.x)
      - 0.3 * dashes(spot.at.x + 3.75, 0.06, 7.5, pixel.x);

  bool far = spot.at.y > runway.halfSize.y;
  if (far) {
    spot.at = vec2(-spot.at.x, 2.0 * runway.halfSize.y - spot.at.y);
  }
  float paint = runwayPaint(spot, runway.halfSize, far ? runway.numbers.y : runway.numbers.x);
  vec3 colour = mix(asphalt, WHITE_PAINT, paint * wear * (0.8 + 0.35 * streaks.r));

  float track = (abs(spot.at.x) - 3.2) / 4.2;
  float touchdown = smoothstep(90.0, 290.0, spot.at.y) * falloff(380.0, 820.0, spot.at.y);
  float rubber = exp(-track * track) * (0.12 + touchdown);
  return mix(colour, RUBBER, min(rubber * smoothstep(0.25, 0.75, streaks.g), 0.85));
}

// What all the pavements near a point add up to. Distances are negative inside.
struct Paved {
  float toTaxiway;
  float toApron;
  float toRunway;
  float covered;
  float apron;
  float yellow;
  float joints;
  int runway;
  Spot onRunway;
};

float roundedUnion(float a, float b) {
  return max(FILLET, min(a, b)) - length(max(FILLET - vec2(a, b), 0.0));
}

void addPavement(inout Paved paved, int index, Spot world) {
  Pavement pavement = pavements[index];
  vec2 ahead = pavement.direction;
  mat2 axes = mat2(-ahead.y, ahead.x, ahead.x, ahead.y);
  Spot spot = Spot(axes * (world.at - pavement.start), axes * world.dx, axes * world.dy);
  vec2 pixel = footprint(spot);
  vec2 outside = abs(spot.at - vec2(0.0, pavement.halfSize.y)) - pavement.halfSize;
  float away = max(outside.x, outside.y);
  vec2 reach = pavement.halfSize + (pavement.kind.x == RUNWAY ? SHOULDER : 0.0);
  float covered = band(spot.at.x, -reach.x, reach.x, pixel.x)
      * band(spot.at.y - pavement.halfSize.y, -reach.y, reach.y, pixel.y);
  paved.covered = max(paved.covered, covered);

  if (pavement.kind.x == RUNWAY) {
    if (away < paved.toRunway) {
      paved.toRunway = away;
      paved.runway = index;
      paved.onRunway = spot;
    }
  } else if (pavement.kind.x == TAXIWAY) {
    paved.toTaxiway = min(paved.toTaxiway, away);
    paved.yellow += band(spot.at.x, -0.15, 0.15, pixel.x) * step(outside.y, 0.0);
  } else {
    paved.toApron = min(paved.toApron, away);
    paved.apron = max(paved.apron, covered);
    float inside = step(away, 0.0);
    paved.joints += inside * dashes(spot.at.x, 0.1, 6.0, pixel.x);
    paved.joints += inside * dashes(spot.at.y, 0.1, 6.0, pixel.y);
    // Stands: a lead-in line with a stop bar at each end.
    float stand = spot.at.y - 30.0;
    float lead = dashes(stand + 0.15, 0.3, 50.0, pixel.y) * step(outside.x, -14.0);
    float bar = dashes(stand + 3.0, 6.0, 50.0, pixel.y) * band(outside.x, -14.0, -13.6, pixel.x);
    paved.yellow += inside * (lead + bar);
  }
}

// Far away a morphing triangle is a sliver whose derivatives flicker, so these are worked out.
Spot onLevelGround(vec3 position) {
  vec3 ray = position - VIEW.position;
  float width = VIEW.pixelSize * dot(ray, VIEW.forward);
  vec2 run = ray.xz / min(ray.y, -0.01);
  return Spot(position.xz, width * (VIEW.right.xz - run * VIEW.right.y),
      width * (VIEW.up.xz - run * VIEW.up.y));
}

// Paints a run of the pavements over the ground's colour, and returns how much they cover it.
float pave(inout vec3 albedo, vec3 position, int run, Grains grains) {
  Spot world = onLevelGround(position);
  Paved paved = Paved(1e4, 1e4, 1e4, 0.0, 0.0, 0.0, 0.0, run & 0xffff, world);
  for (int index = run & 0xffff; index < run >> 16; index++) {
    addPavement(paved, index, world);
  }
  Pavement runway = pavements[paved.runway];
  vec2 pixel = footprint(paved.onRunway);
  vec2 outside = abs(paved.onRunway.at - vec2(0.0, runway.halfSize.y)) - runway.halfSize;
  float onRunway = band(paved.onRunway.at.x, -runway.halfSize.x, runway.halfSize.x, pixel.x)
      * band(outside.y, -1e5, 0.0, pixel.y) * step(paved.toRunway, 1e3);

  float ragged = 0.5 * (grains.close.r - 0.5);
  float toEdge = roundedUnion(paved.toRunway - SHOULDER, min(paved.toTaxiway, paved.toApron));
  float fillets = saturate((ragged - toEdge) / max(0.7 * length(pixel), 0.05));
  float sealed = max(paved.covered, fillets);

  float mottle = (0.8 + 0.4 * grains.near.r) * (0.8 + 0.4 * grains.close.r)
      * (0.65 + 0.7 * grains.fine.g);
  float wear = min(0.62 + 0.3 * grains.close.r + 0.3 * grains.fine.r, 1.0);
  vec3 colour = ASPHALT * vec3(1.42, 1.38, 1.28) * mottle;
  colour = mix(colour, CONCRETE * mottle * (1.0 - 0.55 * min(paved.joints, 1.0)), paved.apron);

  float toHold = outside.x + runway.halfSize.x - HOLDING_POINT;
  float hold = dashes(toHold, 0.3, 0.6, pixel.x) * band(toHold, 0.0, 2.1, pixel.x)
      * max(step(1.05, toHold), dashes(paved.onRunway.at.y, 0.9, 1.8, pixel.y));
  float yellow = min(paved.yellow + hold * step(paved.toTaxiway, -0.5), 1.0);
  colour = mix(colour, YELLOW_PAINT, yellow * wear);
  colour = mix(colour, runwayColour(paved.onRunway, runway, ASPHALT * mottle, wear), onRunway);
  colour = mix(SOIL * 1.6 * mottle, colour, runway.kind.y);

  float verge = falloff(0.0, 3.0, toEdge + 9.0 * (grains.near.r - 0.4));
  float mown = falloff(45.0, 60.0, toEdge) * smoothstep(0.7, 1.0, grains.far.a + grains.near.r);
  albedo *= 1.0 + 0.12 * mown * (dashes(paved.onRunway.at.x, 4.0, 8.0, pixel.x) - 0.5);
  albedo = mix(mix(albedo, DRY_GRASS * mottle, 0.7 * verge), colour, sealed);
  return sealed;
}
