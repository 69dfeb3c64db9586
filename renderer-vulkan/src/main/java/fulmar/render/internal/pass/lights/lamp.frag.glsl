#include "view.glsl"

layout(location = 0) in vec2 corner; // in radii of the lens
layout(location = 1) flat in vec4 glow;
layout(location = 0) out vec4 colour;

void main() {
  float squared = dot(corner, corner);
  float core = exp(-1.6 * squared);
  float rim = max(1.0 - squared / 9.0, 0.0);
  // The core hides what is behind it, so that a red lamp stays red against sunlit grass.
  colour = vec4(glow.rgb * (core + 0.02 * frame.night * rim * rim * rim), min(glow.a * core, 1.0));
}
