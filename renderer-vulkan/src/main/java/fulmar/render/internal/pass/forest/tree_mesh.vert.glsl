// One instance for each tree. Vertices are fetched by model, so every species is in the one draw.
#include "tree.glsl"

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

layout(location = 0) out vec4 positionAndHeight;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 uvShadeWarmth;
layout(location = 3) flat out vec4 tintAndTop;
layout(location = 4) flat out vec2 layerAndFade;
layout(location = 5) flat out vec3 traits;

void main() {
  Tree tree = unpackTree(listed[gl_InstanceIndex]);
  Vertex vertex = vertices[tree.model * (4u * MESH_QUADS) + uint(gl_VertexIndex)];
  mat3 rotation = treeRotation(tree);

  float height = vertex.position.y / tree.height;
  float phase = dot(vertex.position, vec3(0.9, 0.5, 0.7)) + 7.0 * tree.yaw;
  vec3 flutter = vertex.flutter * sin(2.0 * PI * fract(frame.seconds / vec3(2.4, 1.8, 3.0)) + phase);
  vec3 bend = treeSway(tree) * (vertex.position.y * height);
  vec3 position = tree.foot + tree.scale * tilted(tree, rotation * (vertex.position + flutter) + bend);

  gl_Position = toClip(position);
  positionAndHeight = vec4(position, height);
  normal = rotation * vertex.normal;
  uvShadeWarmth = vec4(vertex.uv, vertex.shade, vertex.warmth);
  tintAndTop = vec4(tree.tint, tree.height * tree.scale);
  layerAndFade = vec2(float(tree.model / VARIANTS * LAYERS) + vertex.layer, tree.fade);
  traits = shadingTraits(tree);
}
