// The glare of four pixels. Each is taken alone, so that the last draw can subtract just the same.
#include "glare.glsl"

layout(set = 1, binding = 0) uniform sampler2D scene;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

void main() {
  ivec2 last = textureSize(scene, 0) - 1;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    ivec2 pixel = 2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1);
    sum += glare(texelFetch(scene, min(pixel, last), 0).rgb);
  }
  colour = vec4(0.25 * sum, 1.0);
}
