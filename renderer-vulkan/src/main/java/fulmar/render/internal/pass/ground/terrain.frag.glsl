// The land. NEAR, CRAGS, WORKS and PAVED say what the patch may hold; see Shading.
#include "lighting.glsl"
#include "cover.glsl"
#include "roads.glsl"
#include "paving.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 climate;
layout(location = 0) out vec4 colour;

// The share of the sun that leaves pass down to the forest floor, which is in their shadow.
const vec3 THROUGH_LEAVES = vec3(0.26, 0.3, 0.14);

void main() {
  vec2 wrapped = frame.wrappedCamera.xz + position.xz;
  Grains grains = grainsAt(wrapped);
  vec3 point = vec3(wrapped.x, frame.camera.y + position.y, wrapped.y);
  Cover cover = coverAt(point, landUv(position), climate, grains);
  float paved = WORKS ? paintRoads(cover.albedo, position, grains) : 0.0;
  if (PAVED) {
    paved = max(paved, pave(cover.albedo, position, grains));
  }
  cover.normal = unitOrZero(mix(cover.normal, cover.evenNormal, 0.9 * paved));
  Surface s = surface(position, cover.normal, cover.albedo);
  s.shadowNormal = vec3(0.0, 1.0, 0.0);
  s.specular = 0.0;
  s.occlusion = cover.openness;
  float dappled = cover.canopy * landShadow(position) * saturate(frame.toLight.y + 0.2) / PI;
  vec3 lit = shade(s) + s.albedo * lightColour() * THROUGH_LEAVES * dappled;
  colour = vec4(applyHaze(lit, position), 1.0);
}
