#include "foliage.glsl"

layout(set = 1, binding = 3) uniform sampler2DArray leavesAndBark;

layout(location = 6) in vec3 normal;
layout(location = 7) in vec4 uvShadeWarmth;
layout(location = 8) flat in float layer;

layout(location = 0) out vec4 colour;

void main() {
  vec4 texel = texture(leavesAndBark, vec3(uvShadeWarmth.xy, layer));
  int samples = samplesOf(coverageOf(texel.a)) & meshSamples();
  if (samples == 0) {
    discard;
  }
#if SAMPLES > 1
  gl_SampleMask[0] = samples;
#endif
  // ImpostorBaker works out the same albedo. Multisampling can extrapolate past a thin triangle.
  vec3 albedo = texel.rgb * saturate(uvShadeWarmth.z);
  albedo.r *= 1.0 + clamp(uvShadeWarmth.w, -1.0, 1.5);
  colour = vec4(shadeFoliage(positionAndHeight, clamp(normal, -1.0, 1.0), albedo, 0.0), 1.0);
}
