// Ripples draw a reflection out towards the eye. Each texel spreads by its own sway, so a hull's
// image stays sharp at the waterline while a window's becomes a streak. Wider strides follow.
#include "../ground/ground.glsl"
#include "plane.glsl"
#include "waves.glsl"

layout(set = 1, binding = SEA_BINDING + 1) uniform sampler2D mirrorMap;
layout(set = 1, binding = SEA_BINDING + 2) uniform sampler2D swayMap;

layout(push_constant) uniform Stride {
  float stride; // radians
};

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;
layout(location = 1) out vec2 sway;

// The radians by which a reflection spreads, for each unit of the slopes' deviation. In nature it
// is 1.4; the waves that the sea itself draws do the rest.
const float SPREAD = 0.55;

// A little of each sway goes everywhere, so that waves can swing an image beyond its own edge.
const float SEEPAGE = 0.02;

void main() {
  colour = vec4(0.0);
  sway = vec2(0.0);
  vec3 ray = normalize(viewRay(clip));
  if (ray.y > 0.0) {
    return;
  }
  float swell = textureLod(reliefMap, landUv(VIEW.position + ray * rangeToSea(ray)), 3.0).w;
  float spread = SPREAD * roughnessIn(swell);
  vec2 uv = 0.5 + 0.5 * clip;
  vec2 pace = pictureUv(VIEW.position + ray + stride * (vec3(0.0, 1.0, 0.0) - ray * ray.y)) - uv;
  for (int i = -3; i <= 3; i++) {
    vec2 tap = uv + pace * float(i);
    vec2 there = textureLod(swayMap, tap, 0.0).rg;
    float strides = clamp(spread * there.x / ((there.y + 1e-3) * stride), 0.2, 1.5);
    float fall = -0.5 / (strides * strides);
    float weight = exp(fall * float(i * i)) / (1.0 + 2.0 * (exp(fall) + exp(4.0 * fall) + exp(9.0 * fall)));
    colour += weight * textureLod(mirrorMap, tap, 0.0);
    sway += (weight + SEEPAGE) * there;
  }
}
