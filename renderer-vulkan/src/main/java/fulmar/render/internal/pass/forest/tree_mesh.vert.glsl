// One instance for each tree. Vertices are fetched by model, so every species is in the one draw.
#include "wind.glsl"
#include "burnt.glsl"
#ifndef SHADOW_CASTER
#include "foliage.glsl"
#endif

struct Vertex {
  vec3 position;
  float shade;
  vec3 normal;
  float layer;
  vec2 uv;
  float flutter;
  float warmth;
};

layout(set = 1, binding = 2, std430) readonly buffer Vertices {
  Vertex vertices[];
};

#ifdef SHADOW_CASTER
layout(location = 0) out vec3 uvAndLayer;
#else
layout(location = 6) out vec3 normal;
layout(location = 7) out vec4 uvShadeWarmth;
layout(location = 8) flat out float layer;
#endif

// In a gale, boughs and fronds stream downwind and thrash by these multiples of their flutter,
// times the square of their tree's give.
const float STREAMING = 22.0;
const float THRASHING = 5.0;

// How far leaves move, over their flutter in a breeze. The periods divide WRAP_SECONDS.
vec3 stir(Tree tree, Blow blow, float phase) {
  vec3 slow = sin(2.0 * PI * fract(frame.seconds / vec3(2.4, 1.8, 3.0) + phase));
  vec3 quick = sin(2.0 * PI * fract(frame.seconds / vec3(0.75, 0.6, 0.9) + phase));
  // An impostor cannot stream, so a mesh eases off as it fades into one.
  vec3 streaming = (blow.downwind + vec3(0.0, 0.2, 0.0)) * (STREAMING * (0.8 + 0.25 * slow.y) * tree.fade);
  return slow * min(10.0 * blow.strength, 1.5) + (streaming + THRASHING * quick) * (tree.give * tree.give * blow.strength);
}

void main() {
  Tree tree = unpackTree(listed[gl_InstanceIndex]);
  Vertex vertex = vertices[tree.model * (4u * MESH_QUADS) + uint(gl_VertexIndex)];
  mat3 rotation = treeRotation(tree);
  Blow blow = blowOn(tree);

  // Leaves swing about the middle of the crown, so a frond keeps its length.
  vec3 arm = rotation * (vertex.position - tree.pivot);
  float phase = dot(vertex.position, vec3(0.14, 0.08, 0.11)) + 7.0 * tree.yaw;
  arm = unitOrZero(arm + vertex.flutter * stir(tree, blow, phase)) * length(arm);
  vec3 offset = tilted(tree, rotation * tree.pivot + arm) + bendAt(tree, blow, vertex.position.y);
  vec3 left = burn(tree);
  vec3 position = tree.foot + tree.scale * left * offset;

  gl_Position = toClip(position);
  float picture = float(tree.model / VARIANTS * LAYERS) + vertex.layer;
#ifdef SHADOW_CASTER
  uvAndLayer = vec3(vertex.uv, picture);
#else
  positionAndHeight = vec4(position, vertex.position.y / tree.height);
  normal = rotation * vertex.normal;
  uvShadeWarmth = vec4(vertex.uv, vertex.shade, vertex.warmth);
  layer = picture;
  lightVertex(tree, blow, position, normal, 1.0);
#endif
}
