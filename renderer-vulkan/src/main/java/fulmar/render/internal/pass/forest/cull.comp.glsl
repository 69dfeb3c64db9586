// Sorts trees into seven lists: meshes, near and far impostors, and one for each shadow cascade.
// It runs three times, as judge, allot and gather. Places come from prefix sums and not from
// atomics, so the order of drawing, and with it every pixel, is the same in each run.
#include "tree.glsl"
#include "footing.glsl"

const uint GROUP = 64u;
layout(local_size_x = GROUP) in;

const uint LISTS = 7u;
const uint MESHES = 1u;
const uint NEAR_IMPOSTORS = 2u;
const uint FAR_IMPOSTORS = 4u;
const uint FIRST_CASCADE = 8u;
const uint SEEN = 128u;

// Sizes on screen, in pixels, at which a tree changes form.
const float MESH_PIXELS = 1.15 * float(VIEW_TEXELS);
const float NEAR_PIXELS = QUALITY == 0 ? 36.0 : 22.0;
// Distant crowns overlap many times over, so each leaves at its own size within this range.
const vec2 LAST_PIXELS = vec2[](vec2(2.0, 8.0), vec2(1.4, 4.5), vec2(1.1, 2.6), vec2(1.0, 1.6))[QUALITY];

// What is narrower than this in a shadow map would only flicker there.
const float LEAST_SHADOW_TEXELS = 1.5;

struct Chunk {
  vec3 centre;
  uint first;
  uint count;
  int level;
  uint views; // bit 0 if the eye may see it, then a bit for each cascade
};

// A number for each list, and last for the trees that are SEEN.
struct Counts {
  uvec4 low;
  uvec4 high;
};

layout(push_constant) uniform Constants {
  uint chunkCount;
  uint capacity; // of all lists together, a multiple of BATCH
  float meshReach;
  float impostorReach;
};
layout(set = 1, binding = 2, std140) uniform Planes { vec4 planes[5 * 6]; };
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

bool inView(int view, vec3 centre, float radius) {
  float inside = radius;
  for (int i = 0; i < 6; i++) {
    inside = min(inside, dot(planes[view * 6 + i], vec4(centre, 1.0)));
  }
  return inside > -radius;
}

uint fadeBits(float fade) {
  return uint(fade * 255.0 + 0.5) << 8;
}

// Picks the form in which the eye sees a tree.
uint form(int level, float distance, float size, float luck) {
  float onePixelAt = size / VIEW.pixelSize;
  float meshEnd = min(meshReach, onePixelAt / MESH_PIXELS);
  float end = min(impostorReach, onePixelAt / mix(LAST_PIXELS.x, LAST_PIXELS.y, luck));
  if (level == LEVEL_FULL || (level == LEVEL_MESH && distance < 0.88 * meshEnd)) {
    return SEEN | MESHES | fadeBits(1.0);
  }
  if (level == LEVEL_MESH && distance < meshEnd) {
    return SEEN | MESHES | NEAR_IMPOSTORS | fadeBits(1.0 - smoothstep(0.88, 1.0, distance / meshEnd));
  }
  if (distance < min(onePixelAt / NEAR_PIXELS, 0.7 * end)) {
    return SEEN | NEAR_IMPOSTORS;
  }
  return distance < end ? SEEN | FAR_IMPOSTORS | fadeBits(smoothstep(0.7, 1.0, distance / end)) : 0u;
}

uint verdictOn(Chunk chunk, Tree tree) {
  vec3 centre = chunk.centre + tree.foot + vec3(0.0, 0.5 * tree.height * tree.scale, 0.0);
  float radius = length(vec2(tree.radius, 0.5 * tree.height + length(tree.tilt) * tree.radius)) * tree.scale;
  uint verdict = 0u;
  float size = max(2.0 * tree.radius, tree.height) * tree.scale;
  if ((chunk.views & 1u) != 0u && inView(0, centre, radius)) {
    // A hedge must leave as one line, and nothing low has neighbours to stand in for it.
    float luck = mix(fract(tree.yaw * 7.0), 0.15, tree.low);
    verdict = form(chunk.level, length(centre), size, luck);
  }
  for (int cascade = 0; cascade < SHADOW_CASCADES; cascade++) {
    bool tells = size * frame.shadowTexels > 2.0 * LEAST_SHADOW_TEXELS * frame.cascades[cascade].w;
    if ((chunk.views & 2u << cascade) != 0u && tells && inView(1 + cascade, centre, radius)) {
      verdict |= FIRST_CASCADE << cascade;
    }
  }
  return verdict;
}

// A group for each chunk: decides each tree's lists, and counts them.
void judge() {
  Chunk chunk = chunks[gl_WorkGroupID.x];
  Counts own = countsOf(0u);
  for (uint i = chunk.first + gl_LocalInvocationIndex; i < chunk.first + chunk.count; i += GROUP) {
    uint verdict = verdictOn(chunk, unpackTree(trees[i]));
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
    bool meshes = list == 0u;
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
  Chunk chunk = chunks[gl_WorkGroupID.x];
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
    uvec3 foot = floatBitsToUint(seated(chunk.centre + uintBitsToFloat(tree.xyz)));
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
