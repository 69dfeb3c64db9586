// For each point of the map, the height below which higher ground hides the light, and how far
// away that ground is. It serves anything in the air or on the ground alike.
#include "view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 1, binding = 0) uniform sampler2D reliefMap;
layout(set = 1, binding = 1, rgba16f) uniform writeonly image2D shadowLine;

layout(push_constant) uniform Band {
  int firstRow;
  float highest;
};

const int MOST_STEPS = 72;
const float FIRST_STEP = 12.0;
const float STEP_GROWTH = 0.045;

// Far enough below any sea or land to be no shadow, in metres.
const float NO_SHADOW = -60.0;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy) + ivec2(0, firstRow);
  ivec2 size = imageSize(shadowLine);
  if (any(greaterThanEqual(texel, size))) {
    return;
  }
  vec2 uv = (vec2(texel) + 0.5) / vec2(size);
  float level = max(length(frame.toLight.xz), 1e-3);
  vec2 towards = frame.toLight.xz / level * frame.land.z;
  float climb = max(frame.toLight.y / level, 0.01);

  vec2 line = vec2(NO_SHADOW, 0.0);
  float away = FIRST_STEP;
  for (int i = 0; i < MOST_STEPS && highest - away * climb > line.x; i++) {
    float height = textureLod(reliefMap, uv + towards * away, 0.0).z - away * climb;
    line = height > line.x ? vec2(height, away) : line;
    away += FIRST_STEP + STEP_GROWTH * away;
  }
  imageStore(shadowLine, texel, vec4(line, 0.0, 0.0));
}
