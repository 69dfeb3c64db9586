// What the surface mirrors: the sky and its clouds, the land, and the sun or the moon.
#include "lighting.glsl"
#include "cloud_shadow.glsl"
#include "surface.glsl"
#include "plane.glsl"

// See mirror.frag.glsl.
layout(set = 1, binding = SEA_BINDING + 3) uniform sampler2D mirrorMap;
layout(set = 1, binding = SEA_BINDING + 4) uniform sampler2D swayMap;

const float WATER_F0 = 0.02;

// The variance of slope that stands for the size of the sun.
const float SUN_VARIANCE = 6e-5;

// Glitter that is brighter than this grows only slowly, which keeps a low sun's path golden.
const float GLITTER_KNEE = 0.4;

// The share of their true swing by which waves move what is mirrored. All of it would be a mush.
const float WOBBLE = 0.5;

// The share of the picture's width, at each side, over which the mirror may be stretched.
const float WIDEST_STRIP = 0.04;

// The illuminance of a stroke of lightning, 2 km from it.
const vec3 STROKE_LIGHT = vec3(0.2, 0.21, 0.28);

// Schlick's curve. From dusk to dawn it is fuller than nature's, for the eye then sees the lights
// on the water far better than a screen shows them.
float fresnel(float cosine) {
  return mix(WATER_F0, 0.9, pow(saturate(1.0 - cosine), 5.0 - 1.3 * lowSun()));
}

vec3 bounce(vec3 toEye, vec3 normal) {
  vec3 ray = reflect(-toEye, normal);
  return normalize(vec3(ray.x, abs(ray.y) + 0.004, ray.z));
}

// The light that the surface mirrors, and in alpha the share of it.
vec4 reflection(Water water, vec3 normal, vec3 toEye, vec2 towards) {
  // At a low angle one sees mostly the faces that lean this way, which mirror higher sky.
  float spread = sqrt(0.5 * water.variance);
  float lean = 1.6 * spread * spread / (max(dot(normal, toEye), 0.0) + 0.8 * spread + 1e-4);
  vec3 tilt = vec3(towards.x, 0.0, towards.y) * (1.0 - toEye.y * toEye.y);
  // The clouds have one sharpness, so on rough water they are faint and follow the waves by half.
  vec3 calmer = normalize(mix(normal, vec3(0.0, 1.0, 0.0), 0.55));
  float blurred = 0.55 * smoothstep(0.02, 0.12, water.roughness) * (1.0 - weather.cloudCover * weather.cloudCover);
  vec4 sum = vec4(0.0);
  for (int side = -1; side <= 1; side += 2) {
    vec3 aside = tilt * (lean + 0.75 * float(side) * spread);
    vec3 facet = normalize(normal + aside);
    vec3 sky = skyRadiance(bounce(toEye, facet));
    vec3 clouded = withClouds(sky, bounce(toEye, normalize(calmer + aside)));
    sum += vec4(mix(clouded, sky, blurred), 1.0) * (0.5 * fresnel(dot(facet, toEye)));
  }

  // What stands close to the water moves little when the water tilts, and what is far moves much.
  vec2 here = gl_FragCoord.xy * frame.inverseSize;
  vec2 sway = textureLod(swayMap, vec2(clamp(here.x, WIDEST_STRIP, 1.0 - WIDEST_STRIP), here.y), 0.0).rg;
  vec3 swung = bounce(toEye, normalize(normal + tilt * (0.25 * lean)));
  float share = sway.x / (sway.y + 1e-3);
  vec2 uv = pictureUv(VIEW.position + mix(-toEye, vec3(swung.x, -swung.y, swung.z), WOBBLE * share));
  // An eye that looks down has a strip at each side whose sources are outside the picture.
  float strip = min(-0.6 * share * min(VIEW.forward.y, 0.0), WIDEST_STRIP);
  vec4 near = textureLod(mirrorMap, vec2(clamp(uv.x, strip, 1.0 - strip), uv.y), 0.0);
  near /= max(near.a, 1.0);
  // In a rough sea most facets look over the land's top.
  float low = saturate(1.0 - 8.0 * toEye.y);
  near *= 1.0 - smoothstep(0.06, 0.17, water.roughness) * mix(0.25, 0.75, low);
  // A lamp shows on the faces that are turned to it, which breaks its streak into bars.
  float lights = frame.night * smoothstep(0.02, 0.15, luminance(near.rgb));
  float bars = exp(clamp(0.9 * dot(water.slope, towards) / water.roughness, -1.5, 0.8));
  return vec4(sum.rgb * (1.0 - near.a) + near.rgb * mix(sum.a, sqrt(sum.a) * bars, lights), sum.a);
}

// Slopes scatter about the one that is drawn. Their tails are Student's and not a Gaussian's, whose
// steep edge would switch a glint on from one frame to the next.
vec3 glitter(Water water, vec3 toEye, vec3 toLight, vec3 light) {
  vec3 halfway = unitOrZero(toEye + toLight);
  float upright = max(halfway.y, 0.05);
  vec2 miss = halfway.xz / upright + water.slope;
  float variance = water.variance + SUN_VARIANCE;
  float falls = 1.0 / (1.0 + dot(miss, miss) / (4.0 * variance));
  float density = falls * falls * falls * falls * falls / (PI * variance);
  // Waves hide each other from a low eye and from a low sun.
  float hidden = 0.16 * water.roughness * water.roughness + 1e-5;
  float height = max(toLight.y, 0.0) + 0.004;
  float seen = inversesqrt(toEye.y * toEye.y + hidden) * height * inversesqrt(height * height + hidden);
  float squared = upright * upright;
  vec3 glints = light * (fresnel(dot(halfway, toEye)) * density * seen / (4.0 * squared * squared));
  float level = luminance(glints);
  return glints * (inversesqrt(1.0 + level / GLITTER_KNEE) / (1.0 + level / 150.0));
}

// A stroke is tall, so each place on the water takes the part of it that it mirrors best.
vec3 strokeGlitter(Water water, vec3 position, vec3 toEye) {
  if (weather.flash <= 0.0) {
    return vec3(0.0);
  }
  vec2 level = weather.stroke - position.xz;
  float range = length(level) + 300.0;
  vec3 toStroke = normalize(vec3(level.x, clamp(toEye.y * range, 30.0, weather.cloudBase), level.y));
  vec3 through = hazeTransmittance(vec3(weather.stroke.x, position.y, weather.stroke.y));
  return glitter(water, toEye, toStroke, STROKE_LIGHT * sqrt(through) * (weather.flash * 2000.0 / range));
}
