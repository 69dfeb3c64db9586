// What scatters lamplight on its way: fog, rain and snow.
#include "sky.glsl"
#include "cloud_shadow.glsl"

// The share of light that a metre of air at a position scatters.
float murkAt(vec3 position) {
  float height = frame.camera.y + position.y;
  float falling = (1.1e-3 * weather.rain + 1.5e-3 * weather.snow) * float(height < weather.cloudTop);
  float up = saturate(height / max(weather.fogTop, 1.0));
  return weather.fog * (1.0 - up * up * up * up) + falling;
}

// The unit vector through a pixel's middle.
vec3 pixelRay(vec2 pixel) {
  return normalize(viewRay(2.0 * pixel * frame.inverseSize - 1.0));
}
