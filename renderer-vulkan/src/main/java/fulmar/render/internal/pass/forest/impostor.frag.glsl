#include "foliage.glsl"
#include "impostor.glsl"

layout(set = 1, binding = 5) uniform sampler2DArray colours;
layout(set = 1, binding = 6) uniform sampler2DArray surfaces;

#ifdef SHADOW_CASTER
// An impostor is only near its mesh, so it casts from this many metres further from the light.
const float SELF_SHADOW_GAP = 0.9;
#else
layout(location = 0) out vec4 colour;
#endif

void main() {
  vec4 albedo = vec4(0.0);
  vec4 shape = vec4(0.0);
  for (int i = 0; i < BLENDED_VIEWS; i++) {
    float row = floor((taps[i].z + 0.5) / float(IMPOSTOR_VIEWS));
    vec2 cell = vec2(floor(taps[i].z + 0.5) - row * float(IMPOSTOR_VIEWS), row);
    vec3 uv = vec3((cell + clamp(taps[i].xy, 0.0, 1.0)) / float(IMPOSTOR_VIEWS), turnModelFade.z);
    albedo += taps[i].w * texture(colours, uv);
    shape += taps[i].w * texture(surfaces, uv);
  }
  float coverage = coverageOf(albedo.a);
#ifdef NEAR
  coverage *= float(!meshHasPixel(turnModelFade.w));
#endif
  if (coverage == 0.0) {
    discard;
  }
  float unmultiply = 1.0 / max(albedo.a, 0.01);
  shape *= unmultiply;
  vec4 point = positionAndHeight + depthAxis * shape.w;

#ifdef SHADOW_CASTER
  gl_FragDepth = toClip(point.xyz + VIEW.forward * (SELF_SHADOW_GAP + VIEW.pixelSize)).z;
#else
  vec2 turn = turnModelFade.xy;
  vec3 normal = vec3(dot(turn, shape.xz), shape.y, turn.x * shape.z - turn.y * shape.x);
  vec3 lit = shadeFoliage(point.xyz, normal, albedo.rgb * unmultiply, tint, point.w);
  colour = vec4(lit * hazeClarity + hazeGlow, coverage);
#endif
}
