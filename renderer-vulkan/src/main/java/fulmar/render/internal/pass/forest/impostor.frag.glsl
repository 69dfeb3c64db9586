// A near impostor blends its three views. A far one reads a single view at each pixel, and the
// next is wiped across it as the viewer moves round.
#include "foliage.glsl"
#include "impostor.glsl"

layout(location = 0) out vec4 colour;

void blendViews(out vec4 albedo, out vec4 shape) {
  // The place jumps from view to view, so it cannot give its own derivatives.
  vec2 dx = dFdx(firstTaps.xy) / float(IMPOSTOR_VIEWS);
  vec2 dy = dFdy(firstTaps.xy) / float(IMPOSTOR_VIEWS);
// A slender tree's view is much wider than the tree. Without anisotropic filtering that would
  // blur it from top to bottom, so the mip level is a compromise.
  float wider = dot(dx, dx) / max(dot(dy, dy), 1e-12);
  dx *= mix(inversesqrt(clamp(sqrt(wider), 1.0, 2.2)), 1.0, ANISOTROPIC);
#ifdef NEAR
  // Views that have no weight are not read, and most trees have one or two.
  vec2 ends = mix(sharesAndModel.xy, step(wipe(), sharesAndModel.xy), turnAndWiping.z);
  albedo = vec4(0.0);
  shape = vec4(0.0);
  float from = 0.0;
  do {
    float to = from < ends.x ? ends.x : from < ends.y ? ends.y : 1.0;
    vec3 place = pickView(from, ends);
    vec4 texel = textureGrad(colours, place, dx, dy);
    float weight = (to - from) * texel.a;
    albedo += weight * vec4(texel.rgb, 1.0);
    shape += weight * textureGrad(surfaces, place, dx, dy);
    from = to;
  } while (from < 0.999);
  float unmultiply = 1.0 / max(albedo.a, 0.01);
  albedo.rgb *= unmultiply;
  shape *= unmultiply;
#else
  vec3 place = pickView(wipe(), sharesAndModel.xy);
  albedo = textureGrad(colours, place, dx, dy);
  shape = textureGrad(surfaces, place, dx, dy);
#endif
}

void main() {
  vec4 albedo;
  vec4 shape;
  blendViews(albedo, shape);
  float coverage = coverageOf(albedo.a);
#ifdef NEAR
  int samples = samplesOf(coverage) & ~meshSamples();
  coverage = float(samples != 0);
#if SAMPLES > 1
  gl_SampleMask[0] = samples;
#endif
#endif
  if (coverage == 0.0) {
    discard;
  }
  shape = 2.0 * shape - 1.0;
  vec2 turn = turnAndWiping.xy;
  vec3 normal = vec3(dot(turn, shape.xz), shape.y, turn.x * shape.z - turn.y * shape.x);
  vec4 point = positionAndHeight + depthAxis * shape.w;
  colour = vec4(shadeFoliage(point, normal, albedo.rgb, turnAndWiping.z), coverage);
}
