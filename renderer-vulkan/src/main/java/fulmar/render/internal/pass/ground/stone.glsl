// The colours of bare rock and of loose stones.
#include "biome.glsl"

layout(set = 1, binding = 8) uniform sampler2D facetMap; // tone, two slopes, cracks

// The grain on steep ground, where a view from above would smear it: seen from the east and south.
vec4 wallGrain(vec3 point, vec2 slope, vec2 repeats, float squash, out vec3 bump) {
  float facingEast = smoothstep(0.3, 0.7, abs(slope.x) / (abs(slope.x) + abs(slope.y) + 1e-4));
  vec4 east = grain(vec2(point.z, point.y * squash), repeats);
  vec4 south = grain(vec2(point.x, point.y * squash), repeats);
  bump = mix(vec3(south.gb - 0.5, 0.0), vec3(0.0, east.bg - 0.5), facingEast);
  return mix(south, east, facingEast);
}

// The tiling textures' level for pixels so many metres wide, at so many tiles in WRAP_METRES.
float levelFor(float pixel, float repeats) {
  return log2(pixel * repeats * float(textureSize(facetMap, 0).x) / WRAP_METRES);
}

// Lava, gritstone and granite, from the darkest tone at 0 to the palest at 1. Temperate sea cliffs
// are of paler limestone.
vec3 bedrock(vec2 biome, float sandstone, float height, float tone) {
  float lime = falloff(90.0, 260.0, height);
  vec3 dark = byBiome(biome, vec3(0.04, 0.042, 0.038), mix(vec3(0.055, 0.055, 0.042), vec3(0.17, 0.16, 0.12), lime),
      vec3(0.05, 0.05, 0.047));
  vec3 pale = byBiome(biome, vec3(0.14, 0.135, 0.1), mix(vec3(0.2, 0.185, 0.135), vec3(0.46, 0.43, 0.33), lime),
      vec3(0.225, 0.213, 0.185));
  return mix(mix(dark, vec3(0.15, 0.066, 0.026), sandstone), mix(pale, vec3(0.37, 0.25, 0.11), sandstone), tone);
}

// Blocks at two sizes, seen along whichever axis the ground faces. Where that changes there is a
// seam, which passes for one more crack. Returns the tone and the light that cracks leave.
vec2 blocksAt(vec3 point, vec2 slope, float squash, float pixel, Grains grains, out vec3 tilt) {
  vec2 lean = abs(slope) * (1.0 + vec2(1.5, -1.5) * (grains.near.r - 0.5));
  bool wall = max(lean.x, lean.y) > 0.2 + grains.near.r;
  vec3 across = wall && lean.x > lean.y ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
  vec3 up = wall ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
  vec2 at = vec2(dot(point, across), dot(point, up) * (wall ? squash : 1.0));
  vec2 bent = at + vec2(22.0 * grains.near.r, 1.5 * grains.close.r);
  vec4 large = textureLod(facetMap, mat2(9.0, 1.0, -2.0, 9.0) * bent / WRAP_METRES, levelFor(pixel, 9.0));
  vec4 small = textureLod(facetMap, mat2(71.0, -9.0, 5.0, 71.0) * (at + 1.2 * grains.close.r) / WRAP_METRES,
      levelFor(pixel, 71.0));
  vec2 slopes = large.gb + small.gb - 1.0;
  tilt = across * slopes.x + up * slopes.y;
  return vec2(large.r + 0.7 * (small.r - 0.5), mix(1.0, large.a, smoothstep(0.05, 1.0, pixel)) * small.a);
}

// Rock lies in beds, each of its own tone, which joints break into blocks. Lava's beds billow,
// sandstone's are level, and granite has none but stands in slabs. It takes no derivatives.
vec3 stoneColour(vec2 biome, float sandstone, vec3 point, vec2 slope, float pixel, Grains grains, inout vec3 bump) {
  vec4 crags = grains.near;
  vec4 chips = grains.close;
  float level = point.y + mix(14.0, 3.0, biome.x) * crags.r + mix(2.0, 0.8, biome.x) * chips.r;
  vec2 beds = textureLod(grainMap, vec2(31.0 * level / WRAP_METRES, 0.0), levelFor(pixel, 31.0)).rg;
  beds = mix(vec2(0.5), beds, smoothstep(0.55, 1.2, length(slope)));
  float bedded = 0.5 * (smoothstep(0.42, 0.58, beds.x) + smoothstep(0.4, 0.6, beds.y));
  bedded = mix(bedded, smoothstep(0.25, 0.75, 0.6 * grains.far.r + 0.4 * crags.r), biome.y);

  vec3 tilt;
  vec2 blocks = blocksAt(point, slope, mix(0.9, 0.42, biome.y), pixel, grains, tilt);
  float broken = mix(0.3, 1.0, biome.x);
  bump = bump * mix(1.6, 0.55, biome.x) + broken * mix(1.1, 1.5, biome.y) * tilt;
  float mottled = 0.5 * smoothstep(0.3, 0.7, crags.r) + 0.6 * smoothstep(0.4, 0.6, chips.r);
  float tone = mix(mix(mottled, saturate(1.5 * blocks.x - 0.25), 0.75 * broken), bedded, 0.5 + 0.25 * sandstone - 0.1 * biome.y);
  float joints = smoothstep(0.05, 0.36, crags.a + 0.5 * (chips.r - 0.5)) * smoothstep(-0.1, 0.4, chips.a);
  float shade = mix(0.38 + 0.6 * joints, 0.25 + 0.7 * blocks.y, broken);
  return bedrock(biome, sandstone, point.y, tone) * shade * (0.75 + 0.5 * grains.fine.r);
}

// Freshly broken, so more even than the crag that it fell from.
vec3 screeColour(vec2 biome, float sandstone, float height, Grains grains) {
  float stones = (0.55 + 0.9 * grains.close.g) * (0.6 + 0.8 * grains.fine.a);
  return bedrock(biome, sandstone, height, 0.08 + 0.65 * grains.near.r) * stones;
}
