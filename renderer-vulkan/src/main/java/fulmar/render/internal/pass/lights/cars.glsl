// Where each car is now. Cars describes the slots, and Traffic writes all this.

struct Car {
  vec3 paint;
  int first;
  int slots;
  int start;
  vec2 size; // its length and width
  vec2 lamp; // to the side, and up
};

layout(set = 1, binding = 0, std430) readonly buffer Cars {
  Car cars[];
};

layout(set = 1, binding = 1, std430) readonly buffer Places {
  vec4 places[];
};

layout(push_constant) uniform Constants {
  int slotsPassed;
  float throughSlot;
  float reach; // the metres at which a car of USUAL_LENGTH has shrunk to nothing
};

// A car's origin, and its right, up and back.
struct Stance {
  vec3 origin;
  mat3 axes;
};

vec3 placeOf(Car car, int index) {
  int count = car.slots * SAMPLES;
  return places[car.first * SAMPLES + (index + count) % count].xyz - frame.camera;
}

Stance stanceOf(Car car) {
  float samples = throughSlot * float(SAMPLES);
  int index = (car.start + slotsPassed) % car.slots * SAMPLES + int(samples);
  float t = fract(samples);
  float s = 1.0 - t;
  vec3 here = placeOf(car, index);
  vec3 before = placeOf(car, index - 1) - here;
  vec3 next = placeOf(car, index + 1) - here;
  vec3 after = placeOf(car, index + 2) - here;
  // A uniform cubic B-spline, and its slope.
  vec3 origin = here + (before * (s * s * s) + next * (4.0 - s * s * (6.0 - 3.0 * s)) + after * (t * t * t)) / 6.0;
  vec3 back = unitOrZero(before * (s * s) - next * (s * (4.0 - 3.0 * s)) - after * (t * t));
  vec3 right = unitOrZero(vec3(back.z, 0.0, -back.x));
  return Stance(origin, mat3(right, cross(back, right), back));
}

// Each driver switches on at a moment of the dusk of their own.
float lampsOf(int index) {
  return switchedOn(0.1 + 0.2 * fract(float(index) * 0.618));
}
