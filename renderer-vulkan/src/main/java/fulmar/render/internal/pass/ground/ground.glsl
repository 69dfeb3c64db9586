// What land and sea both know of the ground. Positions are relative to the camera.
#include "view.glsl"

// Linear albedos.
const vec3 SAND = vec3(0.54, 0.485, 0.36);
const vec3 SOIL = vec3(0.115, 0.065, 0.035);
const vec3 DRY_GRASS = vec3(0.17, 0.172, 0.072);

layout(set = 1, binding = 0) uniform sampler2D reliefMap; // slope east and south, height, swell
layout(set = 1, binding = 1) uniform sampler2D coverMap; // snow, canopy, rock, sand
layout(set = 1, binding = 2) uniform sampler2D grainMap; // noise, its two slopes, cells

// 1 below `low` and 0 above `high`. GLSL leaves smoothstep undefined with its edges reversed.
float falloff(float low, float high, float x) {
  return 1.0 - smoothstep(low, high, x);
}

// The grain, turned and scaled by the complex number `repeats`. Its parts must be whole numbers; a
// tile is WRAP_METRES / length(repeats) wide. The slopes come back along the plane's own axes.
vec4 grain(vec2 point, vec2 repeats, vec2 drift) {
  mat2 turn = mat2(repeats.x, repeats.y, -repeats.y, repeats.x);
  vec4 texel = texture(grainMap, turn * point / WRAP_METRES + drift);
  return vec4(texel.r, 0.5 + (texel.gb - 0.5) * turn / length(repeats), texel.a);
}

vec4 grain(vec2 point, vec2 repeats) {
  return grain(point, repeats, vec2(0.0));
}

// The grain at four sizes, in tiles of about 1,100, 130, 15 and 2 metres.
struct Grains {
  vec4 far;
  vec4 near;
  vec4 close;
  vec4 fine;
};
