// The frame's values, and what every shader does with them.
#include "shared.glsl"

const float PI = 3.14159265;

// A pattern on frame.wrappedCamera + position is seamless if its period divides this.
const float WRAP_METRES = 4096.0;

// A motion on frame.seconds is seamless if its period divides this.
const float WRAP_SECONDS = 3600.0;

// Multiview defines this as gl_ViewIndex.
#ifndef VIEW_INDEX
#define VIEW_INDEX 0
#endif

// What is being drawn to: an eye, or under SHADOW_CASTER a cascade.
#define VIEW views[VIEW_INDEX]

vec4 toClip(vec3 position) {
  return VIEW.viewProjection * vec4(position, 1.0);
}

// The direction, not normalised, through a point of the picture from (-1, -1) at the top left.
vec3 viewRay(vec2 clip) {
  return VIEW.forward + VIEW.right * (clip.x * VIEW.halfWidth) - VIEW.up * (clip.y * VIEW.halfHeight);
}

// Where a position lies on the maps of the land.
vec2 landUv(vec3 position) {
  return frame.land.xy + position.xz * frame.land.z;
}

float saturate(float x) {
  return clamp(x, 0.0, 1.0);
}

// As normalize, but a vector of no length stays one and does not become NaN.
vec3 unitOrZero(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-30));
}

float luminance(vec3 colour) {
  return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
