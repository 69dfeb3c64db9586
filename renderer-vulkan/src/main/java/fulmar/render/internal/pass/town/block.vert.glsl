// Shapes a block from its vertices' numbers: four bands of quads, each between two rings.
#include "block.glsl"

layout(location = 0) in uint firstBlock; // of its batch

#ifndef SHADOW_CASTER
layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 place;       // metres along and up the face, and the block's own x
layout(location = 3) flat out vec4 extent; // half the face's width, half the depth, eaves, rise
layout(location = 4) flat out uvec4 look;  // finish, codes, what the face is, its side plus 4 if grounded
#endif

struct Block {
  ivec2 at;
  float level;
  uint turn;
  vec4 size; // half along x, half along z, the height of the eaves, the roof's rise
  uint walls;
  uint roof;
  uint codes;
  uint depthAndSize;
  uvec4 lifts;
};

layout(set = 1, binding = 0, std430) readonly buffer Blocks {
  Block blocks[];
};

// Whole steps are subtracted as integers, so positions are exact near the camera wherever it is.
layout(push_constant) uniform Constants {
  ivec2 eyeSteps;
  vec2 eyeRest;
  float reach; // metres out to which a part of one metre is drawn
  uint sides;
  float landRange; // metres that the land's finest level reaches
};

struct Corner {
  vec3 at;
  vec3 facing;
  vec2 uv;
  float halfWidth;
  uint face;
};

const vec3 UP = vec3(0.0, 1.0, 0.0);
const float FASCIA_METRES = 0.22;
const float STACK_TAPER = 0.6;

// `trim` runs from 1, near by, to 0 where the two middle bands have no area and are left out.
Corner square(Block block, float depth, float trim, uint band, uint side, float hand, bool upper) {
  uint shape = shapeOf(block.codes);
  uint blind = blindSides(block.codes);
  bool end = (side & 1u) != 0u;
  vec2 outward = end ? vec2(side == 1u ? 1.0 : -1.0, 0.0) : vec2(0.0, side == 0u ? -1.0 : 1.0);
  vec2 along = vec2(outward.y, -outward.x);
  vec2 quadrant = outward + along * hand;
  vec2 half2 = block.size.xy;
  float eaves = block.size.z;
  float rise = block.size.w;
  uint ring = band + (upper ? 1u : 0u);
  vec3 facing = vec3(outward.x, 0.0, outward.y);
  float halfWidth = end ? half2.y : half2.x;

  if (shape == SHAPE_FLAT) {
    float inset = band == 3u ? 0.01 : ring >= 2u && rise > 0.0 ? PARAPET_WIDTH : 0.0;
    // One quad makes the deck, and the band's other three are left with no area.
    quadrant = ring == 4u && side == 0u ? vec2(quadrant.x, 1.0) : quadrant;
    vec2 plan = quadrant * (half2 - inset);
    float y = ring == 0u ? -depth : eaves + rise * (ring >= 3u ? 1.0 - trim : 1.0);
    bool level = (band & 1u) != 0u;
    return Corner(vec3(plan.x, y, plan.y), level ? UP : band == 0u ? facing : -facing,
                  level ? plan : vec2(dot(plan, along), y), level ? half2.x : halfWidth,
                  level ? DECK : band == 0u ? WALL : PARAPET);
  }

  bool hip = shape == SHAPE_HIP;
  bool saw = shape == SHAPE_SAWTOOTH;
  float pitch = rise / half2.y;
  float jut = saw ? 0.0 : min(min(0.55, 0.14 * half2.y), 0.42 / max(pitch, 0.01));
  float over = (blind & 5u) != 0u ? 0.0 : jut;
  float verge = hip ? over : (blind & 10u) != 0u ? 0.0 : 0.7 * jut;
  float thick = saw ? 0.0 : trim * min(FASCIA_METRES, 0.1 * half2.y);
  float drip = eaves - over * pitch;
  float ridgeZ = saw ? 0.7 * half2.y : 0.0;

  vec3 wallTop = vec3(half2.x, eaves, half2.y);
  vec3 soffit = vec3(half2.x + (hip ? over : 0.0), drip, half2.y + over);
  vec3 edge = vec3(half2.x + verge, drip + thick, half2.y + over);
  vec3 ridge = vec3(hip ? half2.x - half2.y : half2.x + verge, eaves + rise + thick, 0.0);
  vec3 at = ring == 0u ? vec3(half2.x, -depth, half2.y)
      : ring == 1u ? wallTop : ring == 2u ? soffit : ring == 3u ? edge : ridge;
  uint face = band == 0u ? WALL : band < 3u ? TRIM : saw && side == 2u ? GLAZING : SLOPE;
  if (end && !hip && band > 0u) {
    // On a gable the last band is wall, and the two before it are the barge boards.
    vec3 apex = vec3(half2.x, eaves + rise, 0.0);
    bool atApex = (band == 1u) == (hand > 0.0);
    vec3 board = atApex ? (upper ? ridge : apex) : (upper ? edge : soffit);
    at = band == 3u ? (upper ? apex : wallTop) : board;
    face = band == 3u ? WALL : TRIM;
  } else if (band == 3u) {
    facing = facing * rise + UP * (half2.y - outward.y * ridgeZ);
  } else if (band == 1u) {
    facing = -UP;
  }
  vec2 plan = quadrant * at.xz + vec2(0.0, at.z == 0.0 ? ridgeZ : 0.0);
  float down = upper ? 0.0 : length(vec2(edge.z - outward.y * ridgeZ, ridge.y - edge.y));
  return Corner(vec3(plan.x, at.y, plan.y), facing,
                vec2(dot(plan, along), face == WALL || face == TRIM ? at.y : down), halfWidth, face);
}

Corner drum(Block block, float depth, uint band, uint side, float hand, bool upper) {
  uint shape = shapeOf(block.codes);
  float turn = (float(side) + 0.5 + 0.5 * hand) / float(sides);
  vec2 outward = vec2(sin(2.0 * PI * fract(turn)), cos(2.0 * PI * fract(turn)));
  float eaves = block.size.z;
  float rise = block.size.w;
  float rim = shape == SHAPE_STACK ? STACK_TAPER : 1.0;
  float radius = upper ? rim : 1.0;
  float y = upper ? eaves : -depth;
  vec2 lean = vec2(1.0, 0.0);
  float halfWidth = PI * block.size.x;
  if (band > 0u) {
    float part = float(band - (upper ? 0u : 1u)) / 3.0;
    vec2 arc = vec2(cos(0.5 * PI * part), sin(0.5 * PI * part));
    bool dome = shape == SHAPE_DOME;
    radius = rim * (dome ? arc.x : 1.0 - part);
    y = eaves + rise * (dome ? arc.y : part);
    lean = vec2(rise, block.size.x) * (dome ? arc : vec2(1.0));
  }
  vec2 plan = outward * block.size.xy * radius;
  float v = band == 0u ? y : length(vec2(radius * block.size.x, eaves + rise - y));
  return Corner(vec3(plan.x, y, plan.y), vec3(outward.x * lean.x, lean.y, outward.y * lean.x),
                vec2((2.0 * turn - 1.0) * halfWidth, v), halfWidth, band == 0u ? WALL : SLOPE);
}

// The metres from the true ground up to that of one level of the land.
float liftAt(uvec4 lifts, int level) {
  int index = min(level, 6) - 1;
  vec2 pair = unpackHalf2x16(index < 2 ? lifts.x : index < 4 ? lifts.y : lifts.z);
  return index < 0 ? 0.0 : (index & 1) == 0 ? pair.x : pair.y;
}

void main() {
  uint quad = uint(gl_VertexIndex) >> 2;
  uint shift = uint(findLSB(sides));
  uint slot = quad >> shift + 2u;
  uint band = quad >> shift & 3u;
  uint side = quad & sides - 1u;
  float hand = (gl_VertexIndex + 1 & 2) != 0 ? 1.0 : -1.0;
  bool upper = (gl_VertexIndex & 2) != 0;

  Block block = blocks[firstBlock + slot];
  vec2 depthAndSize = unpackHalf2x16(block.depthAndSize);
  vec2 plan = (vec2(block.at - eyeSteps) - eyeRest) / STEPS_PER_METRE;
  vec3 origin = vec3(plan.x, block.level - frame.camera.y, plan.y);
  float distance = length(origin);
  float trim = 1.0 - smoothstep(0.6, 1.0, distance / (TRIM_METRES * reach));
  float scale = 1.0 - smoothstep(0.6, 1.0, distance / (depthAndSize.y * reach));

  // It follows the land's levels as terrain.vert.glsl blends them. Their slopes differ too, so a
  // foundation grows with the distance.
  float away = length(vec3(plan.x, max(frame.camera.y - LAND_TOP, 0.0), plan.y)) / landRange;
  int level = findMSB(uint(away)) + 1;
  float morph = saturate((ldexp(away, -level) - MORPH_START) / (1.0 - MORPH_START));
  origin.y += mix(liftAt(block.lifts, level), liftAt(block.lifts, level + 1), morph);
  float depth = depthAndSize.x > 0.0 ? depthAndSize.x + 1.5 * max(away - MORPH_START, 0.0) : 0.0;

  Corner corner = sides == 4u ? square(block, depth, trim, band, side, hand, upper)
                              : drum(block, depth, band, side, hand, upper);
  vec2 turn = unpackSnorm2x16(block.turn);
  mat3 rotation = mat3(turn.x, 0.0, turn.y, 0.0, 1.0, 0.0, -turn.y, 0.0, turn.x);
  vec3 at = origin + rotation * corner.at * scale;
  gl_Position = toClip(at);

#ifndef SHADOW_CASTER
  bool roofed = corner.face == SLOPE || corner.face == DECK || corner.face == GLAZING;
  position = at;
  normal = rotation * unitOrZero(corner.facing);
  place = vec3(corner.uv, corner.at.x + block.size.x);
  extent = vec4(corner.halfWidth, block.size.yzw);
  look = uvec4(roofed ? block.roof : block.walls, block.codes, corner.face,
               (sides == 4u ? side : 0u) | (depth > 0.0 ? 4u : 0u));
#endif
}
