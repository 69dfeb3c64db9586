// The colours of what grows on the ground, and of the ground between a town's buildings.
#include "biome.glsl"

// Dark tufts and pale, seeded patches in grass that nobody mows, as a factor of its colour.
vec3 tussocks(Grains grains) {
  float frayed = 0.7 * (grains.fine.r - 0.5) + 0.3 * (grains.fine.g - 0.5);
  float tuft = smoothstep(0.5, 0.9, 0.25 * grains.close.a + 0.75 * grains.close.g + 0.7 * (grains.near.g - 0.5) + frayed);
  float straw = smoothstep(0.52, 0.8, 0.6 * grains.close.b + 0.4 * grains.near.b + frayed);
  return mix(mix(vec3(1.0), vec3(1.5, 1.2, 1.35), straw), vec3(0.55, 0.68, 0.6), tuft);
}

// Grass, from parched to lush, then the ferns and herbs of damp ground.
vec3 wildGrass(vec2 biome, Grains grains, float moisture, float flow) {
  vec3 dry = byBiome(biome, DRY_GRASS, vec3(0.135, 0.15, 0.055), vec3(0.165, 0.14, 0.055));
  vec3 lush = byBiome(biome, vec3(0.078, 0.128, 0.038), vec3(0.076, 0.12, 0.036), vec3(0.085, 0.1, 0.038));
  vec3 fern = byBiome(biome, vec3(0.048, 0.088, 0.028), vec3(0.052, 0.088, 0.026), vec3(0.046, 0.066, 0.028));
  float wet = moisture + 0.35 * (grains.far.r - 0.5) + 0.4 * (grains.near.r - 0.5) + 0.05 * biome.x;
  vec3 colour = mix(dry, lush, smoothstep(-0.04, 0.3, wet));
  float scrub = wet + 0.45 * (grains.near.a - 0.5) + 0.2 * (grains.close.r - 0.5);
  colour = mix(colour, fern, smoothstep(0.28, 0.6, scrub + 0.3 * flow));
  float bare = falloff(-0.12, 0.02, wet + 0.3 * (grains.close.r - 0.5));
  return mix(colour, SOIL * 1.5, 0.6 * bare * (1.0 - 0.6 * biome.x)) * tussocks(grains);
}

// Moor grass, then bracken or dwarf birch, then heather or bilberry, as the ground gets drier.
vec3 heathColour(vec2 biome, Grains grains, float heath) {
  vec3 grass = mix(vec3(0.125, 0.128, 0.048), vec3(0.125, 0.11, 0.044), biome.y);
  vec3 fronds = mix(vec3(0.1, 0.088, 0.03), vec3(0.112, 0.076, 0.032), biome.y);
  vec3 shrubs = mix(vec3(0.074, 0.055, 0.045), vec3(0.094, 0.046, 0.026), biome.y);
  vec3 evergreen = mix(vec3(0.058, 0.08, 0.028), vec3(0.052, 0.06, 0.028), biome.y);
  // The kinds mingle plant by plant, so from afar they grade into each other.
  float kind = heath + 0.2 * (grains.far.r - 0.5) + 0.3 * (grains.far.b - 0.5) + 0.45 * (grains.near.r - 0.5)
      + 0.45 * (grains.near.g - 0.5) + 0.5 * (grains.close.r - 0.5) + 0.3 * (grains.close.g - 0.5)
      + 0.4 * (grains.fine.r - 0.5);
  vec3 colour = mix(grass, fronds, smoothstep(0.5, 0.8, kind));
  colour = mix(colour, shrubs, smoothstep(0.72, 1.08, kind));
  float mats = 0.45 * grains.near.b + 0.25 * grains.near.a + 0.25 * grains.close.b + 0.6 * grains.far.g
      + 0.3 * (grains.fine.b - 0.5);
  colour = mix(colour, evergreen, 0.7 * smoothstep(0.7, 0.95, mats));
  // Each plant is a cushion with shade around it.
  float cushion = smoothstep(0.05, 0.7, grains.close.a + 0.8 * (grains.fine.r - 0.5) + 0.5 * (grains.close.b - 0.5));
  return colour * (0.5 + 0.62 * cushion) * (0.75 + 0.5 * grains.close.g);
}

// A mown sward is never of one kind: it has dark mats of clover, pale coarse grass, and thin, dry
// patches over stony ground.
vec3 mownGrass(vec2 biome, Grains grains) {
  vec3 green = byBiome(biome, vec3(0.094, 0.136, 0.046), vec3(0.088, 0.128, 0.044), vec3(0.098, 0.116, 0.046));
  vec3 dry = byBiome(biome, vec3(0.18, 0.17, 0.078), vec3(0.15, 0.156, 0.066), vec3(0.17, 0.148, 0.062));
  float frayed = 0.3 * (grains.close.r - 0.5) + 0.12 * (grains.fine.r - 0.5);
  float parched = 0.55 * grains.far.r + 0.45 * grains.near.r + frayed;
  vec3 colour = mix(green, dry, 0.9 * smoothstep(0.42, 0.7, parched));
  float clover = smoothstep(0.54, 0.66, 0.35 * grains.near.g + 0.25 * grains.far.b + 0.4 * grains.close.a - frayed);
  colour *= mix(vec3(1.0), vec3(0.68, 0.82, 0.76), clover);
  return colour * (0.86 + 0.28 * grains.far.g) * (0.86 + 0.28 * grains.near.b);
}

float townPlots(Grains grains) {
  return grains.near.r + 0.25 * (grains.close.r - 0.5);
}

float townPaving(Grains grains, float built) {
  return smoothstep(0.7, 0.92, built + 0.4 * (townPlots(grains) - 0.5));
}

// The share of a town's ground on which nothing grows.
float townBareness(Grains grains, float built) {
  return max(0.8 * smoothstep(0.54, 0.64, townPlots(grains)), townPaving(grains, built));
}

// Lawns, shrubberies and trodden earth, which give way to paving towards a town's centre.
vec3 townGround(vec2 biome, Grains grains, float built, vec3 lawn) {
  vec3 earth = byBiome(biome, vec3(0.21, 0.175, 0.12), vec3(0.14, 0.125, 0.095), vec3(0.125, 0.118, 0.1));
  vec3 paving = byBiome(biome, vec3(0.235, 0.215, 0.18), vec3(0.165, 0.158, 0.145), vec3(0.14, 0.14, 0.138));
  vec3 gardens = lawn * mix(0.92, 0.6, smoothstep(0.45, 0.68, 0.7 * grains.near.g + 0.3 * grains.close.r));
  gardens = mix(gardens, earth, 0.22 + 0.5 * smoothstep(0.54, 0.64, townPlots(grains)));
  paving *= 0.7 + 0.6 * grains.near.g;
  return mix(gardens, paving, townPaving(grains, built));
}

// Near by, the litter under the trees. Where trees are too small to draw, their crowns instead.
vec3 forestColour(vec2 biome, Grains grains, float moisture, float pixel) {
  vec3 litter = byBiome(biome, vec3(0.044, 0.066, 0.022), vec3(0.052, 0.056, 0.022), vec3(0.04, 0.038, 0.02));
  // Birch and larch turn gold on the forest's dry fringe.
  vec3 conifers = mix(vec3(0.062, 0.056, 0.02), vec3(0.022, 0.038, 0.02), smoothstep(0.15, 0.36, moisture));
  vec3 crowns = byBiome(biome, vec3(0.04, 0.068, 0.022), vec3(0.042, 0.068, 0.02), conifers);
  return mix(litter, crowns, smoothstep(1.0, 5.0, pixel)) * (0.5 + grains.near.a) * (0.5 + grains.close.r);
}
