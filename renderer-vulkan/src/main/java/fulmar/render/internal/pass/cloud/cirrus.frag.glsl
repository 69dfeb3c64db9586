// One thin sheet of ice cloud, far above anything that flies. It keeps the sun after the ground.
#include "sky.glsl"
#include "layer.glsl"

layout(set = 1, binding = 0) uniform sampler2D cirrusMap;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

const float CIRRUS_OPACITY = 0.4;
const float BLUR_LEVEL = 3.0;
const float BLURRED_SHARE = 0.55;
const float PLANET_METRES = 6.36e6;

void main() {
  vec3 direction = normalize(viewRay(clip));
  // The sheet curves with the planet, which keeps its distance finite at the horizon.
  float below = max(CIRRUS_HEIGHT - frame.camera.y, 1.0);
  float rise = max(direction.y, 0.0);
  float distance = 2.0 * below / (rise + sqrt(rise * rise + 2.0 * below / PLANET_METRES));
  vec2 uv = layer.cirrus.xy + direction.xz * (distance * layer.cirrus.z);
  vec3 broad = texture(cirrusMap, uv).rgb;
  // A whole number keeps the pattern seamless where the camera's place wraps.
  vec3 fine = texture(cirrusMap, 3.0 * uv + 0.004 * broad.b).rgb;

  // Bare fibres look scratched into the sky, so each lies in a blur of its neighbours.
  broad.r = mix(broad.r, 1.15 * textureLod(cirrusMap, uv, BLUR_LEVEL).r, BLURRED_SHARE);

  float bank = smoothstep(0.0, 0.4, broad.g + 0.75 * weather.cirrus - 0.8);
  float fibres = broad.r * (0.7 + 0.5 * fine.r) * (0.4 + 0.7 * fine.b + 0.5 * broad.b) + 0.16 * bank * fine.r;
  float veil = 0.35 * bank * weather.cirrus * weather.cirrus;
  float thickness = saturate(bank * fibres + veil) * saturate(8.0 * weather.cirrus);

  // Ice scatters mostly forwards.
  float forward = 0.5 + 0.5 * dot(direction, frame.toSun);
  vec3 cloud = skyLight.cirrus.rgb * (0.2 + 0.3 * pow(saturate(forward), 8.0)) + 0.85 * skyRadiance(direction);
  float seen = smoothstep(0.01, 0.2, direction.y) * smoothstep(0.0, 2000.0, below);
  vec3 position = direction * distance;
  colour = vec4(applyHaze(cloud, position), 1.0) * (CIRRUS_OPACITY * seen * thickness);
}
