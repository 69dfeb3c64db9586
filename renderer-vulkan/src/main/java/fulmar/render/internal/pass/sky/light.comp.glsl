// The frame's SkyLight: direct and ambient light, and the colours of haze, fog and cloud.
#include "clear_sky.glsl"

const int DIRECTIONS = 64;

layout(local_size_x = DIRECTIONS) in;
layout(set = 1, binding = 1) uniform sampler2D transmittance;
layout(set = 1, binding = 2, std140) writeonly buffer Result {
  SkyLight result;
};

// Paler than the real land, so that the underside of a white wing still reads as white.
const vec3 LAND_ALBEDO = vec3(0.26, 0.27, 0.25);
const vec3 ISLANDS_ALBEDO = vec3(0.07, 0.1, 0.13);

// Stands for the clouds and further bounces that keep real shadows open and less blue.
const float AMBIENT_GAIN = 1.5;
const float LOW_SUN_GAIN = 2.3;
const float TWILIGHT_GAIN = 3.1; // with the sun down, the sky is all there is to fly by
const float AMBIENT_SATURATION = 0.62;

// A low sun's beam is graded stronger and warmer.
const vec3 GOLDEN_HOUR = vec3(1.75, 1.38, 1.0);
const float GLOW_ON_GROUND = 0.022;

// Woods and fields are so dark that the moon which lights the sky would not show their relief.
const float MOON_ON_LAND = 2.0;

// What is left to fly by with no moon, or under cloud: the eye's own adaptation.
const vec3 NIGHT_AMBIENT = vec3(0.042, 0.074, 0.148);
const vec3 NIGHT_DECK = vec3(0.005, 0.009, 0.019);

const vec3 DUSK_DECK = vec3(0.98, 1.14, 1.3);
const vec3 FOG_TINT = vec3(0.92, 1.03, 1.0);

// Land lies at all heights, and is lit as if at this many metres.
const float LAND_HEIGHT = 300.0;

shared vec3 directions[DIRECTIONS];
shared vec3 radiances[DIRECTIONS];

// Light from above, as white paint gives it back: facing up, and the lean to east and to south.
struct Dome {
  vec3 up;
  vec3 east;
  vec3 south;
};

vec3 sunAt(float metres) {
  return frame.sunIlluminance * toRgb(lightReaching(transmittance, radiusAt(metres), frame.toSun.y));
}

vec3 moonAt(float metres) {
  vec3 reaching = toRgb(lightReaching(transmittance, radiusAt(metres), frame.toMoon.y));
  // The eye sees little of the red in a low moon's light.
  return frame.moonIlluminance * MOON_TINT * mix(vec3(luminance(reaching)), reaching, 0.6);
}

vec3 paled(vec3 colour, float saturation) {
  return mix(vec3(luminance(colour)), colour, saturation);
}

void lightClouds(vec3 openSky, vec3 daylight) {
  vec3 high = sunAt(CIRRUS_HEIGHT);
  result.openSky = vec4(openSky, 0.0);
  result.openGround = vec4(ISLANDS_ALBEDO * daylight, 0.0);
  result.sunAtBase = vec4(sunAt(weather.cloudBase), 0.0);
  result.sunAtTop = vec4(sunAt(weather.cloudTop), 0.0);
  result.sunAtCirrus = vec4(high, 0.0);
  result.moonAtClouds = vec4(moonAt(weather.cloudTop), 0.0);
  high += 0.7 * moonAt(CIRRUS_HEIGHT);
  // Exposed for dusk on the ground, sunlit cloud would burn out and lose its colour.
  result.cirrus = vec4(high / (1.0 + max(high.r - 5.0, 0.0) / 7.0), 0.0);
}

void main() {
  // The directions turn with the sun, so that none flickers as its glow passes over them.
  uint own = gl_LocalInvocationIndex;
  vec2 bearing = dot(frame.toSun.xz, frame.toSun.xz) > 1e-8 ? normalize(frame.toSun.xz) : vec2(1.0, 0.0);
  float y = (float(own) + 0.5) / float(DIRECTIONS);
  float angle = 2.0 * PI * fract(0.381966 * float(own));
  vec2 level = sqrt(1.0 - y * y) * (cos(angle) * bearing + sin(angle) * vec2(-bearing.y, bearing.x));
  directions[own] = vec3(level.x, y, level.y);
  radiances[own] = clearSky(vec3(level.x, y, level.y)) / float(DIRECTIONS);
  barrier();
  if (own != 0u) {
    return;
  }
  Dome dome = Dome(vec3(0.0), vec3(0.0), vec3(0.0));
  vec3 meanSky = vec3(0.0);
  float high = smoothstep(0.0, 0.5, frame.toSun.y);
  float gain = mix(mix(TWILIGHT_GAIN, LOW_SUN_GAIN, smoothstep(-0.04, 0.04, frame.toSun.y)), AMBIENT_GAIN, high);
  for (int i = 0; i < DIRECTIONS; i++) {
    vec3 sky = gain * paled(radiances[i], AMBIENT_SATURATION);
    // At dusk the band along the horizon lights little of the air nearby.
    meanSky += radiances[i] * mix(2.0 * directions[i].y, 1.0, 0.15 + 0.85 * high);
    dome.up += 2.0 * directions[i].y * sky;
    dome.east += 0.8 * directions[i].x * sky;
    dome.south += 0.8 * directions[i].z * sky;
  }

  // Each of the two is dark when the shadows pass from one to the other.
  float rise = saturate(frame.toLight.y);
  vec3 golden = mix(GOLDEN_HOUR, vec3(1.0), smoothstep(0.04, 0.36, frame.toSun.y));
  vec3 open = frame.night > 0.0 ? moonAt(LAND_HEIGHT) : sunAt(LAND_HEIGHT) * golden;
  vec3 daylight = open * (rise / PI) + dome.up;
  // The more moonlight there is, the less the eye needs.
  vec3 afterDark = NIGHT_AMBIENT * smoothstep(0.0, 0.7, frame.night) / (1.0 + 0.7 * open.g * (1.0 - deck));
  lightClouds(dome.up + 0.5 * afterDark, daylight);
  float moonGain = mix(1.0, MOON_ON_LAND, frame.night);

  // A deck lets a share of the daylight through, and lights the ground a little better than it should.
  float darkness = weather.cloudDarkness;
  // A low sun's red stays in its top, and what comes through is slate blue.
  vec3 grey = paled(daylight + open * (0.04 * (1.0 - high)), mix(0.2, 0.4, high))
      * mix(vec3(0.93, 1.0, 1.1), vec3(0.78, 0.98, 1.25), darkness) * mix(DUSK_DECK, vec3(1.0), high);
  vec3 underside = grey * (0.7 * exp2(-3.6 * darkness)) + NIGHT_DECK * frame.night;
  result.deck = vec4(underside, deck);
  dome = Dome(mix(dome.up, grey * (0.74 * exp2(-2.2 * darkness)), deck),
              dome.east * (1.0 - 0.85 * deck), dome.south * (1.0 - 0.85 * deck));

  // Added haze, and the fog over the eye, turn direct light into ambient light.
  float top = fogTopAt(FLAT_FOG);
  float eye = clamp(frame.camera.y / top, 0.0, 1.0);
  float overhead = weather.fog * top * (1.0 - eye) * meanFog(eye, 1.0);
  float kept = exp(-1.4 * overhead / (0.15 + rise)) * throughAddedHaze(LAND_HEIGHT, 0.1 + rise);
  vec3 direct = open * (1.0 - deck);
  float diffused = 1.0 - exp(-2.0 * overhead);
  vec3 fog = mix(0.62, 0.74, high) * FOG_TINT * paled(dome.up, 0.9) + 0.25 * afterDark;
  dome.up = paled(dome.up, 1.0 - 0.5 * diffused) + direct * ((1.0 - kept) * (0.7 * rise + 0.04) / PI);
  // No gap in a deck is wide enough for a low beam.
  result.light = vec4(open * (moonGain * kept * mix(1.0, smoothstep(0.04, 0.3, rise), deck)), 0.0);

  // Level ground gets little of a low sun's beam, and takes its gold from the glow round it.
  dome.up += direct * (kept * GLOW_ON_GROUND * (1.0 - high));

  vec3 flash = FLASH * weather.flash;
  vec3 stroke = towardsStroke();
  dome = Dome(dome.up + afterDark + 0.45 * flash,
              dome.east * (1.0 - diffused) + 0.2 * stroke.x * flash,
              dome.south * (1.0 - diffused) + 0.2 * stroke.z * flash);

  // Exact facing up and facing down; sideways it is the first-order spherical harmonic.
  float cloudBelow = smoothstep(0.3, 1.0, weather.cloudCover)
      * smoothstep(weather.cloudBase, weather.cloudTop + 1.0, frame.camera.y);
  vec3 ground = mix(LAND_ALBEDO, vec3(0.55), cloudBelow) * (direct * (kept * rise / PI) + dome.up);
  result.ambient = vec4(0.5 * (dome.up + ground), 0.0);
  result.ambientX = vec4(dome.east, 0.0);
  result.ambientY = vec4(0.5 * (dome.up - ground), 0.0);
  result.ambientZ = vec4(dome.south, 0.0);

  // The air before anything that is seen against a low light lies mostly in that thing's shadow.
  vec3 lit = paled(direct, 0.8) * mix(0.2, 1.0, smoothstep(0.02, 0.45, rise));
  vec3 air = mix(1.3, 1.0, high) * paled(meanSky, 0.75) + 0.075 * lit;
  result.air = vec4(mix(air, 0.85 * underside, deck) + FLASH_IN_HAZE * flash, 0.0);
  // The glow is the aerosol's, which has none of the gas's liking for blue.
  result.airGlow = vec4(vec3(0.38, 0.35, 0.21) * lit, 0.0);

  result.fog = vec4(mix(fog, 0.95 * underside, deck) + FLASH_IN_HAZE * flash, 0.0);
  vec3 onFog = paled(direct / sqrt(golden), 1.0 - 0.35 * diffused) * (1.0 - 0.7 * diffused) * exp(-0.08 * overhead / (0.1 + rise));
  result.fogGlow = vec4(onFog * (0.72 / PI), 0.1 + 0.9 * rise);
}
