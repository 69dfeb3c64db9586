// A ring that spreads on the ground, and a few droplets that leap from its middle.
#include "view.glsl"

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec4 tint;
layout(location = 2) flat in vec4 form;
layout(location = 0) out vec4 colour;

// A soft line or dot, widened to a pixel with the same light in all.
float mark(float away, float width) {
  float drawn = max(width, form.z);
  return saturate(1.0 - away / drawn) * width / drawn;
}

void main() {
  float spent = form.x;
  float tilt = clamp(form.y, 0.12, 1.0);
  float reach = 0.85 * sqrt(spent);
  vec2 level = vec2(place.x, place.y / tilt);
  float radius = max(length(level), 1e-4);
  float steepness = length(vec2(level.x, level.y / tilt)) / radius;
  float sum = 0.4 * mark(abs(radius - reach) / max(steepness, 1.0), 0.07);
  for (int i = 0; i < 4; i++) {
    float chance = fract(form.w * float(7 + 6 * i));
    float height = (0.6 + 3.2 * chance) * spent * (1.0 - spent) * sqrt(1.0 - 0.9 * tilt * tilt);
    vec2 droplet = vec2((fract(form.w * float(23 + 14 * i)) - 0.5) * 1.7 * reach, height);
    sum += mark(length((place - droplet) * vec2(1.0, 0.6)), 0.09) * min(0.09 / form.z, 1.0) * 1.5;
  }
  colour = tint * saturate(sum * (1.0 - spent) * saturate(12.0 * spent));
}
