// The colour and the small bumps of the ground, from its layers and the grain.
#include "vegetation.glsl"
#include "stone.glsl"
#include "fields.glsl"

const vec3 SNOW = vec3(0.7, 0.725, 0.77);

// Old snow that the wind has scoured down to its crust.
const vec3 CRUST = vec3(0.52, 0.58, 0.66);

layout(set = 1, binding = 5) uniform sampler2D usageMap; // moisture, cleared, openness, built
layout(set = 1, binding = 6) uniform sampler2D wildMap; // flow, scree, heath, farmed

struct Cover {
  vec3 albedo;
  vec3 normal;
  vec3 evenNormal; // without the bumps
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

// A layer with a crisp, ragged edge. That would undo its filtering once a pixel spans several cells.
float sharpened(float layer, float ragged, float blur) {
  float crisp = smoothstep(0.4, 0.56, layer + ragged * smoothstep(0.0, 0.2, layer));
  return mix(crisp, layer, 0.7 * blur);
}

vec3 lowCover(vec2 biome, Grains grains, vec4 usage, vec4 wild, float steep) {
  float ragged = 0.5 * (grains.near.r - 0.5);
  vec3 colour = wildGrass(biome, grains, usage.r + 0.14 * steep, wild.r);
  vec3 mown = mownGrass(biome, grains);
  colour = mix(colour, mown, smoothstep(0.3, 0.8, usage.g + ragged));
  float heath = smoothstep(0.2, 0.5, wild.b + ragged * smoothstep(0.0, 0.2, wild.b));
  if (heath > 0.0) {
    colour = mix(colour, heathColour(biome, grains, wild.b), heath * (1.0 - 0.6 * usage.g));
  }
  float town = smoothstep(0.2, 0.5, usage.a + 0.5 * ragged * smoothstep(0.0, 0.2, usage.a)) * (1.0 - usage.g);
  if (town > 0.0) {
    colour = mix(colour, townGround(biome, grains, usage.a, mown), town);
  }
  return colour * (0.72 + 0.56 * grains.close.r);
}

// Outside the tropics, tides leave lines of weed, and sort shingle into ridges.
vec3 strandColour(vec2 biome, float height, Grains grains) {
  float pebbles = (0.3 + 1.4 * grains.fine.a) * (0.5 + 0.5 * grains.close.a + 0.55 * grains.close.g);
  vec3 colour = beachColour(biome) * (0.9 + 0.2 * grains.near.r) * mix(0.92 + 0.16 * grains.fine.g, pebbles, biome.y);
  float level = height + 0.5 * (grains.near.r - 0.5) + 0.15 * (grains.close.r - 0.5);
  colour *= 1.0 - 0.3 * biome.y * falloff(0.1, 0.6, abs(level - 1.8));
  float wrack = falloff(0.02, 0.16, abs(level - 1.05)) * smoothstep(0.35, 0.6, 0.5 * (grains.close.g + grains.fine.r));
  return mix(colour, vec3(0.05, 0.036, 0.016), wrack * 0.4 * (biome.x + biome.y));
}

// `climate` is the climate map's texel.
Cover coverAt(vec3 point, vec2 uv, vec2 climate, Grains grains) {
  vec4 relief = texture(reliefMap, uv);
  vec4 layers = texture(coverMap, uv);
  vec4 usage = texture(usageMap, uv);
  vec4 wild = texture(wildMap, uv);
  vec2 biome = biomeOf(climate.x);
  vec2 slope = relief.xy;
  float steep = CRAGS ? smoothstep(STEEP, 1.2, length(slope)) : 0.0;
  mat2 pixel = mat2(dFdx(point.xz), dFdy(point.xz));
  float onWall = sqrt(length(dFdx(point)) * length(dFdy(point))) + 1e-4;
  float blur = saturate(length(fwidth(point)) / (2.5 * CELL));

  vec3 cragBump = vec3(0.0);
  vec3 chipBump = vec3(0.0);
  if (CRAGS) {
    grains.near = mix(grains.near, wallGrain(point, slope, vec2(15.0, 2.0), 0.6, cragBump), steep);
    grains.close = mix(grains.close, wallGrain(point, slope, vec2(87.0, -6.0), 2.6, chipBump), steep);
  }

  vec2 furrows;
  vec3 albedo = lowCover(biome, grains, usage, wild, steep);
  float field = paintFields(albedo, furrows, WORKS ? wild.a : 0.0, point.xz, uv, pixel, grains);
  float tame = max(max(usage.g, field), smoothstep(0.2, 0.6, usage.a));
  float blades = 0.45 * grains.fine.r + 0.55 * grains.fine.g;
  albedo *= (0.4 + 1.2 * blades) * (1.0 + 0.5 * field * (grains.close.b - 0.5));
  float canopy = smoothstep(0.15, 0.8, layers.g) * (1.0 - 0.7 * tame * (1.0 - blur));
  float across = min(length(pixel[0]), length(pixel[1]));
  albedo = mix(albedo, forestColour(biome, grains, usage.r, across), canopy);

  float ragged = 0.7 * (grains.near.r - 0.5) + 0.5 * (grains.close.r - 0.5);
  float sand = mix(smoothstep(0.36, 0.6, layers.a + 0.7 * ragged), layers.a * layers.a, blur);
  float rock = sharpened(layers.b, 1.3 * ragged, blur) * (1.0 - sand * step(point.y, 0.3));
  float drifted = 0.9 * (grains.near.g - 0.5) + 0.5 * (grains.close.b - 0.5) - 1.2 * ragged;
  float snow = sharpened(layers.r, drifted * falloff(0.85, 1.05, layers.r), blur);
  if (sand > 0.0) {
    albedo = mix(albedo, strandColour(biome, relief.z, grains), sand);
  }

  // Waves wet a beach to about a metre, and throw spray further up rock.
  float level = mix(relief.z, point.y, steep) + 0.5 * ragged;
  float wet = falloff(0.3, 0.75 + 3.0 * rock, level);
  

  vec2 lumps = (1.0 - 0.85 * max(tame, sand)) * (0.9 * (grains.near.gb - 0.5) + 0.6 * (grains.close.gb - 0.5));
  lumps += 0.5 * (grains.fine.gb - 0.5) * (1.0 - wet) + furrows;
  vec3 bump = mix(vec3(lumps.x, 0.0, lumps.y), 1.7 * cragBump + 1.3 * chipBump, steep);
  if (CRAGS && rock > 0.0) {
    float loose = smoothstep(0.3, 0.7, wild.g + 0.5 * ragged);
    vec3 crag = bump;
    vec3 stone = stoneColour(biome, climate.y, point, slope, onWall, grains, crag);
    albedo = mix(albedo, mix(stone, screeColour(biome, climate.y, point.y, grains), loose), rock);
    bump = mix(bump, crag, rock * (1.0 - loose));
  }
  if (CRAGS && layers.r > 0.0) {
    // Melt water darkens what shows between the drifts.
    albedo = mix(albedo, vec3(0.55 * luminance(albedo)), 0.6 * smoothstep(0.05, 0.45, layers.r) * (1.0 - rock));
    float scoured = smoothstep(0.45, 0.75, 0.6 * grains.near.r + 0.4 * grains.close.g + 0.15 * (1.0 - layers.r));
    albedo = mix(albedo, mix(SNOW, CRUST, 0.7 * scoured), snow);
    vec2 drifts = 1.2 * (grains.far.gb - 0.5) + (0.2 + scoured) * (grains.close.gb - 0.5);
    bump = mix(bump, 0.7 * bump + 0.55 * vec3(drifts.x, 0.0, drifts.y) * (1.0 - usage.g), snow);
  }
  albedo *= mix(vec3(1.0), vec3(0.66, 0.62, 0.55), wet);
  

  Cover cover;
  cover.albedo = albedo;
  cover.evenNormal = normalize(vec3(-slope.x, 1.0, -slope.y));
  cover.normal = unitOrZero(cover.evenNormal - bump);
  // Snow lights the snow beside it, so its hollows are not dark.
  cover.openness = mix(usage.b * (1.0 - 0.2 * canopy), 1.15, 0.7 * snow);
  cover.canopy = canopy;
  return cover;
}
