// A tree as Forest packs it, and as the cull shader lists it.
#include "view.glsl"

struct Model {
  vec4 bounds; // the pivot's x and y, the radius and the height
  vec4 traits; // Tree's living, low, slenderness and stretch
  vec4 life;   // Tree's give and green
};

layout(set = 1, binding = 0, std140) uniform Models {
  Model models[MODELS];
};

// A listed tree's foot is camera-relative, and the lowest byte of its y holds its fade. Those of x
// and z hold its tilt, as they do in the forest.
layout(set = 1, binding = 1, std430)
#ifndef STEP
readonly
#endif
buffer Listed {
  uvec4 listed[];
};

// Sizes on screen, in pixels, at which a tree changes form.
const float MESH_PIXELS = 1.15 * float(VIEW_TEXELS);
const float NEAR_PIXELS = QUALITY == 0 ? 36.0 : 22.0;

// The fade of an entry that only pads a batch.
const uint GONE = 255u;

struct Tree {
  vec3 foot;
  uint model;
  float yaw;
  float scale;
  vec3 tint;
  float fade;   // near by, the mesh's share of the pixels; far away, how much it has shrunk
  vec3 pivot;   // in the model
  float radius; // of the model
  float height; // of the model
  float living; // 1 if it has leaves, and 0 if it is a rock or a prop
  float low;    // 0 if it is a tree, and 1 if it sits on the ground
  float slenderness; // its crown's depth over its width, but at least 1
  float stretch;     // the same of the whole tree
  float give;        // how readily it bends in the wind
  float green;       // that channel of an unshaded leaf's albedo
  vec2 tilt;         // how far the model rises for each metre east and south
};

Tree unpackTree(uvec4 words) {
  Tree tree;
  tree.foot = uintBitsToFloat(words.xyz);
  tree.fade = float(words.y & 255u) / 255.0;
  tree.model = words.w & 255u;
  tree.yaw = float(words.w >> 8 & 255u) * (PI / 128.0);
  tree.scale = 0.4 + float(words.w >> 16 & 255u) * (1.2 / 255.0);
  float warmth = float(words.w >> 24 & 15u) / 15.0;
  float brightness = float(words.w >> 28) / 15.0;
  tree.tint = mix(vec3(0.72, 0.92, 1.1), vec3(1.4, 1.08, 0.85), warmth) * mix(0.62, 1.38, brightness);
  vec4 bounds = models[tree.model].bounds;
  tree.pivot = vec3(bounds.xy, 0.0);
  tree.radius = bounds.z;
  tree.height = bounds.w;
  vec4 traits = models[tree.model].traits;
  tree.living = traits.x;
  tree.low = traits.y;
  tree.slenderness = traits.z;
  tree.stretch = traits.w;
  tree.give = models[tree.model].life.x;
  tree.green = models[tree.model].life.y;
  tree.tilt = tree.low * 0.01 * vec2(bitfieldExtract(ivec2(words.xz), 0, 8));
  return tree;
}

// From the model's axes to the world's.
mat3 treeRotation(Tree tree) {
  float c = cos(tree.yaw);
  float s = sin(tree.yaw);
  return mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
}

// The longer of its height and its width, in metres.
float treeSize(Tree tree) {
  return max(2.0 * tree.radius, tree.height) * tree.scale;
}

// Shears an offset from the foot, in the world's axes, onto the slope.
vec3 tilted(Tree tree, vec3 offset) {
  return vec3(offset.x, offset.y + dot(tree.tilt, offset.xz), offset.z);
}
