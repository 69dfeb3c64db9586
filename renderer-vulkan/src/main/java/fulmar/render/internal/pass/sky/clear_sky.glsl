// The sky of this frame without its weather, between the keys on either side of each light's
// elevation and of the eye's height.
#include "air.glsl"
#include "atmosphere.glsl"

layout(set = 1, binding = 0) uniform sampler2D keys;

// For the sun and the moon: the columns of tiles of two keys, and the share of the second.
layout(push_constant) uniform Blend {
  vec3 sunKeys;
  float heightRow; // of tiles, with a fraction towards the next
  vec3 moonKeys;
  float deck;      // how far closed cloud hides the sky from the eye
};

const vec3 MOON_TINT = vec3(0.52, 0.78, 1.28);

// A graded print has the sky brighter than nature by day, and holds it back at sunset and by night.
const float DAY_GAIN = 1.6;
const float DUSK_GAIN = 0.95;
const vec3 MOON_GAIN = vec3(0.13, 0.19, 0.3);

// Airglow and starlight, raised so that a night with no moon still has a horizon.
const vec3 NIGHT_ZENITH = vec3(0.0026, 0.0074, 0.028);
const vec3 NIGHT_HORIZON = vec3(0.011, 0.026, 0.068);

// The blue hour, whose light has bounced further round the planet than the keys follow it.
const vec3 BLUE_HOUR = vec3(0.016, 0.038, 0.112);

const vec3 BELT_OF_VENUS = vec3(0.2, 0.062, 0.062);

const vec3 FLASH = vec3(0.62, 0.7, 1.0);
const float FLASH_IN_HAZE = 0.12;

vec4 key(float column, float row, vec2 texel) {
  return textureLod(keys, (vec2(column, row) * vec2(KEY_SIZE) + texel) / vec2(textureSize(keys, 0)), 0.0);
}

vec3 scattered(vec3 between, vec3 toLight, vec3 direction) {
  float lengths = dot(direction.xz, direction.xz) * dot(toLight.xz, toLight.xz);
  float bearing = dot(direction.xz, toLight.xz) * inversesqrt(max(lengths, 1e-12));
  vec2 texel = 0.5 + sqrt(vec2(saturate(0.5 - 0.5 * bearing), saturate(direction.y))) * vec2(KEY_SIZE - 1);
  float row = floor(heightRow);
  vec4 low = mix(key(between.x, row, texel), key(between.y, row, texel), between.z);
  vec4 high = mix(key(between.x, row + 1.0, texel), key(between.y, row + 1.0, texel), between.z);
  return toRgb(exp2(mix(low, high, heightRow - row) - KEY_BIAS));
}

// Dusk as it is remembered: amber round the sun, and rose where nature has a greenish grey.
vec3 duskGrade(vec3 direction) {
  float low = (1.0 - smoothstep(0.03, 0.3, frame.toSun.y)) * mix(0.4, 1.0, smoothstep(-0.08, 0.0, frame.toSun.y));
  float sunward = pow(saturate(0.5 + 0.5 * dot(direction, frame.toSun)), 3.0);
  vec3 band = mix(vec3(1.5, 1.1, 1.45), vec3(1.3, 0.88, 0.7), sunward);
  vec3 grade = mix(vec3(1.1, 1.1, 1.28), band, exp(-3.0 * direction.y));
  return mix(vec3(1.0), grade, low);
}

// The rose band opposite a setting sun, which rises on the planet's shadow. Clean air has it faintly.
vec3 beltOfVenus(vec3 direction) {
  float sunk = max(0.03 - frame.toSun.y, 0.0);
  float off = (direction.y - 0.05 - 1.7 * sunk) / (0.06 + 0.6 * sunk);
  float shown = smoothstep(-0.085, -0.015, frame.toSun.y) * (1.0 - smoothstep(0.0, 0.09, frame.toSun.y));
  return BELT_OF_VENUS * (shown * exp(-off * off) * smoothstep(-0.6, 0.8, -dot(direction, frame.toSun)));
}

// Below the horizon it stays as at the horizon.
vec3 clearSky(vec3 direction) {
  direction = direction.y < 0.0 ? unitOrZero(vec3(direction.x, 0.0, direction.z)) : direction;
  vec3 sum = frame.night * mix(NIGHT_ZENITH, NIGHT_HORIZON, exp(-5.0 * direction.y));
  // By 18 degrees below the horizon, the sun is gone.
  float sun = frame.sunIlluminance * smoothstep(-0.31, -0.24, frame.toSun.y);
  if (sun > 0.0) {
    sum += scattered(sunKeys, frame.toSun, direction) * duskGrade(direction)
        * (sun * mix(DUSK_GAIN, DAY_GAIN, smoothstep(0.0, 0.6, frame.toSun.y)));
    sum += beltOfVenus(direction);
  }
  float blueHour = smoothstep(-0.25, -0.08, frame.toSun.y) * smoothstep(0.0, 0.11, -frame.toSun.y);
  sum += BLUE_HOUR * (blueHour * exp(-5.0 * sum.r));
  if (frame.moonIlluminance > 0.0) {
    sum += scattered(moonKeys, frame.toMoon, direction) * MOON_TINT * MOON_GAIN * frame.moonIlluminance;
  }
  return sum;
}

// What a clear day's light has left after the weather's added haze, on its way out of the air.
float throughAddedHaze(float metres, float mu) {
  return exp(-addedAerosol() * AEROSOL_HEIGHT * exp(-max(metres, 0.0) / AEROSOL_HEIGHT) / length(vec2(mu, 0.03)));
}

vec3 towardsStroke() {
  return unitOrZero(vec3(weather.stroke.x, weather.cloudBase - frame.camera.y, weather.stroke.y));
}
