// A tile of a fog's top, in the haze table's second layer: its height, from -0.5 to 0.5, and its
// slopes to east and south.
#include "noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba16f) writeonly uniform image2DArray haze;

const float STEP = 0.008;
const float STEEPNESS = 0.035;

void main() {
  vec2 uv = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(haze).xy);
  vec3 heights;
  for (int i = 0; i < 3; i++) {
    heights[i] = fractal(vec3(uv + STEP * vec2(i == 1, i == 2), 0.3), 5, 4, 0.5);
  }
  vec2 slopes = (heights.yz - heights.x) * (STEEPNESS / STEP);
  imageStore(haze, ivec3(gl_GlobalInvocationID.xy, 1), vec4(clamp(heights.x, -0.5, 0.5), slopes, 0.0));
}
