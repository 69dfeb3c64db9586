// The light of street lamps, floodlights and the frame's own lights.
#include "view.glsl"

// What white matte paint gives back of it, as ambientLight does for the sky.
vec3 lamplight(vec3 position, vec3 normal) {
  return vec3(0.0);
}
