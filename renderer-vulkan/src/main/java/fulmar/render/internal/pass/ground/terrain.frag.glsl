// The land. Patches near an airport are drawn with PAVED defined.
#include "lighting.glsl"
#include "cover.glsl"
#ifdef PAVED
#include "paving.glsl"
#endif

layout(location = 0) in vec3 position;
layout(location = 1) flat in int pavementRun;
layout(location = 0) out vec4 colour;

void main() {
  vec2 wrapped = frame.wrappedCamera.xz + position.xz;
  Grains grains = grainsAt(wrapped);
  vec3 point = vec3(wrapped.x, frame.camera.y + position.y, wrapped.y);
  Cover cover = coverAt(point, landUv(position), grains);
#ifdef PAVED
  float paved = pave(cover.albedo, position, pavementRun, grains);
  cover.normal = normalize(mix(cover.normal, vec3(0.0, 1.0, 0.0), 0.9 * paved));
#endif
  Surface s = surface(position, cover.normal, cover.albedo);
  s.shadowNormal = vec3(0.0, 1.0, 0.0);
  s.specular = 0.0;
  s.occlusion = cover.openness;
  colour = vec4(applyHaze(shade(s), position), 1.0);
}
