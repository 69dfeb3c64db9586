// The sky, with high cloud and the discs of sun and moon.
#include "sky.glsl"
#include "cirrus.glsl"

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

// Radians. Both are drawn larger than life, as the eye remembers them.
const float SUN_RADIUS = 0.009;
const float MOON_RADIUS = 0.013;

float disc(float angle, float radius) {
  return saturate((radius - angle) / VIEW.pixelSize + 0.5);
}

// The glare around a bright disc: 1 at its centre.
float glare(float angle, float width) {
  float x = angle / width;
  return 1.0 / (1.0 + x * x * (1.0 + 0.15 * x));
}

void main() {
  vec3 direction = normalize(viewRay(clip));
  float fromSun = distance(direction, frame.toSun);
  float fromMoon = distance(direction, frame.toMoon);
  float aboveSea = smoothstep(0.0, 0.004, direction.y);
  vec3 sun = skyLight.sunDisc.rgb * (12.0 * disc(fromSun, SUN_RADIUS) + 1.2 * glare(fromSun, SUN_RADIUS));
  vec3 moon = skyLight.moonDisc.rgb * vec3(0.85, 0.95, 1.15)
      * (2.5 * disc(fromMoon, MOON_RADIUS) + 0.12 * glare(fromMoon, 1.5 * MOON_RADIUS));
  colour = vec4(withCirrus(skyRadiance(direction), direction) + (sun + moon) * aboveSea, 1.0);
}
