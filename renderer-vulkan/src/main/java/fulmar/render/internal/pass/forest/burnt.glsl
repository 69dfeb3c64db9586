// What a fire leaves of a tree: a black snag, with its boughs drawn in.
#include "stains.glsl"
#include "tree.glsl"

const vec3 CHARRED_TINT = vec3(0.42, 0.2, 0.62);
const vec3 CHARRED_SHAPE = vec3(0.3, 0.85, 0.3);

// Darkens a tree that stands on burnt ground, and returns the factors on its size.
vec3 burn(inout Tree tree) {
  if (stainFrame.sheetCount == 0) {
    return vec3(1.0);
  }
  float charred = stainAt(tree.foot).charred * tree.living;
  tree.tint = mix(tree.tint, CHARRED_TINT, sqrt(charred));
  return mix(vec3(1.0), CHARRED_SHAPE, charred * charred);
}
