// One sprite for each lamp.
#include "sprite.glsl"

// Signals lie on the ground and are seen along it, so they are drawn this much nearer.
const float SIGNAL_NEARER = 0.07;

// Their coloured glass is about this bright in the sun.
const float GLASS = 0.8;

void main() {
  Lamp lamp = lampAt(quadIndex());
  Glint glint = glintOf(lamp);
  bool signal = lampHas(lamp, LAMP_SIGNAL);
  bool bare = signal && glint.level <= 0.0 && lamp.rhythm.x == 0.0;
  glint.colour = bare ? lamp.colour : glint.colour;
  // An airfield's lamps screen each other in the same way, but only from further off.
  float crowded = lampHas(lamp, LAMP_STREET) ? 1.0 : signal && !lampHas(lamp, LAMP_GLIDE_PATH) ? 0.4 : 0.0;
  glint.flux *= bare ? 0.0 : unscreened(glint.position * crowded);
  drawSprite(glint, signal ? SIGNAL_NEARER : seenThrough(glint.position), bare ? GLASS : 0.0);
}
