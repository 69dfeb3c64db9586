// The colours of bare rock and of loose stones.
#include "biome.glsl"

// The grain on steep ground, where a view from above would smear it: seen from the east and south.
vec4 wallGrain(vec3 point, vec2 slope, vec2 repeats, float squash, out vec3 bump) {
  float facingEast = smoothstep(0.3, 0.7, abs(slope.x) / (abs(slope.x) + abs(slope.y) + 1e-4));
  vec4 east = grain(vec2(point.z, point.y * squash), repeats);
  vec4 south = grain(vec2(point.x, point.y * squash), repeats);
  bump = mix(vec3(south.gb - 0.5, 0.0), vec3(0.0, east.bg - 0.5), facingEast);
  return mix(south, east, facingEast);
}

// Lava, limestone and granite, from the darkest tone at 0 to the palest at 1.
vec3 bedrock(vec2 biome, float sandstone, float tone) {
  vec3 dark = byBiome(biome, vec3(0.04, 0.042, 0.038), vec3(0.11, 0.108, 0.085), vec3(0.046, 0.046, 0.044));
  vec3 pale = byBiome(biome, vec3(0.14, 0.135, 0.1), vec3(0.37, 0.35, 0.265), vec3(0.215, 0.205, 0.18));
  return mix(mix(dark, vec3(0.15, 0.066, 0.026), sandstone), mix(pale, vec3(0.37, 0.25, 0.11), sandstone), tone);
}

// Rock lies in beds, each of its own tone, which joints break into blocks. Lava's beds billow,
// sandstone's are level, and granite has none but is stained in streaks.
vec3 stoneColour(vec2 biome, float sandstone, vec3 point, Grains grains, float steep) {
  vec4 crags = grains.near;
  vec4 chips = grains.close;
  float level = point.y + mix(14.0, 3.0, biome.x) * crags.r + mix(2.0, 0.8, biome.x) * chips.r;
  vec2 beds = mix(vec2(0.5), grain(vec2(level, 0.0), vec2(31.0, 0.0)).rg, steep);
  float bedded = 0.5 * (smoothstep(0.42, 0.58, beds.x) + smoothstep(0.4, 0.6, beds.y));
  bedded = mix(bedded, smoothstep(0.3, 0.7, 0.6 * grains.far.r + 0.4 * crags.g), biome.y);
  float mottled = 0.5 * smoothstep(0.3, 0.7, crags.r) + 0.6 * smoothstep(0.4, 0.6, chips.r);
  float tone = mix(mottled, bedded, 0.5 + 0.35 * sandstone);
  float joints = smoothstep(0.05, 0.36, crags.a + 0.5 * (chips.r - 0.5)) * smoothstep(-0.1, 0.4, chips.a);
  float shade = mix(0.38 + 0.6 * joints, 0.62 + 0.38 * joints, sandstone);
  return bedrock(biome, sandstone, tone) * shade * (0.75 + 0.5 * grains.fine.r);
}

// Freshly broken, so paler than the crag that it fell from.
vec3 screeColour(vec2 biome, float sandstone, Grains grains) {
  float stones = (0.6 + 0.8 * grains.close.a) * (0.65 + 0.7 * grains.fine.a);
  return bedrock(biome, sandstone, 0.1 + 0.65 * grains.near.r) * stones;
}
