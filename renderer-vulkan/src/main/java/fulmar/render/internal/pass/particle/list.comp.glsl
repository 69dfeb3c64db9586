// Lists one batch's particles that are alive and in sight, each with a key to sort it by.
#include "particle.glsl"
#define KEY uint
#include "lists.glsl"

layout(local_size_x = GROUP) in;

const float FAINTEST = 0.003;

bool inSight(vec3 position, float reach) {
  vec3 from = position - VIEW.position;
  vec2 slopes = vec2(VIEW.halfWidth, VIEW.halfHeight);
  vec2 beside = abs(vec2(dot(from, VIEW.right), dot(from, VIEW.up))) - slopes * dot(from, VIEW.forward);
  return all(lessThan(beside, reach * sqrt(1.0 + slopes * slopes)));
}

void main() {
  Batch batch = batches[gl_WorkGroupID.x];
  Layer layer = layers[batch.layer];
  if (gl_GlobalInvocationID.x == 0u) {
    vertices = 4u;
  }
  for (uint index = gl_LocalInvocationID.x; index < batch.slots >> 16u; index += GROUP) {
    Particle p = particle(batch, layer, index, 0.5);
    float range = length(p.position);
    float reach = 2.2 * p.radius + 0.02 * range;
    bool shows = p.density > FAINTEST && range > 0.5 * p.radius;
    if (layer.shape == RIBBON) {
      // A piece whose middle has no density may still have some at an end.
      reach += length(p.velocity) * batch.interval * exp2(batch.level);
      shows = true;
    }
    if (shows && inSight(p.position, reach)) {
      // Its place in the frame breaks ties, so the order in which threads arrive has no say.
      uint depth = 1u + uint(7000.0 * min(log2(1.0 + range), 18.0));
      uint at = atomicAdd(listed, 1u);
      keys[at] = depth << 15u | (batch.slots & 0xffffu) + index;
      names[at] = gl_WorkGroupID.x << 16u | index;
    }
  }
}
