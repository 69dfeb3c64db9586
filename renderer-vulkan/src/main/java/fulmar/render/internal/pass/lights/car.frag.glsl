#include "lighting.glsl"

layout(location = 0) centroid in vec4 position;
layout(location = 1) flat in vec4 normal;
layout(location = 2) flat in vec3 albedo;
layout(location = 3) flat in vec3 glow;
layout(location = 0) out vec4 colour;

void main() {
  Surface s = surface(position.xyz, unitOrZero(normal.xyz), albedo);
  s.roughness = mix(0.8, 0.36, normal.w);
  s.occlusion = 0.45 + 0.55 * saturate(position.w);
  s.snowing = 0.0;
  colour = vec4(applyHaze(shade(s) + glow, position.xyz), 1.0);
}
