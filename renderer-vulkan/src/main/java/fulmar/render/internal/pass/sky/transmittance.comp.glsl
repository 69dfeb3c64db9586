// How much light gets from the top of the air to each height, from each direction.
#include "atmosphere.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba16f) writeonly uniform image2D table;

const int STEPS = 48;

void main() {
  vec2 unit = vec2(gl_GlobalInvocationID.xy) / vec2(imageSize(table) - 1);
  float rho = unit.y * HORIZON;
  float r = sqrt(rho * rho + GROUND * GROUND);
  float distance = max(mix(TOP - r, rho + HORIZON, unit.x), 1e-3);
  float mu = clamp((HORIZON * HORIZON - rho * rho - distance * distance) / (2.0 * r * distance), -1.0, 1.0);

  vec4 depth = vec4(0.0);
  for (int i = 0; i < STEPS; i++) {
    // Steps grow with the square, because the aerosol lies in the first kilometre or two.
    float part = (float(i) + 0.5) / float(STEPS);
    depth += airAt(radiusAlong(r, mu, distance * part * part)).extinction * (2.0 * part);
  }
  imageStore(table, ivec2(gl_GlobalInvocationID.xy), exp(-depth * distance / float(STEPS)));
}
