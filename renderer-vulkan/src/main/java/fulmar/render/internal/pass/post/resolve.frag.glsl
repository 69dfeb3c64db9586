#include "glare.glsl"

#if SAMPLES > 1
layout(set = 1, binding = 0) uniform sampler2DMS scene;
#else
layout(set = 1, binding = 0) uniform sampler2D scene;
#endif

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

// No pixel is brighter than this. It is far beyond white, and bounds what a stray one can bloom.
const float BRIGHTEST = 400.0;

// Bright samples count for less, or one of them would fill its pixel and undo the anti-aliasing.
float toneWeight(vec3 light) {
  return 1.0 / (0.4 + brightest(light));
}

void main() {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < SAMPLES; i++) {
    vec3 stored = texelFetch(scene, ivec2(gl_FragCoord.xy), i).rgb;
    // What clamp makes of a NaN differs between GPUs, and one such sample would spoil the pixel.
    vec3 light = any(isnan(stored)) ? vec3(0.0) : clamp(stored, 0.0, 6e4);
    sum += vec4(light, 1.0) * toneWeight(light);
  }
  vec3 light = sum.rgb / sum.a;
  float excess = brightest(light) / BRIGHTEST;
  light *= inversesqrt(1.0 + excess * excess);
  colour = vec4(light, toneWeight(light));
}
