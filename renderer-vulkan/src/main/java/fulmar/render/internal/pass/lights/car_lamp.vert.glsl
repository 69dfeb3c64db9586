// Four sprites for each car, which are seen from much further than its body.
#include "sprite.glsl"
#include "cars.glsl"

const vec3 HEADLAMP = vec3(1.0, 0.9, 0.72);
const vec3 TAIL_LAMP = vec3(1.0, 0.02, 0.008);

void main() {
  Car car = cars[quadIndex() >> 2];
  Stance stance = stanceOf(car);
  bool front = (quadIndex() & 2) != 0;
  float side = (quadIndex() & 1) != 0 ? 1.0 : -1.0;
  float end = front ? -1.0 : 1.0;
  vec3 position = stance.origin + stance.axes * vec3(side * car.lamp.x, car.lamp.y, 0.5 * end * car.size.x);
  vec3 aim = stance.axes[2] * end;

  float range = length(position - VIEW.position);
  float facing = dot(aim, VIEW.position - position) / max(range, 0.01);
  // Close by, the lens on the body is the lamp, and its glare would only hide the car.
  float level = lampsOf(quadIndex() >> 2) * min(range / 120.0, 1.0) * smoothstep(-0.5, 1.0, facing);
  Glint glint = Glint(position, (front ? HEADLAMP : TAIL_LAMP) * level,
                      glareFlux(front ? 60.0 : 36.0, range) * unscreened(position), 0.09, false, aim, level);
  drawSprite(glint, seenThrough(position), 0.0);
}
