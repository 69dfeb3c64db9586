#include "view.glsl"

layout(location = 0) in vec2 place;
layout(location = 1) flat in float level;
layout(location = 0) out vec4 colour;

// Asphalt, at its brightest under a dipped beam.
const vec3 LIT_ROAD = vec3(0.13, 0.115, 0.085);

void main() {
  float ahead = saturate(place.y);
  float across = 1.0 - smoothstep(0.3, 1.0, abs(place.x) / (0.3 + 0.7 * sqrt(ahead)));
  float along = smoothstep(0.0, 0.18, ahead) * (1.0 - ahead) * (1.0 - ahead);
  colour = vec4(LIT_ROAD * (level * across * along), 0.0);
}
