// Works a particle out from its number and its age. Nothing is kept from one frame to the next.
#include "view.glsl"
#include "chance.glsl"
#include "shapes.glsl"

struct Layer {
  vec3 colour;
  float density; // the optical depth through a young particle's middle
  vec3 glowColour;
  float glow;
  float life;
  float fadeIn;
  float cooling;
  float settle;
  float radius;
  float finalRadius;
  float spread;
  float speed;
  float cone;
  float inherit;
  float rise;
  float wander;
  uint shape;
  float onGround;
};

// Births are counted from the batch's first particle, in intervals.
struct Batch {
  vec4 from; // position and scale
  vec4 to;
  vec4 fromMotion; // velocity and strength
  vec4 toMotion;
  vec3 aim;
  float level;
  float fromBirth;
  float toBirth;
  float age;      // of birth 0
  float interval; // zero in a burst
  uint first;
  uint seed;
  uint layer;
  uint slots; // the first of its places in the frame, and above 16 bits their count
};

layout(set = 1, binding = 1, std430) readonly buffer Inputs {
  vec4 latestWindAge;
  vec2 blownSince[WIND_SAMPLES];
  Layer layers[LAYERS];
  Batch batches[];
};

struct Particle {
  vec3 position;
  float radius;
  vec3 velocity; // a ribbon's is its direction
  float density;
  vec3 outward;  // from the middle of its cloud, up to 1 at the rim
  float age;
  vec4 chance;
  float spent;   // the share of its life that has gone
  float floorHeight;
  float along;   // a ribbon's distance, in intervals modulo 1024
};

// The most particles of one plume that lie over each other. More would cost, and only blur it.
const float MOST_OVERLAP = 9.0 + 1.5 * float(QUALITY);

// The metres that the air has moved in the last so many seconds.
vec3 blown(float age) {
  float place = (age - latestWindAge.x) / WIND_INTERVAL;
  int before = clamp(int(place), 0, WIND_SAMPLES - 2);
  vec2 moved = place < 0.0 ? blownSince[0] * (age / max(latestWindAge.x, 1e-6))
      : mix(blownSince[before], blownSince[before + 1], place - float(before));
  return vec3(moved.x, 0.0, moved.y);
}

// A push that neighbours in a plume share, and that changes over 2^octave of them.
vec3 eddy(uint number, float part, uint octave, uint seed) {
  uint cell = number >> octave;
  float t = (float(number - (cell << octave)) + part) / float(1u << octave);
  uint next = (cell + 1u) & (0xffffffffu >> octave);
  vec3 push = mix(chances(cell, seed, octave + 8u).xyz, chances(next, seed, octave + 8u).xyz,
                  t * t * (3.0 - 2.0 * t));
  return 2.0 * push - 1.0;
}

vec3 thrown(vec3 aim, float angle, float turn) {
  vec3 side = normalize(cross(aim, abs(aim.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  return aim * cos(angle) + (side * cos(turn) + cross(aim, side) * sin(turn)) * sin(angle);
}

// What is left of a particle's density when its cloud is thinned. The survivors make up for the rest.
float thinned(Particle p, Layer layer, Batch batch, uint number, float spacing, float spread) {
  bool cloud = layer.shape <= WISP;
  float overlap = 2.0 * p.radius * p.radius / ((p.radius + spread) * spacing);
  float crowding = cloud && batch.interval > 0.0 ? log2(max(overlap / MOST_OVERLAP, 1.0)) : 0.0;
  // Those that fill the picture cost the most.
  float looming = layer.shape <= SPRAY ? 1.7 * smoothstep(0.15, 0.6, p.radius / max(length(p.position), 0.01)) : 0.0;
  float level = max(crowding, batch.level) + looming;
  float kept = saturate(float(findLSB(number | 0x10000u)) + 1.0 - level);
  return kept * (layer.shape == SPECK ? 1.0 : exp2(0.85 * min(level - crowding, 3.0)));
}

// A batch's particle, or one end of its piece of ribbon. One that is not alive has no density.
Particle particle(Batch batch, Layer layer, uint index, float end) {
  bool ribbon = layer.shape == RIBBON;
  bool burst = batch.interval == 0.0;
  uint stride = 1u << uint(batch.level);
  uint offset = index * stride;
  uint number = batch.first + offset;
  vec4 a = chances(number, batch.seed, 0u);
  vec4 b = chances(number, batch.seed, 1u);
  vec4 c = chances(number, batch.seed, 2u);

  float birth = float(offset) + 0.7 * a.x;
  bool born = birth >= batch.fromBirth && birth < batch.toBirth;
  if (ribbon) {
    float latest = max(min(batch.toBirth, batch.age / batch.interval), batch.fromBirth);
    birth = clamp(float(offset) + end * float(stride), batch.fromBirth, latest);
    born = true;
    // Two pieces must agree on the end that they share.
    a = vec4(0.0, 1.0, 0.0, 0.0);
    b = vec4(0.0, 0.0, 1.0, 1.0);
    c = vec4(0.5);
  }
  float part = saturate((birth - batch.fromBirth) / max(batch.toBirth - batch.fromBirth, 1e-6));
  vec4 place = mix(batch.from, batch.to, part);
  vec4 motion = mix(batch.fromMotion, batch.toMotion, part);
  float scale = place.w;
  float age = batch.age - birth * batch.interval;
  born = born && age > -1e-4;

  Particle p;
  p.age = max(age, 0.0);
  p.spent = saturate(p.age / (layer.life * (0.7 + 0.3 * a.y)));
  p.chance = chances(ribbon ? 0u : number, batch.seed, 3u);
  p.floorHeight = place.y;
  p.along = float(number & 1023u) + birth - float(offset);
  float swell = pow(saturate(p.spent), burst ? 0.42 : 0.72);
  p.radius = scale * mix(layer.radius, layer.finalRadius, swell) * (0.75 + 0.5 * c.w);

  vec3 wind = blown(p.age + 1.0) - blown(p.age);
  vec3 climb = vec3(0.0, scale * layer.rise * (0.7 + 0.3 * b.z), 0.0);
  vec3 launch = thrown(batch.aim, layer.cone * sqrt(a.z), 2.0 * PI * a.w);
  float vigour = burst ? 0.25 + 0.75 * b.w : 0.6 + 0.4 * b.w;
  float carried = ribbon ? 1.0 : burst ? p.chance.w : 0.6 + 0.4 * p.chance.w;
  vec3 excess = launch * (scale * layer.speed * vigour) + motion.xyz * (layer.inherit * carried) - wind - climb;
  float unsettled = exp(-p.age / layer.settle);
  vec3 disc = vec3(cos(2.0 * PI * b.x), 0.0, sin(2.0 * PI * b.x)) * sqrt(b.y);

  uint whole = uint(max(birth - float(offset), 0.0));
  float rest = birth - float(offset + whole);
  vec3 own = 2.0 * c.xyz - 1.0;
  vec3 push = own + 0.35 * sin(2.0 * PI * fract(c.yzx * 7.0 + 1.2 * p.spent)) * float(!ribbon);
  if (!burst) {
    push = 0.7 * push + 0.6 * eddy(number + whole, rest, 2u, batch.seed) + 0.7 * eddy(number + whole, rest, 4u, batch.seed);
  }
  p.outward = burst ? launch * vigour + 0.4 * own : own;
  p.position = place.xyz + disc * (scale * layer.spread) + blown(p.age) + climb * p.age
      + excess * (layer.settle * (1.0 - unsettled))
      + push * (2.0 * p.radius * layer.wander * saturate(5.0 * p.spent));
  vec3 passing = motion.xyz - wind - climb;
  p.velocity = ribbon ? passing : wind + climb + excess * unsettled;

  float left = 1.0 - p.spent;
  float fade = layer.shape == SPECK ? saturate(4.0 * left) * saturate(8.0 * (motion.w - 0.875 * p.chance.z))
      : left * left * (layer.shape == FLAME ? 3.0 - 2.0 * left : 1.0) * motion.w;
  p.density = born ? layer.density * fade * smoothstep(0.0, layer.fadeIn + 1e-4, p.age) : 0.0;
  if (!ribbon) {
    float spacing = max(length(passing), 0.3) * max(batch.interval, 1e-4);
    p.density *= thinned(p, layer, batch, number, spacing, scale * layer.spread);
  }
  return p;
}
