// Four sprites for each car, which goes down its road a whole number of times an hour.
#include "sprite.glsl"

struct Car {
  int first;   // of its road's points, which are evenly spaced
  int pieces;
  float laps;  // in WRAP_SECONDS; negative against the road's direction
  float start;
};

layout(set = 1, binding = 0, std430) readonly buffer Cars {
  Car cars[];
};

// Each is a place in the world, and the metres from there to the middle of a lane.
layout(set = 1, binding = 1, std430) readonly buffer Points {
  vec4 points[];
};

const vec3 HEADLAMP = vec3(1.0, 0.9, 0.72);
const vec3 TAIL_LAMP = vec3(1.0, 0.02, 0.008);

// A car has no body, so it is gone before one would be missed. Metres.
const float GONE_WITHIN = 90.0;
const float WHOLE_BEYOND = 190.0;

void main() {
  Car car = cars[quadIndex() >> 2];
  bool front = (quadIndex() & 2) != 0;
  float side = (quadIndex() & 1) != 0 ? 1.0 : -1.0;
  float along = fract(car.start + frame.seconds / WRAP_SECONDS * car.laps) * float(car.pieces);
  int piece = min(int(along), car.pieces - 1);
  vec4 from = points[car.first + piece];
  vec4 to = points[car.first + piece + 1];
  vec3 before = to.xyz - points[car.first + max(piece - 1, 0)].xyz;
  vec3 after = points[car.first + min(piece + 2, car.pieces)].xyz - from.xyz;
  float part = along - float(piece);
  vec3 ahead = unitOrZero(mix(before, after, part)) * sign(car.laps);
  vec3 position = from.xyz - frame.camera + (to.xyz - from.xyz) * part + vec3(0.0, 0.8, 0.0)
      + vec3(-ahead.z, 0.0, ahead.x) * (from.w + 0.65 * side) + ahead * (front ? 2.0 : -2.0);

  float range = length(position - VIEW.position);
  float facing = dot(ahead, VIEW.position - position) / max(range, 0.01) * (front ? 1.0 : -1.0);
  float level = switchedOn(0.1 + 0.2 * fract(car.start * 37.0))
      * saturate(0.5 * min(along, float(car.pieces) - along))
      * smoothstep(GONE_WITHIN, WHOLE_BEYOND, range) * smoothstep(-0.5, 1.0, facing);
  Glint glint = Glint(position, (front ? HEADLAMP : TAIL_LAMP) * level,
                      glareFlux(front ? 60.0 : 36.0, range) * unscreened(position), 0.09, false, ahead, level);
  drawSprite(glint, 0.01 + seenThrough(position), 0.0);
}
