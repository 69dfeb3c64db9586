#include "view.glsl"

#if SAMPLES > 1
layout(set = 1, binding = 0) uniform sampler2DMS depth;
#else
layout(set = 1, binding = 0) uniform sampler2D depth;
#endif

layout(location = 0) in vec2 clip;
layout(location = 0) out vec2 distances;

void main() {
  vec2 extremes = vec2(0.0, 1.0);
  for (int i = 0; i < SAMPLES; i++) {
    float stored = texelFetch(depth, ivec2(gl_FragCoord.xy), i).r;
    extremes = vec2(max(extremes.x, stored), min(extremes.y, stored));
  }
  // With no far plane, depth is the near plane's distance over the point's, and clip z is the first.
  float scale = toClip(VIEW.position).z * length(viewRay(clip));
  distances = scale / max(extremes, scale / 1e7);
}
