// Adds light to the mirror, and covers nothing.
#include "view.glsl"
#include "streak.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec4 glow;
layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 sway;

void main() {
  vec2 off = vec2(corner.x, corner.y < 0.0 ? corner.y / NEAR_END : corner.y);
  float shape = max(exp(-0.5 * dot(off, off)) - exp(-0.5 * DEVIATIONS * DEVIATIONS), 0.0);
  colour = vec4(glow.rgb * shape, 0.0);
  sway = vec4(glow.a, 1.0, 0.0, 0.0) * (SWAY_WEIGHT * saturate(20.0 * luminance(colour.rgb)));
}
