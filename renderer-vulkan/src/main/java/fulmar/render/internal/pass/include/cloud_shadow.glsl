// What the lower clouds do to the light. Each function is one lookup, in any stage or branch.
#include "view.glsl"

// The square shadow map, above a strip a quarter as tall: the square panorama, then the veil.
layout(set = 0, binding = CLOUD_BINDING) uniform sampler2D cloudAtlas;

// The share of the sun's or the moon's light that reaches a position.
float cloudShadow(vec3 position) {
  if (weather.cloudCover <= 0.0) {
    return 1.0;
  }
  // The map is finest at the camera, and has no edge.
  vec2 metres = vec2(dot(position, cloudAxes.across.xyz), dot(position, cloudAxes.along.xyz));
  vec2 warped = metres / (abs(metres) + vec2(cloudAxes.across.w, cloudAxes.along.w));
  // The opacity, and that times the height in kilometres at which the light is lost.
  vec2 cloud = textureLod(cloudAtlas, (0.5 + 0.495 * warped) * vec2(1.0, 0.8), 0.0).rg;
  float above = frame.camera.y + position.y - 1000.0 * cloud.y / max(cloud.x, 1e-3);
  return 1.0 - cloud.x * (1.0 - smoothstep(-120.0, 60.0, above));
}

// A colour of the sky in a unit direction, behind the clouds as they look from the sea below the
// camera. They are blurred, for reflections.
vec3 withClouds(vec3 sky, vec3 direction) {
  if (weather.cloudCover <= 0.0) {
    return sky;
  }
  vec2 disc = direction.xz * inversesqrt(max(dot(direction.xz, direction.xz), 1e-8))
      * (1.0 - sqrt(saturate(direction.y)));
  vec4 cloud = textureLod(cloudAtlas, vec2(0.125, 0.9) + 0.96 * vec2(0.125, 0.1) * disc, 0.0);
  return sky * (1.0 - cloud.a) + cloud.rgb;
}

// Roughly the share of a position's light that gets through the clouds to the eye. It is current
// in Pass.drawOverScene.
float cloudTransmittance(vec3 position) {
  if (weather.cloudCover <= 0.0) {
    return 1.0;
  }
  vec4 clip = toClip(position);
  vec2 place = clamp(clip.xy / max(clip.w, 1e-3), vec2(-0.989, -0.968), vec2(0.989, 0.968));
  // The opacity, and that times the kilometres to where the cloud starts and to where it ends.
  vec3 veil = textureLod(cloudAtlas, vec2(0.625, 0.9) + vec2(0.375, 0.1) * place, 0.0).rgb;
  vec2 span = 1000.0 * veil.yz / max(veil.x, 1e-3);
  float left = 1.0 - saturate((distance(position, VIEW.position) - span.x) / max(span.y - span.x, 1.0));
  return 1.0 - veil.x * (1.0 - left * left);
}
