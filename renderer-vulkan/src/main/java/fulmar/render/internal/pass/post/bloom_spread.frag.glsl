// Adds a coarser level to what is kept of a finer one.
#include "spline.glsl"

layout(set = 1, binding = 0) uniform sampler2D coarser;

layout(push_constant) uniform Weights {
  float added;
  float kept;
};

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

void main() {
  colour = vec4(added * smoothly(coarser, 0.5 * gl_FragCoord.xy), 1.0 - kept);
}
