// The light in the rooms behind a wall's windows.
#include "lamplight.glsl"

// The share of rooms that are lit at night.
const float LIT_SHARE = 1.0 / 3.0;

// What a lit room gives on average, in a home and at work.
const vec3 HOME_LIGHT = vec3(1.15, 0.66, 0.28);
const vec3 WORK_LIGHT = vec3(0.78, 0.62, 0.36);

// Four numbers from 0 to 1 that belong to a cell.
vec4 chances(vec2 cell, uint seed) {
  uvec2 whole = uvec2(ivec2(floor(cell)));
  uint bits = whole.x * 0x9E3779B1u + whole.y * 0x85EBCA77u + seed * 0xC2B2AE3Du;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
  bits = (bits ^ bits >> 13) * 0x297A2D39u;
  return unpackUnorm4x8(bits ^ bits >> 16);
}

// How much a lit window counts against the daylight.
float roomPower() {
  return mix(0.2, 1.0, lamps.power);
}

// The share of rooms that are lit around a cell. In an office, lights burn along whole floors.
float busyness(vec2 cell, uint seed, bool office) {
  float floorwise = chances(vec2(cell.x / 7.0, cell.y), seed + 71u).x;
  return LIT_SHARE * (office ? 0.25 + 3.0 * floorwise * floorwise * floorwise : 1.0);
}

vec3 roomLight(vec2 cell, uint seed, bool office) {
  vec4 room = chances(cell, seed);
  float share = busyness(floor(cell), seed, office);
  // Those that will be lit come on one by one through the dusk.
  float on = room.y < share ? saturate((lamps.dusk - 0.05 - 0.9 * room.y / share) * 40.0) : 0.0;
  vec3 home = room.w < 0.08 ? vec3(0.45, 0.65, 1.0)
      : room.w < 0.14 ? vec3(1.2, 0.36, 0.16)
      : mix(vec3(1.3, 0.56, 0.15), vec3(1.15, 0.85, 0.46), room.w * room.w);
  return (office ? WORK_LIGHT * (0.35 + 1.3 * room.z) : home * (0.4 + 1.2 * room.z)) * on;
}

// The light of the rooms under a pixel. `cell` counts bays and storeys, and `w` is the pixel's size
// in them. Rooms are box-filtered exactly while a pixel covers at most two each way. Further off
// they give way to their mean, which the eye takes for brighter than many points, so it is dimmed.
vec3 litRooms(vec2 cell, vec2 w, uint seed, bool office) {
  if (lamps.dusk <= 0.05) {
    return vec3(0.0);
  }
  vec3 mean = (office ? WORK_LIGHT : HOME_LIGHT)
      * (0.36 * LIT_SHARE * saturate((lamps.dusk - 0.05) / 0.9) * (0.4 + 1.2 * chances(vec2(-9.0), seed).x));
  float blurred = smoothstep(0.9, 2.2, max(w.x, w.y));
  if (blurred >= 1.0) {
    return mean * roomPower();
  }
  vec2 first = floor(cell - 0.5);
  vec2 part = clamp((cell - first - 1.0) / clamp(w, 1e-3, 1.0) + 0.5, 0.0, 1.0);
  vec3 low = mix(roomLight(first, seed, office), roomLight(first + vec2(1.0, 0.0), seed, office), part.x);
  vec3 high = mix(roomLight(first + vec2(0.0, 1.0), seed, office), roomLight(first + 1.0, seed, office), part.x);
  return mix(mix(low, high, part.y), mean, blurred) * roomPower();
}

// The light behind the upright glass of a prop, whose place and normal are in its own axes and whose
// pixel is `w` metres along each. Terminals and control towers never sleep, so it is never quite dark.
vec3 litGlazing(vec3 place, vec3 normal, vec3 w) {
  const vec2 ROOM = vec2(4.0, 3.3);
  bool alongX = abs(normal.z) > abs(normal.x);
  vec2 cell = vec2(alongX ? place.x : place.z, place.y) / ROOM;
  vec3 rooms = litRooms(cell, vec2(alongX ? w.x : w.z, w.y) / ROOM, alongX ? 3u : 4u, true);
  // Lower glass is a vehicle's.
  float building = smoothstep(1.7, 2.0, place.y) * (1.0 - smoothstep(0.5, 0.8, abs(normal.y)));
  return (0.8 * rooms + WORK_LIGHT * (0.3 * lamps.dusk * roomPower())) * building;
}
