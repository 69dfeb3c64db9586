// One thin sheet of ice cloud, far above anything that flies. It keeps the sun after the ground.
#include "sky.glsl"

layout(set = 1, binding = 0) uniform sampler2D cirrusPattern;

const float CIRRUS_TILE_METRES = 110000.0;
const float CIRRUS_OPACITY = 0.62;
const float PLANET_METRES = 6.36e6;

// The sky in a unit direction, with the cloud in front of it.
vec3 withCirrus(vec3 sky, vec3 direction) {
  // The sheet curves with the planet, which keeps its distance finite at the horizon.
  float below = max(CIRRUS_HEIGHT - frame.camera.y, 1.0);
  float rise = max(direction.y, 0.0);
  float distance = 2.0 * below / (rise + sqrt(rise * rise + 2.0 * below / PLANET_METRES));
  vec2 point = (frame.camera.xz + direction.xz * distance) / CIRRUS_TILE_METRES;
  vec2 uv = mat2(0.8, 0.6, -0.6, 0.8) * point;
  float banks = texture(cirrusPattern, uv + vec2(0.31, 0.12)).r;
  float fibres = texture(cirrusPattern, 3.0 * uv + vec2(frame.seconds / WRAP_SECONDS, 0.12 * banks)).g;
  float thickness = saturate(2.6 * (banks - 0.52) + 1.1 * (fibres - 0.5)) * smoothstep(0.4, 0.55, banks);

  // Ice scatters mostly forwards.
  float forward = 0.5 + 0.5 * dot(direction, frame.toSun);
  vec3 cloud = skyLight.cirrus.rgb * (0.2 + 0.3 * pow(saturate(forward), 8.0)) + 0.85 * sky;
  float seen = smoothstep(0.01, 0.16, direction.y) * smoothstep(0.0, 2000.0, below);
  return mix(sky, cloud, CIRRUS_OPACITY * seen * thickness * sqrt(thickness));
}
