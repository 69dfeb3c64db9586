// A tuft for each instance. Blades are so small that they are lit here, and not for each pixel.
#include "lighting.glsl"
#include "tuft.glsl"

layout(location = 0) in vec4 words[6];

layout(location = 0) centroid out vec3 lit;
// Across the ribbon from -1 to 1, along it from 0 to 1, and the form of any outline to cut from it.
layout(location = 1) out vec3 outline;

// A narrower blade would fall between a pixel's samples, and shimmer.
const float LEAST_PIXELS = SAMPLES > 1 ? 1.0 : 1.5;

// Blades widen to twice their own width at this many metres, to stand for those that are left out.
const float WIDENING = 9.0;

// The wind, in metres a second, that bends a stem by half as much as it can be.
const float BENDING_WIND = 9.0;

struct Vertex {
  vec3 position;
  vec3 normal;
  vec3 albedo;
};

vec4 diceFor(float seed, uint throwNumber) {
  uint bits = uint(seed) * 0x9e3779b9u + throwNumber * 0x85ebca6bu;
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return unpackUnorm4x8(bits ^ (bits >> 16));
}

vec2 around(float turns) {
  float angle = 2.0 * PI * fract(turns);
  return vec2(cos(angle), sin(angle));
}

vec3 groundNormal(Tuft tuft) {
  return vec3(tuft.facing.x, sqrt(max(1.0 - dot(tuft.facing, tuft.facing), 0.01)), tuft.facing.y);
}

// Neighbouring gores throw the same dice along the edge that they share. A shell has ribs.
Vertex stone(Tuft tuft, int gore, int joint, int side) {
  int edge = (gore + side) % BLADES;
  vec4 own = diceFor(tuft.seed, 99u);
  vec4 dice = diceFor(tuft.seed, uint(edge * JOINTS + joint));
  vec2 rise = around(0.25 * float(joint) / float(JOINTS - 1));
  vec2 outward = around(own.x + float(edge) / float(BLADES));
  vec2 lengthwise = around(own.y);
  vec2 plan = (outward + 0.5 * lengthwise * dot(outward, lengthwise)) * rise.x * (0.4 + 0.2 * dice.x) * tuft.width;
  vec3 offset = vec3(plan.x, dot(plan, tuft.slope) + tuft.height * (1.2 * rise.y - 0.2), plan.y);
  vec3 normal = normalize(vec3(outward.x * rise.x, rise.y + 0.5, outward.y * rise.x));
  float shade = (0.55 + 0.6 * rise.y) * (1.0 - 0.3 * tuft.heads * float(edge & 1) * rise.x);
  outline = vec3(0.0);
  return Vertex(tuft.foot + offset * tuft.grown, normal, tuft.colour * mix(1.0, shade, tuft.grown));
}

// How far the wind carries a tip, as a share of its height: the gust, and a flutter of its own.
vec2 swayOf(Tuft tuft, vec4 dice) {
  float speed = length(weather.wind);
  float flutter = around(frame.seconds * (1.0 + 0.25 * floor(4.0 * dice.x)) + dice.y).x;
  float supple = smoothstep(0.05, 0.4, tuft.height) * (tuft.form >= FORM_LEAF ? 0.35 : 1.0);
  return weather.wind / (speed + BENDING_WIND) * supple * (0.55 + 0.6 * tuft.gust + 0.16 * flutter);
}

Vertex blade(Tuft tuft, int number, int joint, int side) {
  vec4 dice = diceFor(tuft.seed, uint(number));
  vec4 more = diceFor(tuft.seed, uint(number + BLADES));
  float distance = length(tuft.foot);
  float pixel = VIEW.pixelSize * distance;
  bool broad = tuft.form >= FORM_LEAF;
  bool headed = more.z < tuft.heads;
  bool bloom = headed && tuft.form == FORM_FLOWER;
  float height = tuft.height * (headed ? 0.88 + 0.27 * dice.z : 0.5 + 0.6 * dice.z) * tuft.grown;

  // The share of the way up at which each joint lies, and its share of the width.
  float head = min(3.0 * tuft.headWidth / tuft.height + 0.06, 0.5);
  vec4 ups = bloom ? vec4(0.0, 0.6, 1.0, 1.0) : headed ? vec4(0.0, 1.0 - head, 1.0 - 0.6 * head, 1.0) : vec4(0.0, 0.4, 0.75, 1.0);
  vec4 widths = broad ? vec4(0.15, 1.0, 0.75, 0.0) : headed ? vec4(0.7, 0.4, 0.0, 0.0) : vec4(1.0, 0.9, 0.6, 0.0);
  ups.y = bloom ? 0.98 : ups.y;
  float up = ups[joint];
  float widening = 1.0 + distance / (broad ? 4.0 * WIDENING : WIDENING);
  float width = widths[joint] * max(tuft.width * widening, LEAST_PIXELS * pixel);
  bool inHead = headed && joint >= 2;
  float headWidth = max(tuft.headWidth * sqrt(widening), LEAST_PIXELS * pixel);
  width = (inHead && (bloom || joint == 2) ? headWidth : width) * sqrt(tuft.grown);

  vec2 outward = around(broad ? (float(number) + dice.x) / float(BLADES) : dice.x);
  vec2 root = around(more.w) * tuft.spread * sqrt(dice.y);
  vec2 bend = outward * tuft.lean * (headed ? 0.6 : 1.0) * (0.3 + dice.w) + swayOf(tuft, more);
  vec2 plan = root + bend * height * up * (broad ? 0.5 + 0.5 * up : up);
  float droop = broad ? 1.35 - 0.75 * up * up : inversesqrt(1.0 + dot(bend, bend) * up * up);
  vec3 position = tuft.foot + vec3(plan.x, dot(plan, tuft.slope) + height * up * droop - 0.01, plan.y);

  // A ribbon lies across its own lean, and turns towards the eye by as much as it needs to be seen.
  vec3 toEye = unitOrZero(-tuft.foot);
  vec3 across = vec3(-outward.y, 0.0, outward.x);
  vec3 facing = unitOrZero(vec3(toEye.z, 0.0, -toEye.x));
  float turned = broad ? 0.0 : bloom ? 4.0 : 2.0 * (1.0 - toEye.y * toEye.y);
  across = normalize(across * (dot(across, facing) < 0.0 && !broad ? -1.0 : 1.0) + turned * facing);
  float hand = float(2 * side - 1);
  position += across * (0.5 * width * hand);
  if (bloom && joint == 3) {
    position += width * unitOrZero(cross(toEye, across) + vec3(0.0, 0.3, 0.0));
  }
  outline = bloom && joint > 0 ? vec3(hand, joint == 1 ? -1.0 : float(joint - 2), FORM_FLOWER)
      : vec3(hand * widths[joint], up, tuft.form == FORM_FROND ? FORM_FROND : 0.0);

  // Dark at the root, pale at the tip and each of its own shade, all about the ground's own colour,
  // which is all that is left of it far away.
  float distinct = tuft.grown / (1.0 + pixel / (SAMPLES > 1 ? 0.05 : 0.03));
  vec3 own = (0.48 + 0.82 * up + 0.16 * sqrt(up)) * (0.72 + 0.56 * more.x) * mix(vec3(0.9, 1.0, 0.95), vec3(1.35, 1.08, 1.1), more.y * more.y * more.y);
  vec3 albedo = inHead ? mix(tuft.colour, tuft.headColour, bloom ? tuft.grown : distinct) : tuft.colour;
  vec3 tilt = vec3(outward.x, 0.0, outward.y) * (broad ? 0.7 * up - 0.2 : 0.4);
  return Vertex(position, normalize(groundNormal(tuft) + distinct * tilt), albedo * mix(vec3(1.0), own, bloom && inHead ? 0.0 : distinct));
}

void main() {
  Tuft tuft = Tuft(words[0].xyz, words[0].w, words[1].xyz, words[1].w, words[2].xyz, words[2].w, words[3].xy,
      words[3].z, words[3].w, words[4].x, words[4].y, words[4].z, words[4].w, words[5].xy, words[5].z, words[5].w);
  int number = gl_VertexIndex / (2 * JOINTS);
  int joint = gl_VertexIndex / 2 % JOINTS;
  int side = gl_VertexIndex & 1;
  Vertex vertex = tuft.form == FORM_STONE ? stone(tuft, number, joint, side) : blade(tuft, number, joint, side);

  Surface s = surface(vertex.position, vertex.normal, vertex.albedo);
  s.shadowNormal = vec3(0.0);
  s.specular = 0.0;
  s.snowing = 0.0;
  s.occlusion = tuft.openness;
  // A low sun shines through the tips.
  s.translucency = tuft.form == FORM_STONE ? 0.0 : 0.12 * tuft.grown * float(joint) / (1.0 + length(tuft.foot) / WIDENING);
  lit = applyHaze(shade(s), vertex.position);
  gl_Position = toClip(vertex.position);
}
