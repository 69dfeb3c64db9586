#include "view.glsl"

layout(push_constant) uniform Slab {
  vec4 centre;
  float halfSide;
  float turn;
};

layout(location = 0) out vec3 position;

void main() {
  vec2 corner = (vec2(gl_VertexIndex >> 1, gl_VertexIndex & 1) * 2.0 - 1.0) * halfSide;
  corner = cos(turn) * corner + sin(turn) * vec2(-corner.y, corner.x);
  position = centre.xyz + vec3(corner.x, 0.0, corner.y);
  gl_Position = toClip(position);
}
