#include "cloud_shadow.glsl"

layout(push_constant) uniform Question {
  vec3 position;
  float function;
};

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

void main() {
  float skyLeft = withClouds(vec3(1.0), position).r - withClouds(vec3(0.0), position).r;
  float value = function < 0.5 ? cloudShadow(position) : function < 1.5 ? cloudTransmittance(position) : skyLeft;
  colour = vec4(vec3(value < 0.03 ? 0.0 : value > 0.97 ? 2.0 : 0.2), 1.0);
}
