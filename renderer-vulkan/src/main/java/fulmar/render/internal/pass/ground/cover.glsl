// The colour and the small bumps of natural ground, from its layers and the grain.
#include "ground.glsl"

const vec3 LUSH_GRASS = vec3(0.078, 0.128, 0.038);
const vec3 MOWN_GRASS = vec3(0.1, 0.148, 0.048);
const vec3 FERN = vec3(0.048, 0.088, 0.028);
const vec3 UNDERSTOREY = vec3(0.044, 0.066, 0.022);
const vec3 DARK_ROCK = vec3(0.04, 0.042, 0.038);
const vec3 PALE_ROCK = vec3(0.14, 0.135, 0.1);

layout(set = 1, binding = 3) uniform sampler2D usageMap; // flow, cleared, openness

struct Cover {
  vec3 albedo;
  vec3 normal;
  float openness;
  float canopy;
};

Grains grainsAt(vec2 point) {
  Grains grains;
  grains.far = grain(point, vec2(3.0, 2.0));
  // Each size is bent by the one above it, so that no two tiles look alike.
  grains.near = grain(point + 26.0 * grains.far.r, vec2(19.0, -25.0));
  grains.close = grain(point + 3.0 * grains.near.r, vec2(251.0, 113.0));
  grains.fine = grain(point + 0.4 * grains.close.r, vec2(-907.0, 1811.0));
  return grains;
}

// The grain on steep ground, where a view from above would smear it: seen from the east and south.
vec4 wallGrain(vec3 point, vec2 slope, vec2 repeats, float squash, out vec3 bump) {
  float facingEast = smoothstep(0.3, 0.7, abs(slope.x) / (abs(slope.x) + abs(slope.y) + 1e-4));
  vec4 east = grain(vec2(point.z, point.y * squash), repeats);
  vec4 south = grain(vec2(point.x, point.y * squash), repeats);
  bump = mix(vec3(south.gb - 0.5, 0.0), vec3(0.0, east.bg - 0.5), facingEast);
  return mix(south, east, facingEast);
}

vec3 vegetation(Grains grains, float moisture, vec2 usage) {
  float wet = moisture + 0.35 * (grains.far.r - 0.5) + 0.4 * (grains.near.r - 0.5);
  vec3 colour = mix(DRY_GRASS, LUSH_GRASS, smoothstep(-0.04, 0.3, wet));
  float scrub = wet + 0.45 * (grains.near.a - 0.5) + 0.2 * (grains.close.r - 0.5);
  colour = mix(colour, FERN, smoothstep(0.28, 0.6, scrub + 0.3 * usage.x));
  float bare = falloff(-0.12, 0.02, wet + 0.3 * (grains.close.r - 0.5));
  colour = mix(colour, SOIL * 1.5, 0.6 * bare);

  float parched = 0.5 * grains.far.r + 0.35 * grains.near.r + 0.15 * grains.close.r;
  vec3 mown = mix(MOWN_GRASS, DRY_GRASS, 0.8 * smoothstep(0.44, 0.72, parched));
  colour = mix(colour, mown, smoothstep(0.3, 0.8, usage.y + 0.5 * (grains.near.r - 0.5)));
  float blades = 0.45 * grains.fine.r + 0.55 * grains.fine.g;
  return colour * (0.72 + 0.56 * grains.close.r) * (0.4 + 1.2 * blades);
}

// Lava lies in beds, each of its own tone, which joints break into blocks.
vec3 stoneColour(vec3 point, vec4 crags, vec4 chips, float steep) {
  float level = point.y + 14.0 * crags.r + 2.0 * chips.r;
  vec2 beds = mix(vec2(0.5), grain(vec2(level, 0.0), vec2(31.0, 0.0)).rg, steep);
  float tone = 0.25 * smoothstep(0.3, 0.7, crags.r) + 0.25 * smoothstep(0.42, 0.58, beds.x)
      + 0.25 * smoothstep(0.4, 0.6, beds.y) + 0.3 * smoothstep(0.4, 0.6, chips.r);
  float joints = smoothstep(0.05, 0.36, crags.a + 0.5 * (chips.r - 0.5)) * smoothstep(-0.1, 0.4, chips.a);
  return mix(DARK_ROCK, PALE_ROCK, tone) * (0.38 + 0.6 * joints);
}

Cover coverAt(vec3 point, vec2 uv, Grains grains) {
  vec4 relief = texture(reliefMap, uv);
  vec4 layers = texture(coverMap, uv);
  vec3 usage = texture(usageMap, uv).rgb;
  vec2 slope = relief.xy;
  float steep = smoothstep(0.55, 1.2, length(slope));

  vec3 cragBump;
  vec3 chipBump;
  vec4 crags = wallGrain(point, slope, vec2(15.0, 2.0), 0.6, cragBump);
  vec4 chips = wallGrain(point, slope, vec2(87.0, -6.0), 2.6, chipBump);
  grains.near = mix(grains.near, crags, steep);
  grains.close = mix(grains.close, chips, steep);

  // Sharpening a layer's edge would undo its filtering once a pixel spans several cells.
  float blur = saturate(length(fwidth(point)) / (2.5 * CELL));
  float canopy = smoothstep(0.15, 0.8, layers.g);
  vec3 albedo = vegetation(grains, layers.r + 0.14 * steep, usage.rg);
  albedo = mix(albedo, UNDERSTOREY * (0.5 + grains.near.a) * (0.5 + grains.close.r), canopy);

  float ragged = 0.7 * (grains.near.r - 0.5) + 0.5 * (grains.close.r - 0.5);
  float sand = mix(smoothstep(0.36, 0.6, layers.a + 0.7 * ragged), layers.a * layers.a, blur);
  float rock = smoothstep(0.4, 0.56, layers.b + 1.3 * ragged * smoothstep(0.0, 0.2, layers.b));
  rock = mix(rock, layers.b, 0.7 * blur);
  rock *= 1.0 - sand * step(point.y, 0.3);
  vec3 stone = stoneColour(point, crags, chips, steep) * (0.75 + 0.5 * grains.fine.r);
  vec3 beach = SAND * (0.9 + 0.2 * grains.near.r) * (0.92 + 0.16 * grains.fine.g);
  albedo = mix(mix(albedo, beach, sand), stone, rock);

  // Waves wet a beach to about a metre, and throw spray further up rock.
  float level = mix(relief.z, point.y, steep) + 0.5 * ragged;
  float wet = falloff(0.3, 0.75 + 3.0 * rock, level);
  albedo *= mix(vec3(1.0), vec3(0.66, 0.62, 0.55), wet);

  float wild = (1.0 - 0.85 * usage.g) * (1.0 - 0.85 * sand);
  vec2 lumps = wild * (0.9 * (grains.near.gb - 0.5) + 0.6 * (grains.close.gb - 0.5));
  lumps += 0.5 * (grains.fine.gb - 0.5) * (1.0 - wet);
  vec3 bump = mix(vec3(lumps.x, 0.0, lumps.y), 1.7 * cragBump + 1.3 * chipBump, steep);

  Cover cover;
  cover.albedo = albedo;
  cover.normal = unitOrZero(normalize(vec3(-slope.x, 1.0, -slope.y)) - bump * (1.0 + 0.6 * rock));
  cover.openness = usage.b * (1.0 - 0.2 * canopy);
  cover.canopy = canopy;
  return cover;
}
