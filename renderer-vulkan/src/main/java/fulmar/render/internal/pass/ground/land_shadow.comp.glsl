// For each point of the map, the height below which higher ground hides the light, and how far
// away that ground is. It serves anything in the air or on the ground alike. Red, green and blue
// are the heights of three key frames, which share the one distance.
#include "view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 1, binding = 0) uniform sampler2D reliefMap;
layout(set = 1, binding = 1, rgba16f) uniform image2D shadowLine;
layout(set = 1, binding = 2) uniform sampler2D skyline; // the highest land within each of RINGS

layout(push_constant) uniform Band {
  vec3 toLight;
  int firstRow;
  int key; // negative for all three
};

const int MOST_STEPS = 72;
const int HALVINGS = 3;
const float FIRST_STEP = 12.0;
const float STEP_GROWTH = 0.045;

// Far enough below the sea or the land to be no shadow, in metres.
const float NO_SHADOW = 30.0;

// Ground that shades to within about this many metres of the highest has a say in the distance, so
// that it does not jump when another ridge takes over.
const float RIVALRY = 6.0;

// The metres beyond which no land is high enough to shade a height.
float reachOver(vec2 uv, float height, float climb) {
  ivec2 texel = ivec2(uv * vec2(textureSize(reliefMap, 0))) / SKYLINE_CELLS;
  vec4 casts = (texelFetch(skyline, texel, 0) - height) / climb;
  vec4 reach = min(casts, RINGS) * step(vec4(0.0, RINGS.xyz), casts);
  return max(max(reach.x, reach.y), max(reach.z, reach.w));
}

// A line is a height, the weighted sum of the distances that shade it, and the sum of the weights.
void raise(inout vec3 line, float height, float away) {
  float weight = exp2(-min(abs(height - line.x) / RIVALRY, 30.0));
  vec2 own = vec2(away, 1.0);
  line = height > line.x ? vec3(height, weight * line.yz + own) : vec3(line.x, line.yz + weight * own);
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy) + ivec2(0, firstRow);
  ivec2 size = imageSize(shadowLine);
  if (any(greaterThanEqual(texel, size))) {
    return;
  }
  vec2 uv = (vec2(texel) + 0.5) / vec2(size);
  float level = max(length(toLight.xz), 1e-3);
  vec2 towards = toLight.xz / level * frame.land.z;
  float climb = max(toLight.y / level, 0.01);

  float ground = max(textureLod(reliefMap, uv, 0.0).z, 0.0);
  float reach = reachOver(uv, ground - 0.5 * NO_SHADOW, climb);
  vec3 line = vec3(ground - NO_SHADOW, 0.0, 1.0);
  float away = FIRST_STEP;
  vec2 crest = vec2(-1e9, 0.0); // the highest shade from land that rises, and its distance
  float last = ground;
  for (int i = 0; i < MOST_STEPS && away < reach; i++) {
    float height = textureLod(reliefMap, uv + towards * away, 0.0).z - away * climb;
    crest = height > max(last, crest.x) ? vec2(height, away) : crest;
    last = height;
    raise(line, height, away);
    away += FIRST_STEP + STEP_GROWTH * away;
  }
  // Long steps pass over a sharp crest, which would stripe its shadow. Halving them finds it.
  float gap = FIRST_STEP + STEP_GROWTH * crest.y;
  for (int i = 0; i < HALVINGS && crest.y > FIRST_STEP; i++) {
    gap *= 0.5;
    for (float tried = crest.y - gap, end = crest.y + 2.0 * gap; tried < end; tried += 2.0 * gap) {
      float height = textureLod(reliefMap, uv + towards * tried, 0.0).z - tried * climb;
      crest = height > crest.x ? vec2(height, tried) : crest;
    }
  }
  raise(line, crest.x, crest.y);
  vec4 keys = vec4(line.xxx, line.y / line.z);
  if (key >= 0) {
    keys.rgb = mix(imageLoad(shadowLine, texel).rgb, keys.rgb, equal(ivec3(key), ivec3(0, 1, 2)));
  }
  imageStore(shadowLine, texel, keys);
}
