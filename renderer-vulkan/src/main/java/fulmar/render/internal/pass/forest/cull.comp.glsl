// Sorts trees into seven lists: meshes, near and far impostors, and one for each shadow cascade.
// It runs four times, as survey, judge, allot and gather. Places come from prefix sums and not from
// atomics, so the order of drawing, and with it every pixel, is the same in each run.

layout(local_size_x = GROUP) in;

// Places are whole metres and their fractions, so that a difference is exact far from the origin.
layout(push_constant) uniform Constants {
  vec4 eyeSides[4];
  ivec3 cameraMetres;
  uint chunkCount;
  vec3 cameraFraction;
  uint capacity; // of all lists together, a multiple of BATCH
  float meshReach;
  float impostorReach;
  bool simplifies; // if not, meshes cast the shadows, and the land is drawn as it is
};

#include "verdict.glsl"

const uint LISTS = 7u;

struct Chunk {
  ivec3 metres;
  uint first;
  vec3 fraction;
  uint count;
};

// A number for each list, and last for the trees that are SEEN.
struct Counts {
  uvec4 low;
  uvec4 high;
};

// As ChunkQueue writes them.
layout(set = 1, binding = 2, std430) readonly buffer Entries { uint entries[]; };
layout(set = 1, binding = 3, std430) readonly buffer Chunks { Chunk chunks[]; };
layout(set = 1, binding = 4, std430) readonly buffer Trees { uvec4 trees[]; };
// For each tree, a bit for each of its lists, then its fade.
layout(set = 1, binding = 5, std430) buffer Verdicts { uint verdicts[]; };
// For each chunk: after judge, what it adds to each list; after allot, where that goes.
layout(set = 1, binding = 6, std430) buffer ChunkCounts { Counts counts[]; };
layout(set = 1, binding = 7, std430) buffer Draws {
  uint commands[LISTS * 5u];
  uint lengths[LISTS + 1u];
};

shared Counts sums[GROUP];

Counts add(Counts a, Counts b) {
  return Counts(a.low + b.low, a.high + b.high);
}

Counts countsOf(uint verdict) {
  const uvec4 BITS = uvec4(0u, 1u, 2u, 3u);
  return Counts(uvec4(verdict) >> BITS & 1u, uvec4(verdict >> 4) >> BITS & 1u);
}

uint countOf(Counts all, uint list) {
  return list < 4u ? all.low[list & 3u] : all.high[list & 3u];
}

// Hillis and Steele's scan. Returns the sum over lower lanes, and leaves the total in the last of sums.
Counts sumBefore(Counts own) {
  uint lane = gl_LocalInvocationIndex;
  Counts sum = own;
  sums[lane] = sum;
  for (uint step = 1u; step < GROUP; step *= 2u) {
    barrier();
    if (lane >= step) {
      sum = add(sum, sums[lane - step]);
    }
    barrier();
    sums[lane] = sum;
  }
  barrier();
  return Counts(sum.low - own.low, sum.high - own.high);
}

Chunk ownChunk() {
  return chunks[entries[gl_WorkGroupID.x] & (1u << LEVEL_SHIFT) - 1u];
}

vec3 centreOf(Chunk chunk) {
  return vec3(chunk.metres - cameraMetres) + (chunk.fraction - cameraFraction);
}

// A group for each chunk: decides each tree's lists, and counts them.
void judge() {
  Chunk chunk = ownChunk();
  Counts own = countsOf(0u);
  for (uint i = chunk.first + gl_LocalInvocationIndex; i < chunk.first + chunk.count; i += GROUP) {
    Tree tree = unpackTree(trees[i]);
    tree.foot += centreOf(chunk);
    uint verdict = verdictOn(tree, entries[gl_WorkGroupID.x]);
    verdicts[i] = verdict;
    own = add(own, countsOf(verdict));
  }
  Counts before = sumBefore(own);
  if (gl_LocalInvocationIndex == GROUP - 1u) {
    counts[gl_WorkGroupID.x] = add(before, own);
  }
}

// Writes a list's draw, pads it to whole batches, and returns where the next list starts. What
// does not fit is dropped, so the furthest shadows would be the first to go.
uint writeDraw(uint list, uint start, uint wanted) {
  uint count = min(wanted, capacity - start);
  uint end = start + (count + BATCH - 1u) / BATCH * BATCH;
  for (uint i = start + count + gl_LocalInvocationIndex; i < end; i += GROUP) {
    listed[i] = uvec4(0u, GONE, 0u, 0u);
  }
  if (gl_LocalInvocationIndex == 0u) {
    bool meshes = list == 0u || (!simplifies && 1u << list >= FIRST_CASCADE);
    commands[list * 5u] = 6u * (meshes ? MESH_QUADS : BATCH);
    commands[list * 5u + 1u] = meshes ? count : (end - start) / BATCH;
    commands[list * 5u + 2u] = 0u;
    commands[list * 5u + 3u] = 0u;
    commands[list * 5u + 4u] = meshes ? start : start / BATCH;
    lengths[list] = count;
  }
  return end;
}

// One group: lays the lists end to end, and gives each chunk its place in each.
void allot() {
  uint share = (chunkCount + GROUP - 1u) / GROUP;
  uint first = gl_LocalInvocationIndex * share;
  uint end = min(first + share, chunkCount);
  Counts own = countsOf(0u);
  for (uint i = first; i < end; i++) {
    own = add(own, counts[i]);
  }
  Counts place = sumBefore(own);
  Counts total = sums[GROUP - 1u];

  uint start = 0u;
  for (uint list = 0u; list < LISTS; list++) {
    Counts one = countsOf(1u << list);
    place = add(place, Counts(one.low * start, one.high * start));
    start = writeDraw(list, start, countOf(total, list));
  }
  if (gl_LocalInvocationIndex == 0u) {
    lengths[LISTS] = total.high.w;
  }
  for (uint i = first; i < end; i++) {
    Counts added = counts[i];
    counts[i] = place;
    place = add(place, added);
  }
}

// A group for each chunk: copies its trees into their lists.
void gather() {
  Chunk chunk = ownChunk();
  uint first = chunk.first + gl_LocalInvocationIndex;
  uint end = chunk.first + chunk.count;
  Counts own = countsOf(0u);
  for (uint i = first; i < end; i += GROUP) {
    own = add(own, countsOf(verdicts[i]));
  }
  Counts place = add(counts[gl_WorkGroupID.x], sumBefore(own));
  for (uint i = first; i < end; i += GROUP) {
    uint verdict = verdicts[i];
    if (verdict == 0u) {
      continue;
    }
    uvec4 tree = trees[i];
    vec3 planted = centreOf(chunk) + uintBitsToFloat(tree.xyz);
    uvec3 foot = floatBitsToUint(simplifies ? seated(planted) : planted);
    tree.xyz = foot & ~255u | tree.xyz & 255u;
    for (uint lists = verdict & (SEEN - 1u); lists != 0u; lists &= lists - 1u) {
      uint list = uint(findLSB(lists));
      uint at = countOf(place, list);
      uint fade = 1u << list < FIRST_CASCADE ? verdict >> 8 : 0u;
      if (at < capacity) {
        listed[at] = uvec4(tree.x, tree.y & ~255u | fade, tree.zw);
      }
    }
    place = add(place, countsOf(verdict));
  }
}

void main() {
  STEP();
}
