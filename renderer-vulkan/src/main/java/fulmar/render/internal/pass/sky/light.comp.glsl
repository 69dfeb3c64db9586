// The colour of the direct light, and the ambient light of sky and ground.
#include "sky.glsl"
#include "atmosphere.glsl"

layout(local_size_x = 1) in;
layout(set = 1, binding = 0) uniform sampler2D transmittance;
layout(set = 1, binding = 1, std140) writeonly buffer Result {
  SkyLight result;
};

const int DIRECTIONS = 48;

// Paler than the real land, so that the underside of a white wing still reads as white.
const vec3 LAND_ALBEDO = vec3(0.26, 0.27, 0.25);

// Stands for the clouds and further bounces that keep real shadows open and less blue.
const float AMBIENT_GAIN = 1.5;
const float TWILIGHT_GAIN = 2.6; // with the sun low, the sky is all there is to fly by
const float AMBIENT_SATURATION = 0.6;

// Land lies at all heights, and is lit as if at this many metres.
const float LAND_HEIGHT = 300.0;

void main() {
  float eye = eyeRadius(frame.camera.y);
  float land = eyeRadius(LAND_HEIGHT);
  vec3 moon = frame.moonIlluminance * MOON_TINT;
  vec3 light = (frame.night > 0.0 ? moon : vec3(frame.sunIlluminance))
      * lightReaching(transmittance, land, frame.toLight.y);

  // The directions turn with the sun, so that none flickers as its glow passes over them.
  vec2 bearing = dot(frame.toSun.xz, frame.toSun.xz) > 1e-8 ? normalize(frame.toSun.xz) : vec2(1.0, 0.0);
  float gain = mix(TWILIGHT_GAIN, AMBIENT_GAIN, smoothstep(0.0, 0.5, frame.toSun.y));
  vec3 upward = vec3(0.0);
  vec3 sunward = vec3(0.0);
  for (int i = 0; i < DIRECTIONS; i++) {
    float y = (float(i) + 0.5) / float(DIRECTIONS);
    vec2 level = sqrt(1.0 - y * y) * vec2(cos(2.399963 * float(i)), sin(2.399963 * float(i)));
    vec2 turned = level.x * bearing + level.y * vec2(-bearing.y, bearing.x);
    vec3 sky = skyRadiance(vec3(turned.x, y, turned.y));
    sky = mix(vec3(luminance(sky)), sky, AMBIENT_SATURATION) * (gain / float(DIRECTIONS));
    upward += 2.0 * y * sky;
    sunward += level.x * sky;
  }
  vec3 ground = LAND_ALBEDO * (light * saturate(frame.toLight.y) / PI + upward);

  // Exact facing up and facing down; sideways it is the first-order spherical harmonic.
  result.light = vec4(light, 0.0);
  result.ambient = vec4(0.5 * (upward + ground), 0.0);
  result.ambientX = vec4(0.8 * sunward * bearing.x, 0.0);
  result.ambientY = vec4(0.5 * (upward - ground), 0.0);
  result.ambientZ = vec4(0.8 * sunward * bearing.y, 0.0);
  result.sunDisc = vec4(frame.sunIlluminance * lightReaching(transmittance, eye, frame.toSun.y), 0.0);
  float high = eyeRadius(CIRRUS_HEIGHT);
  vec3 highSun = frame.sunIlluminance * lightReaching(transmittance, high, frame.toSun.y);
  vec3 highLight = highSun + moon * lightReaching(transmittance, high, frame.toMoon.y) * 0.7;
  // The sheet is deep, and its top has whiter light than its middle.
  highLight += highLight.r * vec3(0.0, 0.09, 0.05);
  // Exposed for dusk on the ground, sunlit cloud would burn out and lose its colour.
  result.cirrus = vec4(highLight / (1.0 + max(highLight.r - 5.0, 0.0) / 7.0), 0.0);
  result.moonDisc = vec4(frame.night * lightReaching(transmittance, eye, frame.toMoon.y), 0.0);
}
