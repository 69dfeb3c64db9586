// What a level mirror shows of the scene. Land that the picture does not hold comes from the maps.
#include "sky.glsl"
#include "shadow.glsl"
#include "../ground/biome.glsl"
#include "plane.glsl"

layout(set = 1, binding = SEA_BINDING + 1) uniform sampler2D sceneCopy;
layout(set = 1, binding = SEA_BINDING + 2, std430) readonly buffer Nearest { uint nearest[]; };

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour; // times its cover

// The share of the whole path that lies beyond the water, times a weight; and that weight.
layout(location = 1) out vec2 sway;

const uint NOTHING = 0xffffffffu;
const int STEPS = 12 + 4 * QUALITY;
const float LAND_REACH = 7000.0;

// An image fades at the picture's side only as far as it has been moved sideways, times this.
const float SIDE_FADE = 1.5;

uint nearestAt(ivec2 texel) {
  ivec2 size = textureSize(sceneCopy, 0);
  texel = clamp(texel, ivec2(0), size - 1);
  return nearest[texel.y * size.x + texel.x];
}

// How much land stands in a ray's way, from 0 to 1, and how far along it.
vec2 landAlong(vec3 start, vec3 ray) {
  float reach = min(LAND_TOP / ray.y, LAND_REACH);
  float perMetre = frame.land.z * float(textureSize(reliefMap, 0).x);
  vec2 found = vec2(0.0, reach);
  vec2 before = vec2(0.0, -1.0);
  for (int i = 1; i <= STEPS; i++) {
    float part = float(i) / float(STEPS);
    float along = reach * part * part * (0.3 + 0.7 * part);
    float level = log2(0.35 * (along - before.x) * perMetre);
    float above = textureLod(reliefMap, landUv(start + ray * along), level).z - ray.y * along;
    // The edge lies within the land's true one, so that it cannot fringe what the picture holds.
    float cover = saturate(above / (0.03 * along + 1.0));
    if (cover > 0.0 && found.x == 0.0) {
      found.y = mix(before.x, along, before.y / (before.y - above));
    }
    found.x = max(found.x, cover);
    if (found.x >= 1.0) {
      break;
    }
    before = vec2(along, min(above, -1e-3));
  }
  return found;
}

vec3 landColour(vec3 position) {
  vec2 uv = landUv(position);
  vec2 slope = textureLod(reliefMap, uv, 2.0).xy;
  vec4 cover = textureLod(coverMap, uv, 2.0);
  vec2 biome = biomeOf(textureLod(climateMap, uv, 0.0).r);
  vec3 albedo = byBiome(biome, vec3(0.07, 0.12, 0.03), vec3(0.09, 0.125, 0.04), vec3(0.1, 0.09, 0.045));
  albedo = mix(albedo, vec3(0.03, 0.05, 0.018), cover.g);
  albedo = mix(mix(albedo, vec3(0.12, 0.115, 0.11), cover.b), beachColour(biome), cover.a);
  albedo = mix(albedo, vec3(0.75), max(cover.r, 0.6 * weather.snowCover));
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
  float lit = saturate(dot(normal, frame.toLight)) * sunShadow(position + 12.0 * normal, normal);
  return applyHaze(albedo * (lightColour() * (lit / PI) + ambientLight(normal)), position);
}

void main() {
  colour = vec4(0.0);
  sway = vec2(0.0);
  vec3 ray = normalize(viewRay(clip));
  if (ray.y > -1e-4) {
    return;
  }
  float toSea = rangeToSea(ray);

  // The mirror enlarges some things, which leaves gaps between their texels.
  ivec2 texel = ivec2(gl_FragCoord.xy);
  uint bits = min(nearestAt(texel), min(
      max(nearestAt(texel - ivec2(0, 1)), nearestAt(texel + ivec2(0, 1))),
      max(nearestAt(texel - ivec2(1, 0)), nearestAt(texel + ivec2(1, 0)))));
  float range = toSea;
  if (bits != NOTHING) {
    range = max(uintBitsToFloat(bits), toSea);
    vec2 uv = pictureUv(mirrorImage(VIEW.position + ray * range));
    colour = textureLod(sceneCopy, uv, 0.0) * inside(uv, vec2(SIDE_FADE * abs(uv.x - 0.5 - 0.5 * clip.x) + 1e-4, 0.1));
    sway = vec2(1.0 - toSea / range, 1.0) * colour.a;
  }

  if (colour.a < 0.99 && toSea < 4e4) {
    vec3 start = VIEW.position + ray * toSea;
    vec3 bounced = vec3(ray.x, -ray.y, ray.z);
    vec2 land = landAlong(start, bounced);
    if (land.x > 0.0) {
      float cover = land.x * (1.0 - colour.a);
      colour += vec4(landColour(start + bounced * land.y), 1.0) * cover;
      sway += vec2(land.y / (land.y + toSea), 1.0) * cover;
    }
  }
  sway *= SWAY_WEIGHT;
}
