#include "foliage.glsl"

layout(set = 1, binding = 3) uniform sampler2DArray leavesAndBark;

layout(location = 0) in vec4 positionAndHeight;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 uvShadeWarmth;
layout(location = 3) flat in vec4 tintAndTop;
layout(location = 4) flat in vec2 layerAndFade;
layout(location = 5) flat in vec3 traits;

layout(location = 0) out vec4 colour;

void main() {
  vec4 texel = texture(leavesAndBark, vec3(uvShadeWarmth.xy, layerAndFade.x));
  float coverage = coverageOf(texel.a);
  if (coverage == 0.0 || !meshHasPixel(layerAndFade.y)) {
    discard;
  }
  // ImpostorBaker works out the same albedo. Multisampling can extrapolate past a thin triangle.
  vec3 albedo = texel.rgb * (saturate(uvShadeWarmth.z) / max(texel.a, 0.01));
  albedo.r *= 1.0 + clamp(uvShadeWarmth.w, -1.0, 1.5);
  vec3 lit = shadeFoliage(positionAndHeight, clamp(normal, -1.0, 1.0), albedo, tintAndTop, traits);
  colour = vec4(applyHaze(lit, positionAndHeight.xyz), coverage);
}
