// A quad on the road ahead of each car, for the light of its headlamps.
#include "lamps.glsl"
#include "quads.glsl"
#include "cars.glsl"

layout(location = 0) out vec2 place; // from -1 to 1 across, and from 0 to 1 ahead
layout(location = 1) flat out float level;

// Metres.
const float POOL_LENGTH = 16.0;
const float POOL_HALF_WIDTH = 3.2;
const float POOL_SEEN = 900.0;

void main() {
  Car car = cars[quadIndex()];
  Stance stance = stanceOf(car);
  place = vec2(quadCorner().x, 0.5 + 0.5 * quadCorner().y);
  float range = length(stance.origin);
  level = lampsOf(quadIndex()) * lamps.power * (1.0 - smoothstep(0.4, 1.0, range / POOL_SEEN));
  vec3 at = stance.origin
      + stance.axes * vec3(place.x * POOL_HALF_WIDTH, 0.12 + 0.35 * place.y, -0.5 * car.size.x - place.y * POOL_LENGTH);
  // It is drawn a little nearer than it lies, so that a rising road does not cut it.
  gl_Position = level > 0.0 ? toClip(mix(at, VIEW.position, 0.004)) : NOWHERE;
}
