#include "view.glsl"

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec4 tint;
layout(location = 2) flat in vec4 form;
layout(location = 0) out vec4 colour;

void main() {
  float squared = dot(place, place);
  // A flake that is near and slow enough to show its shape is a lumpy clump.
  float lumps = sin(4.1 * place.x + form.y) * sin(3.7 * place.y + form.z);
  squared *= 1.0 + form.w * (0.55 + 0.55 * lumps) / form.x;
  float inside = saturate(1.0 - squared);
  colour = tint * (inside * inside * (3.0 - 2.0 * inside));
}
