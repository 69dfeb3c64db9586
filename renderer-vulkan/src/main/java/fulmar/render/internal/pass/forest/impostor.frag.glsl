#include "foliage.glsl"
#include "impostor.glsl"

layout(location = 0) out vec4 colour;

void main() {
  vec4 albedo = blendViews(colours);
  vec4 shape = blendViews(surfaces);
  float coverage = coverageOf(albedo.a);
#ifdef NEAR
  coverage *= float(!meshHasPixel(traitsAndFade.w));
#endif
  if (coverage == 0.0) {
    discard;
  }
  float unmultiply = 1.0 / max(albedo.a, 0.01);
  shape *= unmultiply;
  vec2 turn = vec2(glowAndCosine.w, clarityAndSine.w);
  vec3 normal = vec3(dot(turn, shape.xz), shape.y, turn.x * shape.z - turn.y * shape.x);
  vec4 point = positionAndHeight + depthAxis * shape.w;
  vec3 lit = shadeFoliage(point, normal, albedo.rgb * unmultiply, tintAndTop, traitsAndFade.xyz);
  colour = vec4(lit * clarityAndSine.rgb + glowAndCosine.rgb, coverage);
}
