// Shadows of the sun or the moon.
#include "view.glsl"

#ifdef SHADOW_CASTER

// The maps are being drawn, and cannot be read.
float sunShadow(vec3 position, vec3 normal) {
  return 1.0;
}

#else

#include "cloud_shadow.glsl"

layout(set = 0, binding = SHADOW_BINDING) uniform sampler2DArrayShadow shadowMaps;

// The filter's radius, in texels.
const float SHADOW_SOFTNESS = SHADOW_TAPS == 1 ? 0.0 : 0.45 * sqrt(float(SHADOW_TAPS));

// The outer part of a cascade, over which it gives way to the next.
const float CASCADE_BLEND = 0.15;

vec3 toLightSpace(vec3 v) {
  return vec3(dot(v, frame.shadowAcross), dot(v, frame.shadowAlong), dot(v, frame.toLight));
}

// 0 at a cascade's centre and 1 at its rim. It reaches far along the light, so that an aircraft
// aloft keeps its own sharp shadow on the ground.
float cascadeRim(vec3 point, vec4 cascade) {
  vec3 offset = abs(point - cascade.xyz);
  return max(max(offset.x, offset.y) / cascade.w, offset.z / (cascade.w + frame.shadowReach));
}

float cascadeShadow(vec3 point, vec3 normal, vec4 cascade, float layer) {
  // Lifting the point off its surface by the filter's width keeps it from shadowing itself.
  float texel = 2.0 * cascade.w / frame.shadowTexels;
  vec3 offset = point - cascade.xyz + normal * (texel * (1.0 + SHADOW_SOFTNESS));
  vec2 uv = 0.5 + vec2(0.5, -0.5) * offset.xy / cascade.w;
  float depth = 0.5 + 0.5 * (offset.z + 0.5 * texel) / (cascade.w + frame.shadowReach);
  float lit = 0.0;
  for (int i = 0; i < SHADOW_TAPS; i++) {
    // Vogel's spiral covers a disc evenly with any number of points.
    float angle = 2.399963 * float(i);
    float radius = SHADOW_SOFTNESS * sqrt((float(i) + 0.5) / float(SHADOW_TAPS));
    vec2 tap = uv + vec2(cos(angle), sin(angle)) * (radius / frame.shadowTexels);
    lit += textureLod(shadowMaps, vec4(tap, layer, depth), 0.0);
  }
  return lit / float(SHADOW_TAPS);
}

// The height below which mountains hide the light, and their distance, which widens the penumbra.
layout(set = 0, binding = SHADOW_BINDING + 1) uniform sampler2D landShadowLine;

float landShadow(vec3 position) {
  vec2 uv = landUv(position);
  vec2 line = textureLod(landShadowLine, uv, 0.0).rg;
  // The line is coarser than the ground, so the penumbra lies wholly below it.
  float above = frame.camera.y + position.y - line.x;
  float lit = smoothstep(-9.0 - 0.02 * line.y, -1.0, above);
  return max(lit, smoothstep(0.45, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5))));
}

// 1 in the light and 0 in shadow. The normal is the geometric one; give zero for leaves.
float sunShadow(vec3 position, vec3 normal) {
  vec3 point = toLightSpace(position);
  vec3 lift = toLightSpace(normal);
  const int last = SHADOW_CASCADES - 1;
  vec4 cascade = frame.cascades[last];
  vec4 next = cascade;
  float layer = float(last);
  for (int i = last - 1; i >= 0; i--) {
    if (cascadeRim(point, frame.cascades[i]) < 0.98) {
      next = frame.cascades[i + 1];
      cascade = frame.cascades[i];
      layer = float(i);
    }
  }
  float lit = cascadeShadow(point, lift, cascade, layer);
#if QUALITY >= 2
  float blend = smoothstep(0.98 - CASCADE_BLEND, 0.98, cascadeRim(point, cascade));
  if (blend > 0.0 && layer < float(last)) {
    lit = mix(lit, cascadeShadow(point, lift, next, layer + 1.0), blend);
  }
#endif
  return landShadow(position) * cloudShadow(position)
      * mix(lit, 1.0, smoothstep(0.7, 0.98, cascadeRim(point, frame.cascades[last])));
}

#endif
