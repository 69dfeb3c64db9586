// A binomial filter of 6 by 6 texels, in nine taps. Every texel counts for the same in all, and
// little aliases, so a moving light's glow neither pulses nor crawls.

layout(set = 1, binding = 0) uniform sampler2D finer;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

// The weights 1 5 10 10 5 1, in pairs.
const vec3 OFFSETS = vec3(-5.0 / 3.0, 0.0, 5.0 / 3.0);
const vec3 WEIGHTS = vec3(6.0, 20.0, 6.0) / 32.0;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(finer, 0));
  vec3 sum = vec3(0.0);
  for (int y = 0; y < 3; y++) {
    for (int x = 0; x < 3; x++) {
      vec2 at = 2.0 * gl_FragCoord.xy + vec2(OFFSETS[x], OFFSETS[y]);
      sum += textureLod(finer, at * texel, 0.0).rgb * (WEIGHTS[x] * WEIGHTS[y]);
    }
  }
  colour = vec4(sum, 1.0);
}
