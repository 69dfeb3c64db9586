// One square of one grid for each invocation: finds its tuft, if it has one in reach and in sight.
#include "plants.glsl"
#include "stains.glsl"

layout(local_size_x = GROUP, local_size_y = GROUP) in;

layout(set = 1, binding = 4) uniform sampler2D heights;
layout(set = 1, binding = GRASS_BINDING, std430) readonly buffer Floors { int floors[]; };
layout(set = 1, binding = GRASS_BINDING + 1, std430) writeonly buffer Tufts { Tuft tufts[]; };
layout(set = 1, binding = GRASS_BINDING + 2, std430) buffer Draw {
  uint indexCount;
  uint tuftCount;
};

// The camera is counted in the finest squares from the terrain's corner.
layout(push_constant) uniform Sowing {
  ivec2 eyeSquare;
  vec2 eyeInSquare;
  float reach;
};

const int SQUARES_IN_CELL = int(CELL / SQUARE);

// No blade reaches further than this many metres from its tuft's foot.
const float LARGEST = 1.6;

uint scrambled(uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  return bits ^ (bits >> 16);
}

bool onFloor(vec2 metres) {
  ivec2 at = clamp(ivec2(metres), 0, floors[0] * FLOOR_TILE - 1);
  int rows = floors[1 + at.y / FLOOR_TILE * floors[0] + at.x / FLOOR_TILE];
  return rows != 0 && (floors[rows + at.y % FLOOR_TILE] & (1 << (at.x % FLOOR_TILE))) != 0;
}

// Either eye may be a little to the side.
bool inSight(vec3 foot) {
  vec3 from = foot - VIEW.position;
  vec2 spread = vec2(VIEW.halfWidth, VIEW.halfHeight);
  vec2 aside = abs(vec2(dot(from, VIEW.right), dot(from, VIEW.up)));
  return all(lessThan(aside - spread * dot(from, VIEW.forward), LARGEST * sqrt(1.0 + spread * spread)));
}

// The height of the terrain's own triangle, and its slopes.
vec3 groundAt(ivec2 cell, vec2 f) {
  bool northEast = f.x >= f.y;
  float first = texelFetch(heights, cell, 0).r;
  float corner = texelFetch(heights, cell + (northEast ? ivec2(1, 0) : ivec2(0, 1)), 0).r;
  vec2 rises = vec2(corner - first, texelFetch(heights, cell + 1, 0).r - corner);
  rises = northEast ? rises : rises.yx;
  return vec3(first + dot(rises, f), rises / CELL);
}

void main() {
  // The coarsest grid is first, since from a height the finer ones are left out.
  int grid = GRIDS - 1 - int(gl_WorkGroupID.z);
  int side = 1 << grid;
  ivec2 square = (eyeSquare >> grid) + ivec2(gl_GlobalInvocationID.xy) - ivec2(gl_NumWorkGroups.xy) * (GROUP / 2);
  uint bits = scrambled(uint(square.x) * 0x9e3779b9u + scrambled(uint(square.y) * 4u + uint(grid)));
  vec4 place = unpackUnorm4x8(bits);
  vec2 inSquare = place.xy * (0.99 * float(side));
  ivec2 corner = square * side;
  ivec2 cell = corner / SQUARES_IN_CELL;
  if (any(lessThan(square, ivec2(0))) || any(greaterThanEqual(cell, textureSize(heights, 0) - 1))) {
    return;
  }
  vec2 inCell = (vec2(corner % SQUARES_IN_CELL) + inSquare) / float(SQUARES_IN_CELL);
  vec3 ground = groundAt(cell, inCell);
  vec2 plan = (vec2(corner - eyeSquare) + inSquare - eyeInSquare) * SQUARE;
  vec3 foot = vec3(plan.x, ground.x - frame.camera.y, plan.y);

  // Each tuft has a distance of its own, so the grass thins out and has no edge.
  float ownReach = reach * float(side) / float(1 << (GRIDS - 1)) * (0.5 + 0.5 * place.z);
  float grown = falloff(0.62, 1.0, length(foot) / ownReach);
  if (grown <= 0.0 || !inSight(foot)) {
    return;
  }
  float spread = min(0.7 * SQUARE * float(side), 0.4);
  vec2 metres = vec2(corner) * SQUARE + inSquare * SQUARE;
  for (int i = 0; i < 4; i++) {
    if (onFloor(metres + spread * vec2(2 * (i & 1) - 1, (i & 2) - 1))) {
      return;
    }
  }

  vec2 climate = textureLod(climateMap, landUv(foot), 0.0).rg;
  Land land = landAt(foot, frame.wrappedCamera.xz + plan, climate, 2.0 * spread);
  float coarse = float(grid) / float(GRIDS - 1);
  vec4 dice = unpackUnorm4x8(scrambled(bits + 1u));
  dice.x = float(scrambled(bits + 2u) >> 8) / 16777216.0;
  Lot lot = lotOf(land, ground.x, coarse, dice);
  Plant plant = lot.plant;
  // What stands less than a pixel high could only flicker.
  float pixels = plant.height / (VIEW.pixelSize * length(foot));
  grown *= lot.size * smoothstep(1.0, 3.0, pixels);
  if (grown <= 0.01) {
    return;
  }
  vec3 albedo = land.cover.albedo;
  if (anyStains()) {
    albedo = stained(albedo, stainAt(foot), foot, 0.1);
  }
  bool rooted = plant.form >= FORM_LEAF;
  tufts[atomicAdd(tuftCount, 1u)] = Tuft(foot, float(bits >> 12), albedo * plant.tint, plant.height,
      min(albedo * plant.headTint * (plant.form == FORM_BLADE ? plant.tint : SAME), 0.75), plant.headWidth, ground.yz,
      rooted ? 0.03 : spread, plant.width, plant.lean, plant.form, plant.heads, land.cover.openness,
      land.cover.normal.xz, land.cover.gust, grown);
}
