// The panorama of cloud_shadow.glsl: the zenith is in the middle, and the horizon round the rim.
#define COARSE

const int MOST_STEPS = 32;
const float SHORTEST_STEP = 50.0;
const float PORTION = 0.6;
const int LUMPY_LIGHT_STEPS = 1;
const int SMOOTH_LIGHT_STEPS = 3;

#include "trace.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba16f) writeonly uniform image2D atlas;

void main() {
  int width = imageSize(atlas).x;
  float side = 0.25 * float(width);
  vec2 disc = (2.0 * (vec2(gl_GlobalInvocationID.xy) + 0.5) / side - 1.0) / 0.96;
  float rise = max(1.0 - length(disc), 0.05);
  rise *= rise;
  vec2 level = normalize(disc) * sqrt(1.0 - rise * rise);
  vec3 direction = vec3(level.x, rise, level.y);

  Gathered g = nothingGathered(0.0);
  trace(g, vec3(0.0, -frame.camera.y, 0.0), direction, 2.0 * FARTHEST, 1.5 / side, lightingAlong(direction));
  imageStore(atlas, ivec2(gl_GlobalInvocationID.xy) + ivec2(0, width),
             vec4(min(g.light, 6e4), saturate(g.opacity)));
}
