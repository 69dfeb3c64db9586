// Lays the rays over the scene. With MSAA, a first instance gives the far samples of an edge the
// cloud that lies between them and the near ones; the depth test picks those samples.
#include "view.glsl"
#include "distances.glsl"

layout(set = 1, binding = 1) uniform sampler2D rayLight;
layout(set = 1, binding = 2) uniform sampler2D raySpans;

layout(push_constant) uniform Rays {
  int spacing;
};

layout(location = 0) in vec2 clip;
layout(location = 1) flat in int instance;
layout(location = 0) out vec4 colour;

// One ray's light and opacity, up to a distance.
vec4 upTo(vec4 light, vec4 spans, float metres) {
  float beyond = saturate((0.001 * metres - spans.y) / max(spans.z - spans.y, 1e-4));
  return light * saturate(mix(spans.x, light.a, beyond) / max(light.a, 1e-5));
}

void main() {
  vec2 scene = sceneDistances(ivec2(gl_FragCoord.xy));
  bool behind = SAMPLES > 1 && instance == 0;
  bool edge = SAMPLES > 1 && scene.y > 1.02 * scene.x + 1.0;
  if (behind && !edge) {
    discard;
  }

  vec2 place = gl_FragCoord.xy / float(spacing) - 0.5;
  vec2 part = fract(place);
  vec4 near = vec4(0.0);
  vec4 far = vec4(0.0);
  for (int i = 0; i < 4; i++) {
    ivec2 corner = ivec2(i & 1, i >> 1);
    ivec2 ray = clamp(ivec2(floor(place)) + corner, ivec2(0), textureSize(rayLight, 0) - 1);
    vec2 weights = mix(1.0 - part, part, vec2(corner));
    vec4 light = texelFetch(rayLight, ray, 0);
    vec4 spans = texelFetch(raySpans, ray, 0);
    near += weights.x * weights.y * upTo(light, spans, scene.x);
    far += weights.x * weights.y * upTo(light, spans, scene.y);
  }

  colour = behind ? max(far - near, 0.0) / max(1.0 - near.a, 1e-3) : near;
  float between = min(sqrt(scene.x * scene.y), 4.0 * scene.x + 500.0);
  gl_FragDepth = behind ? saturate(toClip(VIEW.position).z * length(viewRay(clip)) / between) : 1.0;
  if (colour.a <= 0.0) {
    discard;
  }
}
