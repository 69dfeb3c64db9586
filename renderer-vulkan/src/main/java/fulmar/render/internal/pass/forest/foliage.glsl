// Coverage and light, shared by meshes and impostors so that neither is the brighter. Crowns
// overlap many times, so whatever changes slowly across one is worked out for its vertices: haze,
// lamps, and the shadows of mountains and clouds. That is why trees do not call shade.
#include "lighting.glsl"

#ifdef VERTEX_STAGE
#define FOLIAGE out
#else
#define FOLIAGE in
#endif

// The height is 0 at the foot and 1 at the top.
layout(location = 0) FOLIAGE vec4 positionAndHeight;
// The light of lamps, and the share of the sun's that gets past mountains and clouds.
layout(location = 1) FOLIAGE vec4 lampsAndSun;
// What the haze adds and lets through; the tree's height in metres; and beyondCascades.
layout(location = 2) FOLIAGE vec4 glowAndTop;
layout(location = 3) FOLIAGE vec4 clarityAndBeyond;
layout(location = 4) flat FOLIAGE vec4 tintAndFade;
// Whether it has leaves; if it is low, how far towards the light it looks for its shadow; the
// height to which neighbours shade it; and one over the green of an unshaded leaf.
layout(location = 5) flat FOLIAGE vec4 traits;

#ifdef VERTEX_STAGE

#include "wind.glsl"

// How much paler a crown is while a gust in a gale turns up its leaves.
const float GUST_PALLOR = 0.55;

void lightVertex(Tree tree, Blow blow, vec3 position, vec3 normal, float gain) {
  lampsAndSun = vec4(lamplight(position, normal), landShadow(position) * cloudShadow(position));
  glowAndTop = vec4(applyHaze(vec3(0.0), position), tree.height * tree.scale);
  clarityAndBeyond = vec4(hazeTransmittance(position), beyondCascades(position));
  float pallor = GUST_PALLOR * min(tree.give, 0.6) / 0.6 * blow.strength * blow.gust;
  tintAndFade = vec4(tree.tint * (gain * (1.0 + pallor)), tree.fade);
  // Neighbours' shade climbs a tree as the sun sinks. Light reaches far down between spires, and
  // what is low mostly stands in the open.
  float line = mix(0.92, 0.62, saturate(frame.toLight.y)) - 0.2 * saturate(tree.slenderness - 1.0) - 0.4 * tree.low;
  // Only the far side of a bush is left in its own shadow.
  float clear = tree.low * tree.radius * tree.scale * mix(1.7, 0.9, tree.living);
  traits = vec4(tree.living, clear, line, 1.0 / max(tree.green, 0.01));
}

#else

#include "canopy_shadow.glsl"

// The metres behind a caster at which no light is left: among a tall tree's leaves, and on bark.
const float LEAF_SEEP = 6.0;
const float BARK_SEEP = 0.5;

// How much of each colour of light passes through a leaf, over its albedo.
const vec3 LEAF_TRANSLUCENCY = vec3(0.8, 0.74, 0.4);

// Sunlight that reaches shaded leaves by way of other leaves.
const float CANOPY_GLOW = 0.035;

// The share by which rain darkens a tree.
const float WET_DARKENING = 0.22;

// The alpha to write. Multisampling spreads a magnified edge over one pixel; without it, alpha is
// a test. Nothing is covered where this returns 0. It is a whole number of samples, since each GPU
// rounds what lies between in its own way. It takes derivatives.
float coverageOf(float alpha) {
#if SAMPLES > 1
  float coverage = saturate((alpha - 0.5) / clamp(fwidth(alpha), 0.01, 0.6) + 0.5);
  return coverage < 0.5 / float(SAMPLES) ? 0.0 : ceil(coverage * float(SAMPLES)) / float(SAMPLES);
#else
  return step(0.5, alpha);
#endif
}

// The same as a mask. Radeons ignore alpha once a shader writes a mask, so that must hold both.
int samplesOf(float coverage) {
  return (1 << int(coverage * float(SAMPLES) + 0.5)) - 1;
}

// The mask of a pixel's samples that go to the mesh in a cross-fade; the impostor has the rest.
// Their number is rounded by Jimenez's interleaved gradient noise.
int meshSamples() {
  float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  return (1 << int(tintAndFade.w * float(SAMPLES) + 0.999 * noise)) - 1;
}

// Snow lies on the outer boughs that face up, and leaves the dark beneath them. A short normal is
// the mean of many, some of which hold snow though the mean would not, so it rounds off the ramp.
float snowOnCrown(vec3 normal, float exposure) {
  float holds = 1.1 * normal.y + 1.4 * exposure - 1.5 - 0.7 * (1.0 - weather.snowCover);
  float variety = 1.5 * saturate(0.95 - dot(normal, normal));
  return saturate(0.5 * (holds + length(vec2(holds, variety)))) * min(4.0 * weather.snowCover, 0.9);
}

// The colour that reaches the eye. The point is a position, then its height as a share of the
// tree's. The normal is left as filtering made it: the mean of many leaves' is short, and so is lit
// as they are. At a narrowing of 1, shadows are filtered as they are for a far impostor.
vec3 shadeFoliage(vec4 point, vec3 normal, vec3 albedo, float narrowing) {
  // An impostor has no channel left to tell leaves from bark. Bark is greyish, and leaves are
  // either green or, in autumn, poor in blue.
  vec2 redAndBlue = albedo.rb / (albedo.g + 1e-4);
  float leaf = traits.x * saturate(max(5.0 * (1.0 - redAndBlue.x), 6.0 * (0.66 - redAndBlue.y)));
  // The baked shade is in the albedo, so what is pale is what lies open to the sky.
  float exposure = min(albedo.g * traits.w, 1.0);
  float snow = snowOnCrown(normal, exposure);
  albedo *= mix(tintAndFade.ggg, tintAndFade.rgb, leaf) * (1.0 - WET_DARKENING * weather.wetness);
  albedo = mix(albedo, FRESH_SNOW * (0.45 + 0.55 * exposure), snow);

  // A trunk lies behind its tree's flat caster, so it looks for its shadow from level with that.
  float belowCrown = (1.0 - leaf) * max(0.8 - point.w, 0.0) * glowAndTop.w;
  vec3 clear = frame.toLight * (belowCrown * frame.toLight.y + traits.y);
  // Beyond the shadow maps, a gradient stands in for the shade of neighbouring crowns.
  float overNeighbours = 0.12 + 0.8 * smoothstep(-0.3, 0.2, point.w - traits.z);
  float beyond = saturate(clarityAndBeyond.w);
  float lit = mix(1.0, overNeighbours, beyond);
  if (beyond < 1.0 && lampsAndSun.w > 0.0) {
    float seep = BARK_SEEP + leaf * clamp(0.3 * glowAndTop.w, 0.0, LEAF_SEEP);
    lit *= mix(canopyShadow(point.xyz + clear, seep, exposure, narrowing), 1.0, beyond);
  }

  float nl = dot(normal, frame.toLight);
  float towardsLight = dot(unitOrZero(VIEW.position - point.xyz), frame.toLight);
  float through = leaf * (1.0 - snow) * (0.5 * saturate(0.3 - nl) + schlick(saturate(1.0 + towardsLight)));
  vec3 sun = (saturate(nl) + LEAF_TRANSLUCENCY * through) * (lit / PI) + CANOPY_GLOW * saturate(frame.toLight.y + 0.2);
  // Multisampling can extrapolate past a thin triangle.
  vec3 light = lightColour() * sun * saturate(lampsAndSun.w) + ambientLight(normal) + clamp(lampsAndSun.rgb, 0.0, 16.0);
  return albedo * light * clamp(clarityAndBeyond.rgb, 0.0, 1.0) + max(glowAndTop.rgb, 0.0);
}

#endif
