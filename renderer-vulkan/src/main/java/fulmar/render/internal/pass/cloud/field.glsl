// The shape of the lower clouds, as a signed distance in metres: negative inside.
#include "view.glsl"
#include "layer.glsl"

layout(set = 1, binding = 2) uniform sampler3D cumulusField;
layout(set = 1, binding = 3) uniform sampler3D billows;
layout(set = 1, binding = 4) uniform sampler2D deckMap;

// The share of light that a metre of solid cloud scatters.
const float EXTINCTION = 0.1;

// The depths in metres of the billows' three sizes, in the large pattern and in the small one.
const vec3 LUMP_DEPTHS = vec3(115.0, 56.0, 26.0);
const vec3 FLORET_DEPTHS = vec3(21.0, 11.0, 5.0);
const vec3 LUMP_WIDTHS = vec3(250.0, 114.0, 54.0);
const vec3 FLORET_WIDTHS = vec3(46.0, 21.0, 10.0);
const float MEAN_BILLOW = 0.42;

// No lump stands further than this out of the smooth shape.
const float LUMP_REACH = 105.0;

// A point of the field.
struct Cloud {
  float distance;
  float softness; // the metres over which it thickens
  float crease;   // from -1 on a lump to 1 between lumps
  float swell;    // the same for the largest lumps alone
  float wisp;     // a small ragged noise, about 0
};

float smoothMax(float a, float b, float fillet) {
  float overlap = max(fillet - abs(a - b), 0.0);
  return max(a, b) + overlap * overlap / (4.0 * fillet);
}

// See DeckMap.java.
vec4 mapAt(vec3 position) {
  return textureLod(deckMap, layer.map.xy + position.xz * layer.map.z, 0.0);
}

// How far a heavy deck hangs below the base.
float sag() {
  return layer.deck * min(60.0 + 230.0 * weather.cloudDarkness, 0.45 * weather.cloudBase);
}

// The heights, relative to the camera, between which all cloud lies.
vec2 layerBounds() {
  return layer.base + vec2(-70.0 - 1.2 * sag(), layer.thickness + 60.0);
}

// The distances along a ray at which it enters and leaves those heights.
vec2 layerSpan(float height, float climb) {
  vec2 ends = (layerBounds() - height) / (abs(climb) < 1e-6 ? 1e-6 : climb);
  return vec2(max(min(ends.x, ends.y), 0.0), max(ends.x, ends.y));
}

// The metres by which a position is below the clouds' flat bases.
float belowBase(vec3 position, vec4 map) {
  return layer.base + (0.5 - map.a) * (50.0 + 1.6 * sag()) - position.y;
}

float deckTop(vec4 map) {
  return layer.thickness * 0.46 + min(layer.thickness, 1700.0) * 0.75 * (map.g - 0.5);
}

// The distance to the smooth shape, which goes on below the base.
float bodyDistance(vec3 position, vec4 map) {
  float height = position.y - layer.base;
  float part = height / layer.thickness;
  vec3 uvw = vec3(layer.cumulus.xy + position.xz * layer.cumulus.z, clamp(part, 0.016, 0.984));
  // Tops wear away fastest, so that a shrinking cloud flattens and does not come apart.
  float erosion = layer.erosion + (110.0 + 1.6 * max(layer.erosion, 0.0)) * (0.5 - map.b);
  erosion *= erosion > 0.0 ? 0.8 + uvw.z : 1.0;
  float distance = max(textureLod(cumulusField, uvw, 0.0).r + erosion, height - layer.thickness + 50.0);
  if (layer.deck > 0.0) {
    float gap = 900.0 * (map.r + 0.15 - layer.deck * (1.9 - 0.7 * layer.deck))
        - 2000.0 * max(layer.deck - 0.88, 0.0) + 1200.0 * saturate(1.0 - 8.0 * layer.deck);
    float deck = smoothMax(0.85 * (height - deckTop(map)), gap, 260.0);
    distance = -smoothMax(-distance, -deck, 90.0);
  }
  return distance;
}

float smoothDistance(vec3 position, vec4 map) {
  return max(bodyDistance(position, map), belowBase(position, map));
}

// The cloud with the lumps that are wider than a footprint of so many metres. Away from it, the
// distance is only a lower bound.
Cloud cloudAt(vec3 position, vec4 map, float footprint) {
  float body = bodyDistance(position, map);
  float below = belowBase(position, map);
  float hanging = 0.16 + 0.002 * sag();
  float bound = max(body - LUMP_REACH, below - hanging * LUMP_REACH);
  Cloud cloud = Cloud(bound, 10.0, 0.0, 0.0, 0.0);
  if (bound > 25.0 + 2.0 * footprint) {
    return cloud;
  }
  // Tops are hard and billowing. Lower down, cloud frays.
  float frayed = 1.0 - smoothstep(0.0, 230.0, -below);
  vec4 lumps = textureLod(billows, layer.toLumps * vec4(position, 1.0), 0.0);
  vec3 shown = clamp(LUMP_WIDTHS / (2.0 * footprint) - 0.6, 0.0, 1.0);
  float relief = dot(lumps.rgb - MEAN_BILLOW, LUMP_DEPTHS * shown);
  relief = mix(relief, 0.5 * relief + 250.0 * (lumps.a - 0.5) * shown.y, frayed);
  // Some parts boil, and others lie smooth.
  float vigour = mix(1.0, 0.35 + 0.65 * smoothstep(0.35, 0.7, map.g), layer.deck);
  cloud.distance = smoothMax(body + vigour * relief, below + hanging * relief, 30.0);
  float ragged = max(frayed * frayed, 0.6 * smoothstep(0.52, 0.75, lumps.a));
  cloud.softness = mix(7.0, 130.0, ragged);
  cloud.crease = dot(lumps.rgb - MEAN_BILLOW, vec3(0.7, 0.8, 0.6) * shown);
cloud.swell = dot(lumps.rg - MEAN_BILLOW, vec2(1.0, 0.5) * shown.xy);
#ifndef COARSE
  shown = clamp(FLORET_WIDTHS / (2.0 * footprint) - 0.8, 0.0, 1.0);
  if (shown.x > 0.0 && cloud.distance < 45.0 + 2.0 * footprint) {
    vec4 florets = textureLod(billows, layer.toFlorets * vec4(position, 1.0), 0.0);
    cloud.wisp = (florets.a - 0.5) * shown.y * shown.y;
    // Rays skim a base, and would step over its wisps.
    float side = smoothstep(-90.0, 0.0, body - below);
    relief = dot(florets.rgb - MEAN_BILLOW, FLORET_DEPTHS * shown);
    cloud.distance += relief * (1.0 - 0.8 * ragged) + cloud.wisp * mix(9.0, 12.0 + 30.0 * side, ragged);
    relief *= 1.0 - 0.8 * ragged;
    cloud.crease += 0.025 * relief;
  }
#endif
  return cloud;
}

// The mean of saturate(x) as x goes evenly from one value to another. With it, a step may cross a
// cloud's edge anywhere and give the same answer, so steps need no jitter and leave no bands.
float meanRamp(float from, float to) {
  vec2 x = vec2(from, to);
  vec2 inside = clamp(x, 0.0, 1.0);
  vec2 area = 0.5 * inside * inside + max(x - 1.0, 0.0);
  return abs(to - from) < 0.01 ? inside.x : saturate((area.y - area.x) / (to - from));
}

// The last clouds thin away as the cover goes to nothing.
float presence() {
  return smoothstep(0.0, 0.05, weather.cloudCover);
}
