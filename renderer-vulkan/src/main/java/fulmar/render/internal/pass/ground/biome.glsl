// The three biomes are one set of rules in three palettes, so that nothing can show a seam.
#include "ground.glsl"

layout(set = 1, binding = 3) uniform sampler2D climateMap; // chill, sandstone

// How far a place is from tropical towards temperate, and from there towards boreal.
vec2 biomeOf(float chill) {
  return clamp(2.0 * chill - vec2(0.0, 1.0), 0.0, 1.0);
}

vec3 byBiome(vec2 biome, vec3 tropical, vec3 temperate, vec3 boreal) {
  return mix(mix(tropical, temperate, biome.x), boreal, biome.y);
}

// Coral sand, quartz sand and granite shingle.
vec3 beachColour(vec2 biome) {
  return byBiome(biome, SAND, vec3(0.37, 0.305, 0.195), vec3(0.15, 0.142, 0.124));
}
