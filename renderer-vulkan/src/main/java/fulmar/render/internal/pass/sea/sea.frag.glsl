// The sea draws its own bed from the maps, so it is opaque except in the last wash up a beach.
#include "lighting.glsl"
#include "cloud_shadow.glsl"
#include "foam.glsl"
#include "body.glsl"
#include "plane.glsl"

layout(set = 1, binding = SEA_BINDING + 2) uniform sampler2D wakeMap; // see wake.frag.glsl
layout(set = 1, binding = SEA_BINDING + 3) uniform sampler2D mirrorMap; // see mirror.frag.glsl
layout(set = 1, binding = SEA_BINDING + 4) uniform sampler2D swayMap;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 rest;
layout(location = 0) out vec4 colour;

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 FOAM = vec3(0.8);
const float WATER_F0 = 0.02;

// The variance of slope that stands for the size of the sun.
const float SUN_VARIANCE = 6e-5;

// Glitter that is brighter than this grows only slowly, which keeps a low sun's path golden.
const float GLITTER_KNEE = 0.9;

// The share of their true swing by which waves move what is mirrored. All of it would be a mush.
const float WOBBLE = 0.5;

float fresnel(float cosine) {
  return mix(WATER_F0, 0.9, schlick(saturate(cosine)));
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
  vec4 sum = vec4(0.0);
  for (int side = -1; side <= 1; side += 2) {
    vec3 facet = normalize(normal + tilt * (lean + 0.75 * float(side) * spread));
    vec3 ray = bounce(toEye, facet);
    sum += vec4(skyRadiance(ray), 1.0) * (0.5 * fresnel(dot(facet, toEye)));
  }

  // What stands close to the water moves little when the water tilts, and what is far moves much.
  vec2 sway = textureLod(swayMap, gl_FragCoord.xy * frame.inverseSize, 0.0).rg;
  vec3 swung = bounce(toEye, normalize(normal + tilt * (0.25 * lean)));
  vec3 ray = mix(-toEye, vec3(swung.x, -swung.y, swung.z), WOBBLE * sway.x / (sway.y + 1e-3));
  vec4 near = textureLod(mirrorMap, pictureUv(VIEW.position + ray), 0.0);
  near /= max(near.a, 1.0);
  // In a rough sea most facets look over the land's top.
  near *= 1.0 - smoothstep(0.06, 0.17, water.roughness) * mix(0.25, 0.75, saturate(1.0 - 8.0 * toEye.y));
  return vec4(sum.rgb * (1.0 - near.a) + near.rgb * sum.a, sum.a);
}

// The share of the light's illuminance that glints at the eye. Slopes are Gaussian (Cox and Munk
// 1954) about the one that is drawn, with a few that are steeper.
float glitter(Water water, vec3 toEye) {
  vec3 halfway = unitOrZero(toEye + frame.toLight);
  float upright = max(halfway.y, 0.05);
  vec2 miss = halfway.xz / upright + water.slope;
  float variance = water.variance + SUN_VARIANCE;
  float off = dot(miss, miss) / variance;
  float density = (0.92 * exp(-off) + 0.027 * exp(-off / 3.0)) / (PI * variance);
  // Waves hide each other from a low eye and from a low sun.
  float hidden = 0.16 * water.roughness * water.roughness + 1e-5;
  float height = max(frame.toLight.y, 0.0) + 0.004;
  float seen = inversesqrt(toEye.y * toEye.y + hidden) * height * inversesqrt(height * height + hidden);
  return fresnel(dot(halfway, toEye)) * density * seen / (4.0 * upright * upright * upright * upright);
}

vec4 wakeAt(vec2 point) {
  vec2 uv = 0.5 + (pictureUv(vec3(point.x, seaLevel(), point.y)) - 0.5) / WAKE_MARGIN;
  return textureLod(wakeMap, uv, 0.0) * inside(uv, vec2(0.03));
}

void main() {
  vec3 toEye = VIEW.position - position;
  Footprint pixel;
  pixel.range = max(length(toEye), 0.05);
  toEye /= pixel.range;
  pixel.across = pixel.range * VIEW.pixelSize;
  pixel.along = pixel.across * pixel.range / min(VIEW.position.y - seaLevel() + 0.4 * sea.height, pixel.range);
  pixel.towards = normalize(toEye.xz + vec2(1e-6, 0.0));
  float spacing = sqrt(pixel.across * pixel.along);

  vec2 uv = landUv(position);
  vec4 relief = texture(reliefMap, uv);
  vec4 layers = texture(coverMap, uv);
  // Beyond the grid, the edge of a coarse mip level would smear the island out to the horizon.
  float offGrid = smoothstep(0.49, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5)));
  relief = mix(relief, vec4(0.0, 0.0, SEA_FLOOR, 1.0), offGrid);
  float swell = relief.w;
  vec2 biome = biomeOf(textureLod(climateMap, uv, 0.0).r);

  // Noise from kilometres down to metres. No tile's size is a multiple of another's.
  vec2 blown = alongWind(frame.camera.xz + rest);
  float reaches = deviations(pattern(blown / vec2(17300.0, 9100.0) - drift(vec2(1.0, 0.0)))).b;
  float gusts = deviations(pattern(blown / vec2(2300.0, 1630.0) - drift(vec2(3.0, 0.0)) + 0.02 * reaches)).b;
  vec4 coarse = pattern(blown.yx / vec2(171.0, 197.0) - drift(vec2(0.0, 4.0)) + 0.03 * gusts);
  float streaks = pattern(blown / vec2(2900.0, 240.0) + vec2(0.0, 0.004 * deviations(coarse).b + 0.01 * gusts)).a;
  float gust = 0.72 * reaches + 0.62 * gusts;

  vec4 wake = wakeAt(rest);
  float slick = saturate(wake.a);
  // The lighter the wind, the patchier: cat's paws between glassy slicks.
  float patchy = mix(0.62, 0.22, smoothstep(2.0, 10.0, sea.windSpeed));
  float ripples = ripplesIn(swell) * exp(patchy * clamp(gust, -3.0, 1.8)) * (1.0 - 0.85 * smoothstep(0.0, 0.25, slick));
  Water water = waterAt(rest, pixel, swell, ripples, vec2(reaches, gusts));
  water.slope += wake.xy;
  water.variance += 0.03 * saturate(-wake.a);

  vec2 noise = vec2(gusts, deviations(coarse).b);
  float still = max(-relief.z, 0.0);
  float tide = 0.05 * sin(2.0 * PI * fract(surge(0.0, noise) + 0.15));
  float depth = max(frame.camera.y + position.y - relief.z + tide - 0.05, 0.0);
  float blur = min(1.9 * fwidth(sqrt(still + 0.05)) + 0.015, 1.0);
  float bed = length(relief.xy);
  Surf surf = surfAt(mix(depth, still, smoothstep(0.1, 0.8, depth)), swell, bed, biome, noise, blur);
  water.slope += relief.xy * (surf.rise / (bed + 0.004));

  vec2 point = frame.wrappedCamera.xz + rest;
  float limit = breakingPoint(swell, gust);
  float gale = smoothstep(6.0, 14.0, sea.windSpeed) * swell;
  float cover = max(max(surf.foam, wake.b), whiteHorses(water, limit))
      + 0.26 * gale * smoothstep(0.62, 1.0, streaks + 0.06 * noise.y);
  float lace = pattern((point + 0.5 * water.slope) / 32.0 + 0.012 * noise.y).a;
  float foam = laced(cover, lace, coarse.a, noise.y, spacing);

  vec3 normal = normalize(vec3(-water.slope.x, 1.0, -water.slope.y));
  vec3 sun = lightColour() * sunShadow(position, UP);
  vec3 around = ambientLight(UP) + lamplight(position, UP);
  vec3 daylight = sun * (saturate(dot(mix(normal, UP, 0.35), frame.toLight)) / PI) + around;

  // Ripples bend the view of the bed, and gather the sun there into a net of bright lines.
  vec2 below = point - toEye.xz * (0.9 * min(depth, 8.0)) + water.slope * (0.5 + 1.2 * min(depth, 3.0));
  float net = pattern(below / 25.6 + drift(vec2(17.0, 11.0))).a;
  float sunny = luminance(sun) * max(frame.toLight.y, 0.0) / (PI * luminance(daylight) + 1e-5);
  float focus = 1.0 + saturate(sunny) * smoothstep(0.0, 0.5, depth) * exp(-0.15 * depth) * 1.1 * (net - 0.5) * net;
  // A wave is lighter at its top and on the side that faces the light, which shows it from above.
  float modelling = 0.075 * water.crest * water.crestsShown * swell - 0.03 * gust
      - dot(water.slope, 1.3 * frame.toLight.xz + 0.6 * sea.downwind);
  vec3 body = bodyAt(biome, below, toEye, depth, layers.b, focus, exp(modelling));
  float milk = max(max(0.55 * surf.milk, 0.5 * slick * slick), 0.4 * smoothstep(-0.7, 1.0, max(water.crest, water.spent) - limit) );
  body = mix(body, max(body, milkColour(biome)), milk * (0.45 + 0.8 * coarse.a + 0.3 * lace) * smoothstep(0.0, 1.0, depth)) * daylight;

  // Light comes through the top of a wave, most of all from behind it.
  float lifted = saturate(0.25 + 0.3 * water.crest) * saturate(0.3 - 3.0 * dot(water.slope, pixel.towards));
  float behind = saturate(0.35 - 0.65 * dot(pixel.towards, frame.toLight.xz));
  float thin = lifted * lifted * (1.0 - toEye.y) * min(0.5 * sea.height * swell, 1.0) * water.crestsShown;
  body += milkColour(biome) * vec3(0.45, 1.0, 0.8) * thin * (sun * (0.16 * behind * behind) + 0.22 * around);

  vec4 mirrored = reflection(water, normal, toEye, pixel.towards);
  vec3 glints = sun * glitter(water, toEye);
  glints *= inversesqrt(1.0 + luminance(glints) / GLITTER_KNEE) / (1.0 + luminance(glints) / 150.0);
  vec3 clear = body * (1.0 - mirrored.a) + mirrored.rgb + glints;
  // Foam stands up, and so catches a low sun.
  vec3 froth = FOAM * (daylight + sun * (0.15 / PI) * (1.0 - frame.toLight.y));

  // Far away the maps are blurred, and the terrain's own edge makes the better shoreline.
  float opacity = max(smoothstep(0.0, 0.07, depth), smoothstep(150.0, 400.0, pixel.range));
  colour = vec4(applyHaze(mix(clear, froth, foam), position), opacity);
}
