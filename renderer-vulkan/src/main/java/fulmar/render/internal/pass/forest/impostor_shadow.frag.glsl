// Casters overlap tenfold, so this leaves depth alone and keeps the early test.
#include "impostor.glsl"

void main() {
  if (blendViews(colours).a < 0.5) {
    discard;
  }
}
