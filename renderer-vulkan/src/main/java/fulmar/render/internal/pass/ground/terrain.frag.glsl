// The land. NEAR, CRAGS, WORKS and PAVED say what the patch may hold; see Shading.
#include "underfoot.glsl"
#include "stains.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 climate;
layout(location = 0) out vec4 colour;

// The share of the sun that leaves pass down to the forest floor, which is in their shadow.
const vec3 THROUGH_LEAVES = vec3(0.26, 0.3, 0.14);

void main() {
  Land land = landAt(position, frame.wrappedCamera.xz + position.xz, climate, 0.0);
  Cover cover = land.cover;
  Surface s = surface(position, normalize(mix(cover.normal, cover.evenNormal, 0.95 * land.made.covered)), cover.albedo);
  s.shadowNormal = vec3(0.0);
  s.specular = 0.0;
  s.occlusion = cover.openness;
  s.wetting = 1.0 - max(cover.snow, cover.wet);
  float snowed = freshSnow(land);
  s.snowing = snowed / max(weather.snowCover, 0.01);
#if NEAR
  addDetail(s, land, snowed);
#endif
#if WORKS
  addPuddles(s, land);
#endif
  float pixel = max(length(fwidth(position.xz)) * 0.7, 0.02);
  vec3 embers = vec3(0.0);
  if (anyStains()) {
    Stain stain = stainAt(position);
    s.albedo = stained(s.albedo, stain, position, pixel);
    embers = emberLight(stain, pixel);
  }
  vec3 lit = shade(s) + embers;
  if (cover.canopy > 0.0) {
    float dappled = cover.canopy * landShadow(position) * cloudShadow(position) * saturate(frame.toLight.y + 0.2) / PI;
    lit += s.albedo * lightColour() * THROUGH_LEAVES * dappled;
  }
  colour = vec4(applyHaze(lit, position), 1.0);
}
