// The shape and the colours of bare rock and of loose stones. Nothing here takes derivatives.
#include "biome.glsl"

layout(set = 1, binding = 7) uniform sampler2D cragMap; // relief, two slopes, tone

// A rock face at three sizes, in tiles of about 680, 110 and 14 metres.
struct Crag {
  vec4 large;
  vec4 medium;
  vec4 small;
  vec3 largeBump;
  vec3 bump;
};

// A tiling texture's level for pixels so many metres wide, with so many texels in WRAP_METRES.
float levelFor(float pixel, float texels) {
  return log2(pixel * texels / WRAP_METRES);
}

// `repeats` is in whole tiles: along u, and along v for each step in u, which makes ledges dip.
vec4 cragTexel(vec2 at, vec2 repeats, float pixel) {
  vec2 uv = vec2(repeats.x * at.x, repeats.x * at.y + repeats.y * at.x) / WRAP_METRES;
  return textureLod(cragMap, uv, levelFor(0.75 * pixel, repeats.x * float(textureSize(cragMap, 0).x)));
}

// Steep ground is seen from the east and the south, since a view from above would smear it.
vec4 wallTexel(vec3 point, float facingEast, vec2 repeats, float pixel, out vec3 bump) {
  vec4 east = cragTexel(point.zy, repeats, pixel) - 0.5;
  vec4 south = cragTexel(point.xy, repeats, pixel) - 0.5;
  // Two unrelated patterns keep their contrast if the squares of their weights add up to one.
  vec2 weights = normalize(vec2(facingEast, 1.0 - facingEast));
  bump = weights.x * vec3(0.0, east.bg) + weights.y * vec3(south.gb, 0.0);
  return 0.5 + weights.x * east + weights.y * south;
}

Crag cragAt(vec3 point, vec2 slope, float steep, float pixel, Grains grains) {
  float facingEast = smoothstep(0.38, 0.62, abs(slope.x) / (abs(slope.x) + abs(slope.y) + 1e-4));
  Crag crag;
  vec3 wall = vec3(point.x, 1.15 * point.y + 30.0 * grains.far.r, point.z);
  crag.large = wallTexel(wall, facingEast, vec2(6.0, 1.0), pixel, crag.largeBump);
  crag.medium = wallTexel(wall + 9.0 * crag.large.r, facingEast, vec2(37.0, -7.0), pixel, crag.bump);
  crag.small = vec4(0.5);
  crag.large = mix(vec4(0.5), crag.large, steep);
  crag.largeBump *= steep;
  vec4 top = cragTexel(point.xz + 9.0 * grains.far.r, vec2(37.0, 0.0), pixel);
  crag.medium = mix(top, crag.medium, steep);
  crag.bump = mix(vec3(top.g - 0.5, 0.0, top.b - 0.5), crag.bump, steep);
#if NEAR
  // The smallest is seen along one axis only. Where that changes, the seam passes for a crack.
  bool side = steep > crag.medium.a;
  vec3 across = side && facingEast > crag.medium.r ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
  vec3 up = side ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
  vec4 small = cragTexel(vec2(dot(point, across), dot(point, up)) + crag.medium.r, vec2(293.0, 40.0), pixel);
  crag.small = mix(crag.small, small, falloff(0.3 * DISTANT_PIXEL, DISTANT_PIXEL, pixel));
  crag.bump += 0.8 * (across * (crag.small.g - 0.5) + up * (crag.small.b - 0.5));
#endif
  return crag;
}

// Lava, gritstone and granite, from the darkest tone at 0 to the palest at 1. Temperate sea cliffs
// are of paler limestone.
vec3 bedrock(vec2 biome, float sandstone, float height, float tone) {
  float lime = falloff(90.0, 260.0, height);
  vec3 dark = byBiome(biome, vec3(0.036, 0.037, 0.03), mix(vec3(0.055, 0.055, 0.042), vec3(0.17, 0.16, 0.12), lime),
      vec3(0.036, 0.038, 0.043));
  vec3 pale = byBiome(biome, vec3(0.135, 0.122, 0.085), mix(vec3(0.2, 0.185, 0.135), vec3(0.46, 0.43, 0.33), lime),
      vec3(0.172, 0.165, 0.155));
  return mix(mix(dark, vec3(0.15, 0.066, 0.026), sandstone), mix(pale, vec3(0.37, 0.25, 0.11), sandstone), tone);
}

// Rock lies in beds, each of its own tone. Lava's billow, sandstone's are level, and granite has
// only faint bands. Ribs weather pale, and gullies stay dark and damp.
vec3 stoneColour(vec2 biome, float sandstone, vec3 point, float steep, float pixel, Crag crag) {
  float level = point.y + mix(22.0, 6.0, sandstone) * crag.large.r + 3.0 * crag.medium.r;
  vec2 beds = textureLod(grainMap, vec2(23.0 * level / WRAP_METRES, 0.0), levelFor(pixel, 23.0 * 256.0)).rg - 0.5;
  float bedded = steep * (beds.x + 0.8 * beds.y) * (1.1 + 0.9 * sandstone - 0.6 * biome.y);
  float tone = 0.5 + bedded + 0.45 * (crag.large.a - 0.5) + 0.55 * (crag.medium.a - 0.5) + 0.6 * (crag.small.a - 0.5);
  float proud = 0.6 * (crag.large.r - 0.5) + 0.5 * (crag.medium.r - 0.5) + 0.6 * (crag.small.r - 0.5);
  // What overhangs is stained, and lies in its own shade under any sky.
  float overhung = smoothstep(0.08, 0.24, crag.largeBump.y + 0.8 * crag.bump.y);
  return bedrock(biome, sandstone, point.y, saturate(tone)) * clamp(0.95 + proud, 0.4, 1.25) * (1.0 - 0.5 * overhung);
}

// Freshly broken, so more even than the crag that it fell from.
vec3 screeColour(vec2 biome, float sandstone, float height, Grains grains) {
  float stones = (0.55 + 0.9 * grains.close.g) * (0.6 + 0.8 * grains.fine.a) * (0.7 + 0.6 * grains.near.b);
  return bedrock(biome, sandstone, height, 0.3 + 0.45 * grains.near.r) * stones;
}
