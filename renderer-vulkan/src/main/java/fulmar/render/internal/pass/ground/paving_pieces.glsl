// An airport's paving as the shader finds it, and the filters that keep its paint still. Every mark
// is averaged over the pixel's footprint. Lengths are metres.
#include "footprint.glsl"

// What a pavement is for, and what it is laid with, as Pavements numbers them.
const float USE_RUNWAY = 0.0;
const float USE_OVERRUN = 1.0;
const float USE_TAXIWAY = 2.0;
const float USE_APRON = 3.0;
const float USE_STAND = 4.0;
const float LAID_ASPHALT = 0.0;
const float LAID_CONCRETE = 1.0;
const float LAID_DIRT = 2.0;
const float LAID_GRASS = 3.0;

struct Pavement {
  vec4 middle; // of its chord: whole metres east and south, then the fractions
  vec2 direction;
  vec2 halfSize; // across, along
  float use;
  float laid;
  vec2 bend; // the sine and cosine of half of it
  vec4 marks; // the numbers at the start and at the end, the letter, the aiming point
};

layout(set = 1, binding = PAVING_BINDING, std430) readonly buffer Pavements { Pavement pavements[]; };
layout(set = 1, binding = PAVING_BINDING + 1, std430) readonly buffer PavingCells {
  ivec4 pavingGrid; // the first column and row, and the number of each
  int pavingCells[];
};
layout(set = 1, binding = PAVING_BINDING + 2) uniform sampler2D numerals;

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

// A point, with its change from pixel to pixel.
struct Spot {
  vec2 at;
  vec2 dx;
  vec2 dy;
};

// A point in a pavement's axes: to the right of its centre line, and ahead of its middle.
struct OnPaving {
  vec2 at;
  vec2 pixel;
  vec2 outside; // past its side, and past its end
};

OnPaving onPaving(Pavement pavement, Spot world, vec2 tile) {
  vec2 ahead = pavement.direction;
  mat2 axes = mat2(-ahead.y, ahead.x, ahead.x, ahead.y);
  vec2 middle = (pavement.middle.xy - tile) + (pavement.middle.zw - frame.wrappedCamera.xz);
  vec2 at = axes * (world.at - middle);
  float past = abs(at.y) - pavement.halfSize.y;
  if (pavement.bend.x != 0.0) {
    float side = sign(pavement.bend.x);
    float radius = pavement.halfSize.y / abs(pavement.bend.x);
    vec2 spoke = vec2(radius * pavement.bend.y - side * at.x, at.y);
    float outward = max(length(spoke), 1e-3);
    past = abs(spoke.y) * pavement.bend.y - spoke.x * abs(pavement.bend.x);
    at.x = side * (radius - outward);
    axes = mat2(spoke.x, side * spoke.y, -side * spoke.y, spoke.x) / outward * axes;
  }
  vec2 dx = axes * world.dx;
  vec2 dy = axes * world.dy;
  return OnPaving(at, sqrt(dx * dx + dy * dy) + 1e-3, vec2(abs(at.x) - pavement.halfSize.x, past));
}

// One of Numerals' glyphs, and a place in its cell, which runs from 0 to 1 each way.
struct Glyph {
  float number;
  vec2 cell;
  vec2 pixel;
};

float glyphPaint(Glyph glyph) {
  vec2 cell = glyph.cell;
  vec2 pixel = glyph.pixel;
  float inside = band(cell.x, 0.0, 1.0, pixel.x) * band(cell.y, 0.0, 1.0, pixel.y);
  if (inside == 0.0) {
    return 0.0;
  }
  vec2 uv = vec2((glyph.number + saturate(cell.x)) / NUMERAL_COUNT, cell.y);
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

// Two digits, which stand on each side of the origin.
Glyph twoNumerals(float number, vec2 cell, vec2 pixel) {
  bool tens = cell.x < 0.0;
  float digit = float(tens ? uint(number) / 10u : uint(number) % 10u);
  return Glyph(digit, cell + vec2(tens ? 1.0 : 0.0, 0.0), pixel);
}

// The grain, drawn out along a pavement. Anisotropic filtering would hardly help it.
vec4 pavingStreaks(OnPaving on, vec2 tileSize) {
  vec2 texels = 256.0 * on.pixel / tileSize;
  return textureLod(grainMap, on.at / tileSize, log2(max(texels.x, texels.y)));
}

// Four numbers from 0 to 1 that belong to a cell of a pavement.
vec4 pavingDice(vec2 cell) {
  uvec2 whole = uvec2(ivec2(floor(cell)) + 4096);
  uint bits = (whole.x * 73856093u ^ whole.y * 19349663u) * 2654435761u;
  return unpackUnorm4x8((bits ^ (bits >> 15)) * 0x7feb352du);
}

// The shade of asphalt that has been patched, and whose cracks have been sealed with tar.
float pavingRepairs(OnPaving on, Grains grains) {
  const vec2 BAY = vec2(7.5, 17.0);
  vec2 at = on.at + vec2(0.5 * BAY.x, 0.0);
  vec4 dice = pavingDice(at / BAY);
  vec2 inBay = (fract(at / BAY) - 0.5) * BAY;
  vec2 wander = 1.1 * (grains.close.ra - 0.5) + 0.14 * (grains.fine.ra - 0.5);
  float across = band(inBay.y + wander.x - 12.0 * (dice.x - 0.5), -0.03, 0.03, on.pixel.y + 0.01) * step(dice.y, 0.55);
  float along = band(abs(inBay.x) + 0.25 * wander.x - 0.5 * BAY.x, -0.025, 0.025, on.pixel.x + 0.01);
  vec2 size = vec2(1.0, 2.0) + vec2(2.0, 5.0) * dice.xy;
  float mended = step(dice.z, 0.07) * band(inBay.x, -size.x, size.x, on.pixel.x) * band(inBay.y, -size.y, size.y, on.pixel.y);
  float resolved = falloff(1.0, 4.0, on.pixel.y);
  return 1.0 - resolved * (0.55 * max(across, along * smoothstep(0.4, 0.55, grains.near.r)) + 0.2 * mended + 0.07 * (dice.w - 0.5));
}

// The shade of concrete that was poured in slabs, with dark joints.
float pavingSlabs(OnPaving on, float side) {
  float resolved = falloff(0.15, 0.7, max(on.pixel.x, on.pixel.y) / side);
  float joints = dashes(on.at.x, 0.07, side, on.pixel.x) + dashes(on.at.y, 0.07, side, on.pixel.y);
  return (1.0 + 0.15 * resolved * (pavingDice(on.at / side).w - 0.5)) * (1.0 - 0.55 * min(joints, 1.0));
}
