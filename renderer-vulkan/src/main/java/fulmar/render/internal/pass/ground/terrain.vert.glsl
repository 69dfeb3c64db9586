// One patch for each instance. Towards the end of its range, odd vertices slide onto even ones,
// which turns the patch into the next level without a crack or a pop.
#include "biome.glsl"

layout(location = 0) in ivec4 chosen; // first column and row, and the level of its squares

layout(location = 0) out vec3 position;
layout(location = 1) out vec2 climate;

// Patches of different pipelines must meet without a crack.
invariant gl_Position;

// The depth that is drawn first must be cut at the same places too.
invariant out float gl_ClipDistance[1];

layout(set = 1, binding = 4) uniform sampler2D heights;

// Whole cells are subtracted as integers, so positions are exact near the camera wherever it is.
layout(push_constant) uniform Choice {
  ivec2 eyeCell;
  vec2 eyeInCell;
  float range;
  float lift;
};

vec3 sampleAt(ivec2 cell) {
  cell = min(cell, textureSize(heights, 0) - 1);
  vec2 level = vec2(cell - eyeCell) * CELL - eyeInCell;
  return vec3(level.x, texelFetch(heights, cell, 0).r - frame.camera.y, level.y);
}

void main() {
  const int SIDE = SQUARES + 1;
  ivec2 vertex = ivec2(gl_VertexIndex % SIDE, gl_VertexIndex / SIDE % SIDE);
  vec3 own = sampleAt(chosen.xy + (vertex << chosen.z));
  vec3 coarser = sampleAt(chosen.xy + ((vertex & ~1) << chosen.z));
  float away = length(vec3(own.x, lift, own.z)) / (range * float(1 << chosen.z));
  float morph = saturate((away - MORPH_START) / (1.0 - MORPH_START));
  position = morph < 1.0 ? own + (coarser - own) * morph : coarser;
  // A skirt's hem hangs below whatever this patch and its neighbour may each stray by.
  position.y -= float(gl_VertexIndex / (SIDE * SIDE)) * 3.0 * TOLERANCE * VIEW.pixelSize * length(position);
  climate = textureLod(climateMap, landUv(position), 0.0).rg;
  gl_Position = toClip(position);
  // The sea hides its bed, and the sooner where waves are too far off to be drawn.
  float hidden = mix(HIDDEN_DEPTH, AWASH, smoothstep(0.6 * OPAQUE_SEA, OPAQUE_SEA, length(position)));
  gl_ClipDistance[0] = frame.camera.y + position.y + hidden;
}
