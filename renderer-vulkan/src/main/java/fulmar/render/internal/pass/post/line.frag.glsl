layout(location = 0) in vec2 local;
layout(location = 1) flat in vec2 extent;
layout(location = 2) flat in vec4 tint;

layout(location = 0) out vec4 colour;

void main() {
  float away = length(vec2(local.x - clamp(local.x, 0.0, extent.x), local.y));
  float covered = clamp(0.5 + (extent.y - away) / 1.4, 0.0, 1.0);
  // Blending is in linear light, where the faint side of a bright edge would look too strong.
  colour = vec4(tint.rgb, tint.a * covered * covered * (3.0 - 2.0 * covered));
}
