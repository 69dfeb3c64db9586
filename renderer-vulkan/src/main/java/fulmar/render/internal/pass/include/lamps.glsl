// Every lamp that can be seen: the landscape's, and then the frame's. LampRecords writes them.
#include "lamplight.glsl"

struct Lamp {
  vec4 place;   // whole metres east and south, then the fractions
  vec3 aim;
  float edge;   // the cosine of its spread
  vec3 colour;
  float height;
  float glare;  // a street lamp's is 100
  float radius; // of its lens
  float byDay;  // the share of its glare that shows in sunlight
  float onAt;   // the dusk at which it comes on
  vec4 rhythm;  // flashes a second, the share that is lit, the delay, the level between flashes
  vec3 toPivot;
  float drop;   // the metres down to ground that may mirror it, or 0
  vec3 spin;    // radians a second
  float flags;
  vec3 air;     // how strongly it lights the air, how far, and within what radius evenly
  float leak;   // the share that shows from outside its cone
};

const uint LAMP_WATERSIDE = 1u;
const uint LAMP_GLIDE_PATH = 2u;
const uint LAMP_SIGNAL = 4u;
const uint LAMP_SHAFT = 8u;
const uint LAMP_BEAM = 16u;
const uint LAMP_STREET = 32u;

layout(set = 0, binding = LAMP_BINDING + 2, std430) readonly buffer FixedLamps {
  Lamp fixedLamps[];
};
layout(set = 0, binding = LAMP_BINDING + 3, std430) readonly buffer MovingLamps {
  Lamp movingLamps[];
};

// A lamp as it is now.
struct Glint {
  vec3 position;
  vec3 colour;    // switched, flashing and turned towards the eye, before haze
  float flux;     // radiance times steradians, for a colour of 1
  float radius;   // of its lens
  bool waterside; // whether the sea is near enough to mirror it
  vec3 aim;
  float level;    // switched and flashing alone
};

const vec3 GLIDE_PATH_WHITE = vec3(1.0, 0.9, 0.75);

// A PAPI changes colour within three minutes of arc.
const float GLIDE_PATH_TRANSITION = 0.00044;

// The metres beyond which a lamp fades by the inverse square. Nearer, the eye is dazzled, and its
// brightness grows only with the inverse of the distance.
const float DAZZLE_METRES = 2500.0;

Lamp lampAt(int index) {
  if (index < lamps.fixedCount) {
    return fixedLamps[index];
  }
  return movingLamps[index - lamps.fixedCount];
}

bool lampHas(Lamp lamp, uint flag) {
  return (uint(lamp.flags) & flag) != 0u;
}

bool lampIsWaterside(int index) {
  return lampHas(lampAt(index), LAMP_WATERSIDE);
}

// A place, given as whole metres and their fractions, relative to the camera.
vec3 exactPlace(vec4 place, float height) {
  vec2 tile = round((frame.camera.xz - frame.wrappedCamera.xz) / WRAP_METRES) * WRAP_METRES;
  vec2 level = (place.xy - tile) + (place.zw - frame.wrappedCamera.xz);
  return vec3(level.x, height - frame.camera.y, level.y);
}

float glareFlux(float glare, float range) {
  return 1.9 * glare / (max(range, 1.0) * (range + DAZZLE_METRES));
}

// How brightly a lamp that comes on at some point of the dusk shows against the daylight.
float switchedOn(float onAt) {
  return saturate((lamps.dusk - onAt) * 25.0) * lamps.glare;
}

// Rodrigues's formula.
vec3 turnedAbout(vec3 v, vec3 axis, float angle) {
  return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

Glint glintOf(Lamp lamp) {
  vec3 position = exactPlace(lamp.place, lamp.height);
  vec3 aim = lamp.aim;
  if (lamp.spin != vec3(0.0)) {
    float angle = 2.0 * PI * fract(frame.seconds * length(lamp.spin) / (2.0 * PI));
    position += lamp.toPivot - turnedAbout(lamp.toPivot, normalize(lamp.spin), angle);
    aim = turnedAbout(aim, normalize(lamp.spin), angle);
  }
  float level = max(lamp.byDay, switchedOn(lamp.onAt));
  if (lamp.rhythm.x > 0.0) {
    float through = fract(frame.seconds * lamp.rhythm.x - lamp.rhythm.z) / lamp.rhythm.y;
    float lit = smoothstep(0.0, 0.25, through) - smoothstep(0.6, 1.0, through);
    // Held steady, it gives about as much light as it does on average.
    level *= mix(lamp.rhythm.w, 1.0, mix(lit, lamp.rhythm.y, lamps.steady));
  }

  vec3 toEye = VIEW.position - position;
  float range = max(length(toEye), 0.01);
  float seen = mix(lamp.leak, 1.0, withinCone(dot(toEye, aim) / range, lamp.edge));
  vec3 colour = lamp.colour;
  if (lampHas(lamp, LAMP_GLIDE_PATH)) {
    vec3 toPilot = toEye + lamps.pilot;
    float over = toPilot.y / max(length(toPilot.xz), 0.01) - aim.y / length(aim.xz);
    colour = mix(colour, GLIDE_PATH_WHITE, smoothstep(-GLIDE_PATH_TRANSITION, GLIDE_PATH_TRANSITION, over));
  }
  return Glint(position, colour * (level * seen), glareFlux(lamp.glare, range), lamp.radius,
               lampHas(lamp, LAMP_WATERSIDE), aim, level);
}

Glint lampGlint(int index) {
  return glintOf(lampAt(index));
}
