// The sea draws its own bed from the maps, so it is opaque except in the last wash up a beach.
#include "shine.glsl"
#include "foam.glsl"
#include "body.glsl"

layout(set = 1, binding = SEA_BINDING + 2) uniform sampler2D wakeMap; // see wake.frag.glsl

layout(location = 0) in vec3 middlePosition;
layout(location = 1) in vec2 middleRest;
layout(location = 0) out vec4 colour;

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 FOAM = vec3(0.8);

// Noise in deviations, from kilometres down to metres, and lace from 0 to 1.
struct Mottle {
  float reaches;
  float gusts;
  float patches;
  float lace;
  float streaks;
};

// No tile's size is a multiple of another's, and each is bent by the one before.
Mottle mottleAt(vec2 world) {
  vec2 blown = alongWind(world);
  float reaches = deviations(pattern(blown / vec2(17300.0, 9100.0) - drift(vec2(1.0, 0.0)))).b;
  vec2 uv = blown / vec2(2300.0, 1630.0) - drift(vec2(3.0, 0.0)) + 0.02 * reaches;
  float gusts = deviations(pattern(uv)).b;
  vec4 close = pattern(blown.yx / vec2(171.0, 197.0) - drift(vec2(0.0, 4.0)) + 0.03 * gusts);
  float patches = deviations(close).b;
  float streaks = pattern(blown / vec2(4700.0, 310.0) + vec2(0.0, 0.002 * patches + 0.012 * gusts)).a;
  return Mottle(reaches, gusts, patches, close.a, streaks);
}

Footprint footprint(vec3 toEye, float range) {
  float across = range * VIEW.pixelSize;
  float height = VIEW.position.y - seaLevel() + 0.4 * sea.height;
  return Footprint(range, across, across * max(range / height, 1.0), normalize(toEye.xz + vec2(1e-6, 0.0)));
}

vec4 wakeAt(vec2 point) {
  vec2 uv = 0.5 + (pictureUv(vec3(point.x, seaLevel(), point.y)) - 0.5) / WAKE_MARGIN;
  return textureLod(wakeMap, uv, 0.0) * inside(uv, vec2(0.03));
}

// The lighter the wind, the patchier its ripples: cat's paws between glassy slicks.
float ripplesAt(float swell, float gust, float churn) {
  float patchy = mix(0.62, 0.22, smoothstep(2.0, 10.0, sea.windSpeed));
  float smoothed = 0.85 * smoothstep(0.0, 0.25, churn);
  return ripplesIn(swell) * exp(patchy * clamp(gust, -3.0, 1.8)) * (1.0 - smoothed);
}

// Ripples gather the sun into a net of bright lines on the bed.
float focusAt(vec2 point, float depth, float sunny) {
  float net = pattern(point / 25.6 + drift(vec2(17.0, 11.0))).a;
  float other = pattern(point.yx / 16.0 - drift(vec2(23.0, 40.0))).a;
  float lines = net * net * (0.35 + 1.3 * other) - 0.33;
  return 1.0 + 0.85 * lines * sunny * smoothstep(0.0, 0.5, depth) * exp(-0.15 * depth);
}

// Light comes through the top of a wave, most of all from behind it.
vec3 throughCrest(Water water, Footprint pixel, vec3 sun, vec3 around) {
  float lifted = saturate(0.25 + 0.3 * water.crest) * saturate(0.3 - 3.0 * dot(water.slope, pixel.towards));
  float behind = saturate(0.35 - 0.65 * dot(pixel.towards, frame.toLight.xz));
  return vec3(0.45, 1.0, 0.8) * (lifted * lifted * water.crestsShown)
      * (sun * (0.16 * behind * behind) + 0.22 * around);
}

void main() {
  // With MSAA, a pixel on the horizon may have its middle in the sky. That ray meets the sea behind
  // the eye, and would bring a sunset's glow round to the opposite horizon, so it is turned back.
  float ahead = dot(middlePosition - VIEW.position, VIEW.forward) < 0.0 ? -1.0 : 1.0;
  vec3 position = middlePosition * vec3(ahead, 1.0, ahead);
  vec2 rest = middleRest * ahead;
  float range = max(distance(VIEW.position, position), 0.05);
  vec3 toEye = (VIEW.position - position) / range;
  Footprint pixel = footprint(toEye, range);
  vec2 point = frame.wrappedCamera.xz + rest;

  vec2 uv = landUv(position);
  // Beyond the grid, the edge of a coarse mip level would smear the island out to the horizon.
  float offGrid = smoothstep(0.49, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5)));
  vec4 relief = mix(texture(reliefMap, uv), vec4(0.0, 0.0, SEA_FLOOR, 1.0), offGrid);
  float reef = texture(coverMap, uv).b;
  float swell = relief.w;
  vec2 biome = biomeOf(textureLod(climateMap, uv, 0.0).r);

  Mottle mottle = mottleAt(frame.camera.xz + rest);
  float gust = 0.72 * mottle.reaches + 0.62 * mottle.gusts;
  vec4 wake = wakeAt(rest);
  float churn = saturate(wake.a);
  Water water = waterAt(rest, pixel, swell, ripplesAt(swell, gust, churn), vec2(mottle.reaches, mottle.gusts));
  water.slope += wake.xy;
  water.variance += 0.03 * saturate(-wake.a);

  vec2 noise = vec2(mottle.gusts, mottle.patches);
  float still = max(-relief.z, 0.0);
  float tide = 0.05 * sin(2.0 * PI * fract(surge(0.0, noise) + 0.15));
  float depth = max(frame.camera.y + position.y - relief.z + tide - 0.05, 0.0);
  float blur = min(1.9 * fwidth(sqrt(still + 0.05)) + 0.015, 1.0);
  float bed = length(relief.xy);
  Surf surf = surfAt(mix(depth, still, smoothstep(0.1, 0.8, depth)), swell, bed, biome, noise, blur);
  water.slope += relief.xy * (surf.rise / (bed + 0.004));

  float limit = breakingPoint(swell, gust);
  float cover = max(max(surf.foam, wake.b), whiteHorses(water, limit))
      + windStreaks(mottle.streaks + 0.05 * mottle.patches, swell);
  float lace = pattern((point + 0.5 * water.slope) / 32.0 + 0.012 * mottle.patches).a;
  float foam = laced(cover, lace, mottle.lace, mottle.patches, sqrt(pixel.across * pixel.along));
  foam = max(foam, water.splashes);

  vec3 normal = normalize(vec3(-water.slope.x, 1.0, -water.slope.y));
  vec3 sun = lightColour() * sunShadow(position, UP);
  vec3 around = ambientLight(UP) + lamplight(position, UP);
  vec3 direct = sun * (saturate(dot(mix(normal, UP, 0.35), frame.toLight)) / PI);
  vec3 daylight = direct + around;

  // Ripples bend the view of the bed.
  vec2 below = point - toEye.xz * (0.9 * min(depth, 8.0)) + water.slope * (0.5 + 1.2 * min(depth, 3.0));
  float focus = focusAt(below, depth, luminance(direct) / (luminance(daylight) + 1e-5));
  // A wave is lighter at its top and on the side that faces the light, which shows it from above.
  float modelling = 0.075 * water.crest * water.crestsShown * swell - 0.03 * gust
      - dot(water.slope, 1.3 * frame.toLight.xz + 0.6 * sea.downwind);
  vec3 body = bodyAt(biome, below, toEye, depth, reef, focus, exp(modelling));
  float broken = smoothstep(-0.7, 1.0, max(water.crest, water.spent) - limit);
  float milk = max(max(0.55 * surf.milk, 0.5 * churn * churn), 0.3 * broken)
      * (0.45 + 0.8 * mottle.lace + 0.3 * lace) * smoothstep(0.0, 1.0, depth);
  body = mix(body, max(body, milkColour(biome)), milk) * daylight;
  float steep = (1.0 - toEye.y) * min(0.5 * sea.height * swell, 1.0);
  body += milkColour(biome) * steep * throughCrest(water, pixel, sun, around);

  vec4 mirrored = reflection(water, normal, toEye, pixel.towards);
  vec3 clear = body * (1.0 - mirrored.a) + mirrored.rgb
      + glitter(water, toEye, frame.toLight, sun) + strokeGlitter(water, position, toEye);
  // Foam stands up, and so catches a low sun.
  vec3 froth = FOAM * (daylight + sun * (0.15 / PI) * (1.0 - frame.toLight.y));

  // Far away the maps are blurred, and the terrain's own edge makes the better shoreline.
  float opacity = max(smoothstep(0.0, 0.07, depth), smoothstep(150.0, 400.0, range));
  colour = vec4(applyHaze(mix(clear, froth, foam), position), opacity);
}
