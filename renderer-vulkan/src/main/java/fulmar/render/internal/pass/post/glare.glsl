// The light that bloom takes from a pixel and spreads round it.
#include "view.glsl"

float brightest(vec3 light) {
  return max(light.r, max(light.g, light.b));
}

// Dim things give up little, so that a sky does not veil the land. The knee is too soft for a
// lamp's glow to change much as it crosses from pixel to pixel.
vec3 glare(vec3 light) {
  float level = brightest(light);
  float knee = mix(2.5, 0.4, frame.night);
  return light * (mix(0.2, 0.3, frame.night) * level / (level + knee));
}
