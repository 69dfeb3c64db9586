// The light of the sky, and the haze of distance. All colours are linear and already exposed:
// white paint in the sun is about 1, by day and by night a lamp of 4 glows.
#include "view.glsl"
#include "air.glsl"
#include "sky_light.glsl"

layout(set = 0, binding = SKY_BINDING, std140) uniform SkyLightBlock {
  SkyLight skyLight;
};
layout(set = 0, binding = SKY_BINDING + 1) uniform sampler2D skyTable;
layout(set = 0, binding = SKY_BINDING + 2) uniform sampler2D hazeTable;

// The tables run from the sun's bearing to its opposite, and are finest at the horizon.
vec2 skyTableUv(vec3 direction) {
  float lengths = dot(direction.xz, direction.xz) * dot(frame.toSun.xz, frame.toSun.xz);
  float cosine = dot(direction.xz, frame.toSun.xz) * inversesqrt(max(lengths, 1e-12));
  float height = sign(direction.y) * sqrt(abs(direction.y));
  return vec2(sqrt(saturate(0.5 - 0.5 * cosine)), 0.5 + 0.5 * height);
}

// The sky in a unit direction, without sun or moon. Below the horizon is hazy open sea.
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

// What white matte paint gives back of the light from sky and ground.
vec3 ambientLight(vec3 normal) {
  vec3 sum = skyLight.ambient.rgb + skyLight.ambientX.rgb * normal.x
      + skyLight.ambientY.rgb * normal.y + skyLight.ambientZ.rgb * normal.z;
  return max(sum, 0.0);
}

// The sky as a surface of some roughness mirrors it.
vec3 skyReflection(vec3 direction, float roughness) {
  return mix(skyRadiance(direction), ambientLight(direction), saturate(roughness * roughness * 2.0));
}

// How much of a colour at a position reaches the eye.
vec3 hazeTransmittance(vec3 position) {
  return exp(-HAZE_EXAGGERATION * opticalDepth(max(frame.camera.y, 0.0), position.y, length(position)));
}

const float NEAR_AIR_ROW = -0.14;
const float NEAR_AIR_METRES = 12000.0;

// A colour as seen through the air. At the horizon it becomes the sky.
vec3 applyHaze(vec3 colour, vec3 position) {
  float distance = max(length(position), 1e-6);
  vec3 direction = position / distance;
  // The horizon glows with air hundreds of kilometres off, which at dusk is still in the sun.
  // Near things take the colour of near air, which is in the table's lower rows.
  direction.y = min(direction.y,
                    NEAR_AIR_ROW / (1.0 + distance * distance / (NEAR_AIR_METRES * NEAR_AIR_METRES)));
  vec3 haze = textureLod(hazeTable, skyTableUv(direction), 0.0).rgb;
  return mix(haze, colour, hazeTransmittance(position));
}
