#include "lighting.glsl"

layout(push_constant) uniform Slab {
  vec3 centre;
  float albedo;
};

layout(location = 0) in vec3 position;
layout(location = 0) out vec4 colour;

void main() {
  Surface s = surface(position, vec3(0.0, 1.0, 0.0), vec3(albedo));
  s.specular = 0.0;
  colour = vec4(applyHaze(shade(s), position), 1.0);
}
