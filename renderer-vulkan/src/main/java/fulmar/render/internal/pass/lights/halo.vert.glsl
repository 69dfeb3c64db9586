// A quad over the ball of thick air that a lamp lights.
#include "murk.glsl"
#include "lamps.glsl"
#include "quads.glsl"

layout(location = 0) flat out vec4 source; // from the eye, and its reach
layout(location = 1) flat out vec4 aim;
layout(location = 2) flat out vec4 light;  // and the radius within which it is even
layout(location = 3) flat out vec2 shape;  // the share outside its cone, and the metres before it starts

void main() {
  Lamp lamp = lampAt(quadIndex());
  Glint glint = glintOf(lamp);
  vec3 toLamp = glint.position - VIEW.position;
  float range = max(length(toLamp), 0.01);
  float reach = lamp.air.y;
  float pixel = VIEW.pixelSize * range;
  vec3 colour = lampHas(lamp, LAMP_SIGNAL) ? glint.colour : lamp.colour * glint.level;
  // Drops scatter forwards, so some of what the air takes from a far lamp is still seen around it.
  colour *= sqrt(hazeTransmittance(glint.position)) * (lamp.air.x * murkAt(glint.position) * lamps.power
      * cloudTransmittance(glint.position) * smoothstep(2.0, 5.0, reach / pixel));

  source = vec4(toLamp, reach);
  aim = lampHas(lamp, LAMP_SIGNAL) ? vec4(0.0, 0.0, 0.0, -4.0) : vec4(glint.aim, max(lamp.edge, lamp.edge > -1.0 ? 0.25 : -4.0));
  light = vec4(colour, max(lamp.air.z, 1.5 * pixel));
  shape = vec2(0.5 * lamp.leak, 0.0);

  vec2 corner = quadCorner();
  vec3 towards = toLamp / range;
  vec3 across = unitOrZero(cross(towards, abs(towards.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  float halfWidth = reach * range * inversesqrt(max(range * range - reach * reach, 1e-3));
  vec3 at = glint.position + (across * corner.x + cross(across, towards) * corner.y) * halfWidth;
  bool faint = max(colour.r, max(colour.g, colour.b)) < 0.001 * light.w;
  gl_Position = faint || lampHas(lamp, LAMP_SHAFT) ? NOWHERE
      : range < 1.2 * reach ? vec4(corner, 0.0, 1.0) : toClip(at);
}
