// A near impostor blends its three views. A far one reads a single view at each pixel, and the
// next is wiped across it as the viewer moves round.
#include "foliage.glsl"
#include "impostor.glsl"

layout(location = 0) out vec4 colour;

#ifdef NEAR

void blendViews(out vec4 albedo, out vec4 shape) {
  vec2 ends = mix(sharesAndModel.xy, step(wipe(), sharesAndModel.xy), turnAndWiping.z);
  vec3 weights = vec3(ends, 1.0) - vec3(0.0, ends);
  vec3 places[3] = vec3[](
      inAtlas(firstTaps.xy, cells.xy), inAtlas(firstTaps.zw, cells.zw), inAtlas(lastTapAndWipe.xy, cells.xy + 1.0));
  albedo = vec4(0.0);
  shape = vec4(0.0);
  for (int i = 0; i < 3; i++) {
    vec4 texel = texture(colours, places[i]);
    float weight = weights[i] * texel.a;
    albedo += weight * vec4(texel.rgb, 1.0);
    shape += weight * texture(surfaces, places[i]);
  }
  float unmultiply = 1.0 / max(albedo.a, 0.01);
  albedo.rgb *= unmultiply;
  shape *= unmultiply;
}

#else

void blendViews(out vec4 albedo, out vec4 shape) {
  // The place jumps at the wipe, so it cannot give its own derivatives.
  vec2 dx = dFdx(firstTaps.xy) / float(IMPOSTOR_VIEWS);
  vec2 dy = dFdy(firstTaps.xy) / float(IMPOSTOR_VIEWS);
  vec3 place = pickView(wipe());
  albedo = textureGrad(colours, place, dx, dy);
  shape = textureGrad(surfaces, place, dx, dy);
}

#endif

void main() {
  vec4 albedo;
  vec4 shape;
  blendViews(albedo, shape);
  float coverage = coverageOf(albedo.a);
#ifdef NEAR
  int samples = ALL_SAMPLES & ~meshSamples();
  coverage *= float(samples != 0);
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
  colour = vec4(shadeFoliage(positionAndHeight + depthAxis * shape.w, normal, albedo.rgb), coverage);
}
