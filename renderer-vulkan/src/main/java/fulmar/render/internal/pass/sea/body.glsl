// What is under the surface.
#include "../ground/biome.glsl"
#include "surface.glsl"

const float REFRACTIVE_INDEX = 1.33;

// Water full of bubbles, and a thin crest with the light behind it.
vec3 milkColour(vec2 biome) {
  return byBiome(biome, vec3(0.1, 0.36, 0.42), vec3(0.1, 0.27, 0.31), vec3(0.09, 0.23, 0.29));
}

// The albedo of the water and of what shows through it. Clear tropical water lies over coral;
// temperate water is green with plankton, over wrack; boreal water is dark, over kelp.
// `point` is on the bed, and `focus` is the share of the light that ripples gather there.
vec3 bodyAt(vec2 biome, vec2 point, vec3 toEye, float depth, float reef, float focus, float shade) {
  vec3 lostInMetre = byBiome(biome, vec3(0.36, 0.056, 0.034), vec3(0.42, 0.19, 0.2), vec3(0.56, 0.33, 0.3));
  vec3 bottomless = byBiome(biome, vec3(0.002, 0.021, 0.07), vec3(0.003, 0.026, 0.058), vec3(0.003, 0.02, 0.04));
  vec3 inshore = byBiome(biome, bottomless, vec3(0.007, 0.042, 0.05), vec3(0.003, 0.026, 0.032));
  // Under a heavy sky the sea loses its blue, and turns the green of slate.
  float leaden = weather.cloudCover * weather.cloudCover * (0.45 + 0.45 * weather.cloudDarkness);
  vec3 water = mix(mix(bottomless, inshore, exp(-0.045 * depth)), vec3(0.012, 0.04, 0.046), leaden);
  vec3 growth = byBiome(biome, vec3(0.075, 0.06, 0.036), vec3(0.05, 0.05, 0.024), vec3(0.034, 0.03, 0.016));
  vec4 heads = grain(point, vec2(23.0, -29.0));
  float clumps = 1.3 * (heads.r - 0.5) + 0.7 * (heads.a - 0.42);
  float coral = 0.9 * smoothstep(0.2, 0.95, reef + clumps * smoothstep(0.0, 0.2, reef));
  vec3 bed = mix(beachColour(biome) * (0.95 + 0.3 * heads.r), growth * (0.4 + 1.8 * heads.a), coral);
  // Away from the tropics, silt settles just off the beach.
  bed *= focus * mix(vec3(1.0), vec3(0.62, 0.54, 0.5), biome.x * smoothstep(0.0, 1.2, depth));
  float sineSquared = (1.0 - toEye.y * toEye.y) / (REFRACTIVE_INDEX * REFRACTIVE_INDEX);
  float path = depth * (1.15 + inversesqrt(1.0 - sineSquared));
  // High waves stir the sand up. And a lagoon glows only under a high sun: in any other light it
  // would outshine its shore.
  float murk = 0.035 * max(weather.waves - 1.0, 0.0) + 0.08 * leaden + 0.1 * lowSun() + 0.07 * frame.night;
  return mix(water * shade, 0.72 * bed, exp(-(lostInMetre + murk) * path));
}
