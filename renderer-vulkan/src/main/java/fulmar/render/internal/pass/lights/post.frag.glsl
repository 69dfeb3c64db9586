#include "lighting.glsl"

layout(location = 0) centroid in vec3 position;
layout(location = 1) centroid in vec3 normal;
layout(location = 2) centroid in vec3 albedo;
layout(location = 0) out vec4 colour;

void main() {
  Surface s = surface(position, unitOrZero(normal), albedo);
  // So thin a thing could only sparkle.
  s.specular = 0.0;
  colour = vec4(applyHaze(shade(s), position), 1.0);
}
