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
  glint.flux *= bare ? 0.0 : lampHas(lamp, LAMP_STREET) ? unscreened(glint.position) : 1.0;
  drawSprite(glint, signal ? SIGNAL_NEARER : seenThrough(glint.position), bare ? GLASS : 0.0);
}
