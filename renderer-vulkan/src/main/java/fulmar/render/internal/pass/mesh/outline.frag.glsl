#include "view.glsl"
#include "distances.glsl"
#include "outline.glsl"

layout(location = 0) centroid in vec4 point;
layout(location = 1) flat in vec4 tint;

layout(location = 0) out vec4 colour;

// How much nearer a thing must be to count as hiding it: in metres, and as a share of its distance.
// At its foot that is far more, since the ground and the grass there always are a little nearer.
const vec2 GAP_AT_FOOT = vec2(4.0, 0.12);
const vec2 GAP_ABOVE = vec2(0.6, 0.015);

// What is thinner than this many widths of the band, as a wire or a twig is, hides nothing.
const float REACH = 2.5;

float hiddenAt(vec2 pixel, float range, float gap) {
  float scene = sceneDistances(ivec2(clamp(pixel, vec2(0.0), frame.size - 1.0))).y;
  return saturate(2.0 * (range - scene) / gap - 2.0);
}

void main() {
  float range = distance(point.xyz, VIEW.position);
  float gap = dot(mix(GAP_AT_FOOT, GAP_ABOVE, smoothstep(0.45, 1.0, point.w)), vec2(1.0, range));
  float around = 0.0;
  for (int i = 0; i < 8; i++) {
    float angle = (float(i) + 0.5) * PI / 4.0;
    around += hiddenAt(gl_FragCoord.xy + vec2(cos(angle), sin(angle)) * (REACH * pixels), range, gap);
  }
  float hidden = hiddenAt(gl_FragCoord.xy, range, gap) * smoothstep(0.5, 0.85, around / 8.0);
  colour = vec4(tint.rgb, tint.a * (inPlainView != 0 ? 1.0 - 0.45 * hidden : hidden));
}
