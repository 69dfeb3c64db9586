// Shadows of the sun or the moon. Define NO_CASCADES for what lies beyond the last cascade.
#include "view.glsl"

// The filter is a tent that reaches this many texels each way, in the square of as many taps.
const int SHADOW_SPREAD = SHADOW_TAPS >= 16 ? 4 : SHADOW_TAPS >= 8 ? 3 : SHADOW_TAPS >= 4 ? 2 : 1;

// How far a cascade reaches along the light, each way, in radii: Cascades.DEPTH.
const float CASCADE_DEPTH = 2.0;

vec3 toLightSpace(vec3 v) {
  return vec3(dot(v, frame.shadowAcross), dot(v, frame.shadowAlong), dot(v, frame.toLight));
}

// 0 at a cascade's centre and 1 at its rim.
float cascadeRim(vec3 point, vec4 cascade) {
  vec3 offset = abs(point - cascade.xyz);
  return max(max(offset.x, offset.y), offset.z / CASCADE_DEPTH) / cascade.w;
}

// A cascade gives way to the next between these. The last gives way to none, so it starts sooner.
const float BLEND_START = 0.83;
const float LAST_BLEND_START = 0.7;
const float BLEND_END = 0.98;

// 0 where the shadow maps serve, and 1 beyond them.
float beyondCascades(vec3 position) {
  float rim = cascadeRim(toLightSpace(position), frame.cascades[SHADOW_CASCADES - 1]);
  return smoothstep(LAST_BLEND_START, BLEND_END, rim);
}

#ifdef SHADOW_CASTER

// The maps are being drawn, and cannot be read.
float sunShadow(vec3 position, vec3 normal) {
  return 1.0;
}

#else

#include "cloud_shadow.glsl"

layout(set = 0, binding = SHADOW_BINDING) uniform sampler2DArrayShadow shadowMaps;

// The point and its normal are along the light's axes.
float cascadeShadow(vec3 point, vec3 normal, vec4 cascade, float layer) {
  float texel = 2.0 * cascade.w / frame.shadowTexels;
  vec3 offset = point - cascade.xyz + (normal + vec3(0.0, 0.0, 0.5)) * texel;
  float behind = CASCADE_DEPTH * cascade.w;
  float depthPerMetre = 1.0 / (frame.shadowReach - cascade.z + behind);
  float depth = (offset.z + behind) * depthPerMetre;
  vec2 place = 0.5 * frame.shadowTexels + vec2(offset.x, -offset.y) / texel;
  if (SHADOW_SPREAD == 1) {
    return textureLod(shadowMaps, vec4(place / frame.shadowTexels, layer, depth), 0.0);
  }

  // Each tap follows the surface where that rises towards the light, so a wide filter needs no
  // more bias than a narrow one, and shadows stay joined to what casts them.
  vec2 rise = vec2(-normal.x, normal.y) * (texel * depthPerMetre / max(normal.z, 0.15));
  // One bilinear tap serves two texels each way, if it is placed by their weights.
  vec2 past = fract(place - 0.5);
  vec2 weights[SHADOW_SPREAD];
  vec2 steps[SHADOW_SPREAD];
  for (int i = 0; i < SHADOW_SPREAD; i++) {
    vec2 first = float(2 * i + 1 - SHADOW_SPREAD) - past;
    vec2 second = float(SHADOW_SPREAD) - abs(first + 1.0);
    weights[i] = float(SHADOW_SPREAD) - abs(first) + second;
    steps[i] = first + second / weights[i];
  }
  float lit = 0.0;
  for (int row = 0; row < SHADOW_SPREAD; row++) {
    for (int column = 0; column < SHADOW_SPREAD; column++) {
      vec2 away = vec2(steps[column].x, steps[row].y);
      vec4 tap = vec4((place + away) / frame.shadowTexels, layer, depth + max(dot(rise, away), 0.0));
      lit += weights[column].x * weights[row].y * textureLod(shadowMaps, tap, 0.0);
    }
  }
  return lit / float(SHADOW_SPREAD * SHADOW_SPREAD * SHADOW_SPREAD * SHADOW_SPREAD);
}

// The share of the light that gets past aircraft, buildings and trees.
float mappedShadow(vec3 position, vec3 normal) {
#ifdef NO_CASCADES
  return 1.0;
#else
  vec3 point = toLightSpace(position);
  vec3 lift = toLightSpace(normal);
  // The finest cascade that holds the point takes its share, and leaves the rest to the next.
  int holders = 0;
  for (int i = 0; i < SHADOW_CASCADES; i++) {
    holders |= cascadeRim(point, frame.cascades[i]) < BLEND_END ? 1 << i : 0;
  }
  float lit = 0.0;
  float left = 1.0;
  if (holders != 0) {
    do {
      int layer = findLSB(holders);
      holders &= holders - 1;
      vec4 cascade = frame.cascades[0];
      for (int i = 1; i < SHADOW_CASCADES; i++) {
        cascade = layer == i ? frame.cascades[i] : cascade;
      }
      float start = layer == SHADOW_CASCADES - 1 ? LAST_BLEND_START : BLEND_START;
      float passed = left * smoothstep(start, BLEND_END, cascadeRim(point, cascade));
      lit += (left - passed) * cascadeShadow(point, lift, cascade, float(layer));
      left = passed;
    } while (left > 0.0 && holders != 0);
  }
  return lit + left;
#endif
}

// The height below which mountains hide the light, at three moments, and their distance, which
// widens the penumbra.
layout(set = 0, binding = SHADOW_BINDING + 1) uniform sampler2D landShadowLine;

float landShadow(vec3 position) {
  vec2 uv = landUv(position);
  vec4 moments = textureLod(landShadowLine, uv, 0.0);
  vec2 line = vec2(dot(moments.rgb, landBlend.rgb), moments.a);
  // The line is coarser than the ground, so the penumbra lies wholly below it.
  float above = frame.camera.y + position.y - line.x;
  float lit = smoothstep(-9.0 - 0.02 * line.y, -1.0, above);
  return max(lit, smoothstep(0.45, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5))));
}

// 1 in the light and 0 in shadow. The normal is the geometric one, and keeps a surface from
// shadowing itself; give zero for what is not drawn into the maps, such as the land.
float sunShadow(vec3 position, vec3 normal) {
  float lit = landShadow(position) * cloudShadow(position);
  if (lit > 0.0) {
    lit *= mappedShadow(position, normal);
  }
  return lit;
}

#endif
