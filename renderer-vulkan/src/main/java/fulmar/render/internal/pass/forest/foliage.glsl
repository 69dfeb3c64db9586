// Coverage and light, shared by meshes and impostors so that neither is the brighter.
#include "lighting.glsl"

// How much light passes through a leaf.
const float LEAF_TRANSLUCENCY = 0.7;

// Sunlight that reaches shaded leaves by way of other leaves.
const float CANOPY_GLOW = 0.035;

// The alpha to write. Multisampling spreads a magnified edge over one pixel; without it, alpha is
// a test. Nothing is covered where this returns 0. It takes derivatives.
float coverageOf(float alpha) {
#if SAMPLES > 1
  float coverage = saturate((alpha - 0.5) / clamp(fwidth(alpha), 0.01, 0.6) + 0.5);
  return coverage < 0.5 / float(SAMPLES) ? 0.0 : coverage;
#else
  return step(0.5, alpha);
#endif
}

// Whether a pixel goes to the mesh during a cross-fade, by Jimenez's interleaved gradient noise.
bool meshHasPixel(float meshShare) {
  return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) < meshShare;
}

// Beyond the shadow maps, stands in for the shade of neighbouring crowns, which climbs a tree as
// the sun sinks. The height is 0 at the foot and 1 at the top.
float neighbourShade(vec3 position, float height, vec3 traits) {
  float rim = cascadeRim(toLightSpace(position), frame.cascades[SHADOW_CASCADES - 1]);
  float line = mix(0.92, 0.62, saturate(frame.toLight.y));
  // Light reaches far down between spires, and what is low mostly stands in the open.
  line -= 0.2 * saturate(traits.z - 1.0) + 0.4 * sign(traits.y);
  float lit = 0.12 + 0.8 * smoothstep(line - 0.3, line + 0.2, height);
  return mix(1.0, lit, smoothstep(0.7, 0.98, rim));
}

// The point is a position, then its height as a share of the tree's. The normal is left as
// filtering made it: the mean of many leaves' is short, and so is lit as they are. The traits are
// what shadingTraits in tree.glsl gives.
vec3 shadeFoliage(vec4 point, vec3 normal, vec3 albedo, vec4 tintAndTop, vec3 traits) {
  // An impostor has no channel left to tell leaves from bark. Bark is greyish, and leaves are
  // either green or, in autumn, poor in blue.
  vec2 redAndBlue = albedo.rb / (albedo.g + 1e-4);
  float leaf = traits.x * saturate(max(5.0 * (1.0 - redAndBlue.x), 6.0 * (0.66 - redAndBlue.y)));
  // A trunk lies behind its tree's flat caster, so it looks for its shadow from level with that.
  float belowCrown = (1.0 - leaf) * max(0.8 - point.w, 0.0) * tintAndTop.w;
  // So does all of a low thing. Only the far side of a bush is left in its own shadow.
  float clear = belowCrown * frame.toLight.y + traits.y * mix(1.7, 0.9, traits.x);
  vec3 position = point.xyz + frame.toLight * clear;

  Surface s = surface(position, normal, albedo * mix(tintAndTop.ggg, tintAndTop.rgb, leaf));
  s.shadowNormal = vec3(0.0);
  s.specular = 0.0;
  s.translucency = LEAF_TRANSLUCENCY * leaf;
  s.sunVisibility = neighbourShade(position, point.w, traits);
  return shade(s) + s.albedo * lightColour() * (CANOPY_GLOW * saturate(frame.toLight.y + 0.2));
}
