// What the lower clouds do to the light.
#include "view.glsl"
#include "weather.glsl"

// The share of the sun's or the moon's light that reaches a position.
float cloudShadow(vec3 position) {
  return 1.0;
}
