// The light of the sky, and the haze of distance. All colours are linear and already exposed:
// white paint in the sun is about 1, by day and by night a lamp of 4 glows. Any stage may call these.
#include "air.glsl"

layout(set = 0, binding = SKY_BINDING + 1) uniform sampler2D skyTable;

// Layer 0 is the colour of far haze, by direction. Layer 1 is a tile of a fog's billows.
layout(set = 0, binding = SKY_BINDING + 2) uniform sampler2DArray hazeTable;

// Across, the tables go once round a diamond, which needs no arc tangent. Their rows are finest at
// the horizon, and stop short of the zenith so that the sampler does not wrap there.
vec2 skyTableUv(vec3 direction) {
  float east = direction.x / max(abs(direction.x) + abs(direction.z), 1e-9);
  float around = direction.z < 0.0 ? 0.25 + 0.25 * east : 0.75 - 0.25 * east;
  return vec2(around, 0.5 + 0.48 * sign(direction.y) * sqrt(abs(direction.y)));
}

// The sky in a unit direction, with its weather but without sun or moon. Below the horizon is hazy
// open sea.
vec3 skyRadiance(vec3 direction) {
  return textureLod(skyTable, skyTableUv(direction), 0.0).rgb;
}

// The unit vector towards the sun or, at night, the moon.
vec3 lightDirection() {
  return frame.toLight;
}

// Its illuminance on a surface that faces it: white matte paint there has this over PI.
vec3 lightColour() {
  return skyLight.light.rgb;
}

// What white matte paint gives back of the light from sky and ground, lightning included.
vec3 ambientLight(vec3 normal) {
  vec3 sum = skyLight.ambient.rgb + skyLight.ambientX.rgb * normal.x
      + skyLight.ambientY.rgb * normal.y + skyLight.ambientZ.rgb * normal.z;
  return max(sum, 0.0);
}

// The sky as a surface of some roughness mirrors it.
vec3 skyReflection(vec3 direction, float roughness) {
  return mix(skyRadiance(direction), ambientLight(direction), saturate(roughness * roughness * 2.0));
}

const float FOG_BANK_METRES = 19000.0;

// The fog's top where the ray to a position comes down into it: wide banks that stay, and billows
// that drift. Each fades out as it grows too small for the pixels.
vec3 billowTowards(vec3 position) {
  float above = frame.camera.y - 0.7 * weather.fogTop;
  if (weather.fog <= 0.0 || above <= 0.0 || position.y >= 0.0) {
    return FLAT_FOG;
  }
  vec3 entry = position * min(above / -position.y, 1.0);
  float footprint = VIEW.pixelSize * dot(entry, entry) / max(-entry.y, 1e-3);
  vec2 banks = (frame.camera.xz + entry.xz) / FOG_BANK_METRES;
  vec2 billows = (frame.wrappedCamera.xz - weather.drift + entry.xz) / WRAP_METRES;
  vec3 sum = textureLod(hazeTable, vec3(banks, 1.0), 0.0).rgb * vec3(0.6, 0.4, 0.4) / (1.0 + footprint / 700.0)
      + textureLod(hazeTable, vec3(billows, 1.0), 0.0).rgb * vec3(0.4, 0.6, 0.6) / (1.0 + footprint / 150.0);
  // A level ray meets the top nowhere, so the billows must be gone before it is level.
  float steep = saturate(-60.0 * position.y / max(length(position), 1e-6));
  return FLAT_FOG + sum * (steep * saturate(4.0 * above / weather.fogTop));
}

Veil veilAt(vec3 position) {
  vec3 far = textureLod(hazeTable, vec3(skyTableUv(unitOrZero(position)), 0.0), 0.0).rgb;
  return veilOver(position, far, billowTowards(position));
}

// How much of a colour at a position reaches the eye through haze and fog.
vec3 hazeTransmittance(vec3 position) {
  return veilAt(position).through;
}

// A colour as seen through haze and fog. Far away, in any direction, black becomes the sky.
vec3 applyHaze(vec3 colour, vec3 position) {
  Veil veil = veilAt(position);
  return veil.glow + colour * veil.through;
}
