// Casters overlap tenfold, so this reads one texel, leaves depth alone and keeps the early test.
// It dithers the views and the edge with the shadow filter's period, which that averages exactly:
// a crown's shadow has a penumbra, and changes smoothly as the sun moves round it.
#include "shadow.glsl"
#include "impostor.glsl"

const uint PERIOD = uint(SHADOW_SPREAD);

void main() {
  uvec2 at = uvec2(gl_FragCoord.xy) % PERIOD;
  uint diagonal = (at.x + at.y) % PERIOD;
  vec2 ranks = vec2(diagonal * PERIOD + at.x, at.y * PERIOD + diagonal);
  vec2 dither = (ranks + vec2(0.5, wipe())) / float(PERIOD * PERIOD);
  float alpha = textureLod(colours, pickView(dither.y, sharesAndModel.xy), levelAndSoftness.x).a;
  if (alpha < mix(0.5, dither.x, levelAndSoftness.y)) {
    discard;
  }
}
