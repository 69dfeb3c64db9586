// Light scattered twice or more, by the sun's mu and by height (Hillaire 2020, section 5.5).
// The table holds its logarithm, because it falls ten-thousandfold through twilight.
#include "atmosphere.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0) uniform sampler2D transmittance;
layout(set = 1, binding = 1, rgba16f) writeonly uniform image2D table;

const int DIRECTIONS = 64;
const int STEPS = 16;

void main() {
  vec2 unit = vec2(gl_GlobalInvocationID.xy) / vec2(imageSize(table) - 1);
  float sunMu = 2.0 * unit.x - 1.0;
  float r = mix(GROUND + 0.02, TOP - 0.02, unit.y * unit.y);

  vec4 secondOrder = vec4(0.0);
  vec4 passedOn = vec4(0.0);
  for (int d = 0; d < DIRECTIONS; d++) {
    float mu = 1.0 - 2.0 * (float(d) + 0.5) / float(DIRECTIONS);
    float toSun = mu * sunMu + sqrt((1.0 - mu * mu) * max(1.0 - sunMu * sunMu, 0.0)) * cos(2.399963 * float(d));
    float distance = rayLength(r, mu);
    vec4 through = vec4(1.0);
    for (int i = 0; i < STEPS; i++) {
      float part = (float(i) + 0.5) / float(STEPS);
      float along = distance * part * part;
      float here = radiusAlong(r, mu, along);
      Air air = airAt(here);
      vec4 kept = exp(-air.extinction * (2.0 * part * distance / float(STEPS)));
      vec4 scattered = through * (air.rayleigh + air.mie) * (1.0 - kept) / air.extinction;
      secondOrder += scattered * lightReaching(transmittance, here, (r * sunMu + along * toSun) / here) / SPHERE;
      passedOn += scattered;
      through *= kept;
    }
    if (mu < horizonMu(r)) {
      float groundMu = (r * sunMu + distance * toSun) / GROUND;
      secondOrder += through * lightReaching(transmittance, GROUND, groundMu)
          * max(groundMu, 0.0) * PLANET_ALBEDO * (4.0 / SPHERE);
    }
  }
  vec4 everyOrder = secondOrder / (float(DIRECTIONS) - passedOn);
  imageStore(table, ivec2(gl_GlobalInvocationID.xy), log2(max(everyOrder, 1e-12)));
}
