// The far faces of a pyramid around a spot's or a beam's cone: they cover it once, even from inside.
#include "murk.glsl"
#include "lamps.glsl"
#include "quads.glsl"

layout(location = 0) flat out vec4 source;
layout(location = 1) flat out vec4 aim;
layout(location = 2) flat out vec4 light;
layout(location = 3) flat out vec2 shape;

// The share of light that a metre of the clearest night air is taken to scatter from a beam.
const float CLEAR_AIR = 5e-4;

// A beam starts this wide, and a spot so wide, in metres from its axis.
const float BEAM_MOUTH = 1.0;
const float SPOT_MOUTH = 0.12;

const int FACES = 5;

vec2 baseCorner(int index) {
  return vec2((index + 1 & 2) != 0 ? 1.0 : -1.0, (index & 2) != 0 ? 1.0 : -1.0);
}

void main() {
  Lamp lamp = movingLamps[quadIndex() / FACES];
  int face = quadIndex() % FACES;
  int vertex = gl_VertexIndex & 3;
  bool beam = lampHas(lamp, LAMP_BEAM);
  vec3 mouth = exactPlace(lamp.place, lamp.height);
  float edge = clamp(lamp.edge, 0.1, 0.99999);
  float slope = sqrt(1.0 - edge * edge) / edge;
  float behind = (beam ? BEAM_MOUTH : SPOT_MOUTH) / slope;
  vec3 apex = mouth - lamp.aim * behind;
  float reach = lamp.air.y + behind;
  float murk = beam ? CLEAR_AIR + 0.35 * murkAt(mouth) : murkAt(mouth);

  source = vec4(apex - VIEW.position, reach);
  aim = vec4(lamp.aim, edge);
  light = vec4(lamp.colour * (lamp.air.x * murk * lamps.power * cloudTransmittance(mouth)), lamp.air.z);
  shape = vec2(0.0, behind);

  vec3 across = unitOrZero(cross(lamp.aim, abs(lamp.aim.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  mat2x3 sideways = mat2x3(across, cross(across, lamp.aim));
  bool cap = face == FACES - 1;
  // A side is a triangle: its quad's last two vertices both lie at the apex.
  vec2 corner = cap ? quadCorner() : baseCorner(face + vertex);
  vec3 at = !cap && vertex >= 2 ? apex : apex + (lamp.aim + sideways * corner * slope) * reach;
  vec3 outward = cap ? lamp.aim : sideways * (0.5 * (baseCorner(face) + baseCorner(face + 1))) - lamp.aim * slope;
  bool far = dot(outward, source.xyz + (cap ? lamp.aim * reach : vec3(0.0))) > 0.0;
  gl_Position = far && murk > 0.0 && lampHas(lamp, LAMP_SHAFT) ? toClip(at) : NOWHERE;
}
