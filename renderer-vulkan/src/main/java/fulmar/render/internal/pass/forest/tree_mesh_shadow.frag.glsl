// Cuts the leaves out of a mesh's shadow.

layout(set = 1, binding = 3) uniform sampler2DArray leavesAndBark;

layout(location = 0) in vec3 uvAndLayer;

void main() {
  if (texture(leavesAndBark, uvAndLayer).a < 0.5) {
    discard;
  }
}
