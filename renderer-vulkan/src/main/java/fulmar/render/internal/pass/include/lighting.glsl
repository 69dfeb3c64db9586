// The one lighting function, for fragment shaders:
//
//   Surface s = surface(position, normal, albedo);
//   s.roughness = 0.4;
//   colour = vec4(applyHaze(shade(s), position), 1.0);
#include "sky.glsl"
#include "shadow.glsl"
#include "lamplight.glsl"

struct Surface {
  vec3 position;
  vec3 normal;         // unit length
  vec3 shadowNormal;   // the geometric normal, or zero for leaves
  vec3 albedo;
  float roughness;     // perceptual, from 0 to 1
  float metallic;
  float specular;      // scales all reflection; a constant 0 removes its cost
  float clearCoat;     // a glossy layer on top, from 0 to 1
  float translucency;  // the share of light that comes through from behind, as in a leaf
  float occlusion;     // how much of the sky it sees
  float sunVisibility; // shadows that the maps do not hold
  float wetting;       // how far rain darkens and polishes it, from 0 to 1
  float puddling;      // how far water stands on it and makes a mirror: 0 for grass, 1 for paving
  float snowing;       // how much fresh snow stays on it: 0 in flight, little where it is cleared
};

// A matte surface, to be adjusted.
Surface surface(vec3 position, vec3 normal, vec3 albedo) {
  return Surface(position, normal, normal, albedo, 0.9, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0);
}

const vec3 FRESH_SNOW = vec3(0.76, 0.79, 0.83);

// The share of a surface that fresh snow hides. As it deepens it holds on steeper slopes; it does
// not reach what is sheltered, and the sea washes it from the shore.
float snowOn(Surface s) {
  float depth = weather.snowCover * s.snowing;
  float holds = smoothstep(0.0, 0.45, s.normal.y - 1.0 + 0.85 * depth);
  float ashore = smoothstep(0.3, 1.5, frame.camera.y + s.position.y);
  return min(holds, 4.0 * depth) * ashore * smoothstep(0.1, 0.7, s.occlusion);
}

// Water fills the pores of what is rough, which darkens it, and lies as a film on what faces up.
Surface weathered(Surface s) {
  float wet = weather.wetness * s.wetting * saturate(0.75 + 0.6 * s.normal.y);
  float film = wet * s.puddling;
  s.albedo *= 1.0 - wet * (0.36 + 0.2 * s.puddling) * s.roughness * (1.0 - s.metallic);
  s.roughness = mix(s.roughness, min(s.roughness, 0.42 - 0.22 * s.puddling), wet * (0.7 + 0.3 * s.puddling));
  // Written so, a specular and a puddling that are both constant zeros stay one.
  s.specular = s.puddling > 0.0 ? max(s.specular, film) : s.specular;

  float snow = snowOn(s);
  // A little of what lies beneath shows through, so that fields and tiles keep their pattern.
  s.albedo = mix(s.albedo, FRESH_SNOW * min(0.86 + luminance(s.albedo), 1.0), 0.96 * snow);
  s.roughness = mix(s.roughness, 0.85, snow);
  s.metallic *= 1.0 - snow;
  s.clearCoat = s.clearCoat > 0.0 ? s.clearCoat * (1.0 - snow) : 0.0;
  return s;
}

// Widens a highlight by the normal's change across the pixel, so that it cannot sparkle
// (Tokuyoshi and Kaplanyan 2019). It takes derivatives, so call it outside branches.
float filteredRoughness(float roughness, vec3 normal) {
#ifdef FRAGMENT_STAGE
  vec3 dx = dFdx(normal);
  vec3 dy = dFdy(normal);
  float spread = min(0.5 * (dot(dx, dx) + dot(dy, dy)), 0.18);
  float alpha = roughness * roughness;
  return sqrt(sqrt(saturate(alpha * alpha + spread)));
#else
  return roughness;
#endif
}

float schlick(float cosine) {
  float x = 1.0 - cosine;
  return x * x * x * x * x;
}

// GGX with Hammon's visibility term, times the cosine; without Fresnel.
float highlight(vec3 normal, vec3 toEye, float roughness) {
  // The lower bound stands for the size of the sun.
  float alpha = max(roughness * roughness, 0.006);
  vec3 halfway = toEye + frame.toLight;
  float nh = dot(normal, halfway) * inversesqrt(max(dot(halfway, halfway), 1e-8));
  float nl = saturate(dot(normal, frame.toLight));
  float nv = max(dot(normal, toEye), 1e-3);
  float k = alpha / (max(1.0 - nh * nh, 0.0) + nh * nh * alpha * alpha);
  return min(k * k / PI * nl * 0.5 / mix(2.0 * nl * nv, nl + nv, alpha), 100.0);
}

// The light that leaves a surface towards the eye, before haze.
vec3 shade(Surface s) {
  if (weather.wetness + weather.snowCover > 0.0) {
    s = weathered(s);
  }
  vec3 toEye = unitOrZero(VIEW.position - s.position);
  float nl = dot(s.normal, frame.toLight);
  float nv = saturate(dot(s.normal, toEye));
  float towardsLight = dot(toEye, frame.toLight);
  vec3 light = lightColour() * (s.sunVisibility * sunShadow(s.position, s.shadowNormal));

  float through = s.translucency * (0.5 * saturate(0.3 - nl) + schlick(saturate(1.0 + towardsLight)));
  // A lamp is far larger in the sky than the sun, which the lower bound stands for.
  Lamplit lamp = lamplit(Lit(s.position, s.normal, toEye, 0.4 * s.translucency,
                             max(s.roughness * s.roughness, 0.07)));
  vec3 colour = s.albedo * (1.0 - s.metallic)
      * (light * ((saturate(nl) + through) / PI) + ambientLight(s.normal) * s.occlusion
         + lamp.matte * (0.4 + 0.6 * s.occlusion));

  if (s.specular <= 0.0 && s.clearCoat <= 0.0) {
    return colour;
  }

  vec3 mirrored = reflect(-toEye, s.normal);
  vec3 sky = skyRadiance(mirrored) * s.occlusion;
  vec3 blurred = mix(sky, ambientLight(mirrored) * s.occlusion, saturate(s.roughness * s.roughness * 2.0));
  vec3 f0 = mix(vec3(0.04), s.albedo, s.metallic);
  float lightFresnel = schlick(sqrt(saturate(0.5 + 0.5 * towardsLight)));
  float gloss = 1.0 - s.roughness;
  vec3 reflected = light * highlight(s.normal, toEye, s.roughness) * mix(f0, vec3(1.0), lightFresnel)
      + blurred * mix(f0 * (0.5 + 0.5 * gloss), max(f0, gloss * gloss), schlick(nv));
  reflected += lamp.gloss * mix(f0, vec3(gloss), 0.5 * schlick(nv)) * (0.25 / (0.3 + 0.7 * nv));
  colour += reflected * s.specular;

  if (s.clearCoat > 0.0) {
    const float COAT_ROUGHNESS = 0.14;
    float fresnel = s.clearCoat * mix(0.04, 0.8, schlick(nv));
    float glint = highlight(s.normal, toEye, COAT_ROUGHNESS) * mix(0.04, 1.0, lightFresnel);
    colour = mix(colour, sky, fresnel) + light * (glint * s.clearCoat);
  }
  return colour;
}
