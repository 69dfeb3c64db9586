// One quad for each particle, lit at its corners.
#include "sky.glsl"
#include "shadow.glsl"
#include "lamplight.glsl"
#include "particle.glsl"
#define PASSED out
#include "sprite.glsl"

layout(set = 1, binding = 2, std430) readonly buffer Order {
  uint order[];
};

// The least radius, in pixels. What would be smaller grows fainter instead.
const float LEAST_PIXELS = 1.1;

// The seconds of motion by which a speck is blurred.
const float SHUTTER = 1.0 / 50.0;

// A picture's cloud fills only this share of its quad.
const float FILL = 0.74;

// The quad's axes, and its half width and half height.
struct Quad {
  vec3 x;
  vec3 y;
  vec2 size;
};

Quad puff(Particle p, uint shape, vec3 toEye) {
  // The world's up keeps smoke from rolling with the camera, but is no use from straight above.
  float steep = toEye.y * toEye.y;
  vec3 up = vec3(0.0, 1.0, 0.0) + VIEW.up * (0.6 * steep * steep);
  vec3 across = p.velocity - toEye * dot(p.velocity, toEye);
  vec2 size = vec2(p.radius / FILL);
  float turn = 0.0;
  if (shape == SPECK) {
    up = across + 1e-3 * up;
    size = p.radius * 1.3 + vec2(0.0, 0.5 * SHUTTER * length(across));
  } else if (shape == SPRAY) {
    // Its drops trail the same way whether it climbs or falls, so it never spins at the top.
    up = vec3(across.x, abs(across.y) + 6.0, across.z);
    size *= vec2(0.9, 1.0 + 0.5 * saturate(length(across) / 15.0));
    turn = 0.5 * p.chance.x - 0.25;
  } else if (shape == FLAME) {
    up += 0.05 * across;
    size *= vec2(0.85, 1.5 - 0.5 * steep);
    turn = 0.4 * p.chance.x - 0.2;
  } else {
    turn = PI * (2.0 * p.chance.x - 1.0) + 2.4 * (p.chance.y - 0.5) * sqrt(p.spent);
  }
  vec3 x = unitOrZero(cross(up, toEye));
  vec3 y = cross(toEye, x);
  float mirror = p.chance.z < 0.5 ? -1.0 : 1.0;
  return Quad(mirror * (x * cos(turn) + y * sin(turn)), y * cos(turn) - x * sin(turn), size);
}

void illuminate(Particle p, Layer layer, Quad quad, vec3 offset, vec3 toEye) {
  // Near the middle and a little up, so that a corner under the ground is not in its shadow.
  vec3 probe = p.position + 0.4 * offset + vec3(0.0, 0.3 * p.radius, 0.0);
  vec3 toLight = lightDirection();
  float thick = 1.0 - exp(-2.0 * p.density);
  // The far side of a cloud lies in the shadow of the rest.
  float bulk = 1.0 + thick * 0.4 * (clamp(dot(p.outward, toLight), -1.0, 1.0) - 0.1);
  float ahead = saturate(-dot(toEye, toLight));
  float forward = 1.0 + (layer.shape == BILLOW ? 0.9 - 0.6 * thick : 1.8 - thick) * ahead * ahead * ahead * ahead;
  // A ribbon has no neighbours to shade it.
  bulk = layer.shape == RIBBON ? 1.35 : bulk;
  vec3 direct = lightColour() * (sunShadow(probe, vec3(0.0)) * bulk * forward / PI);
  vec3 up = vec3(0.0, 1.0, 0.0);
  vec3 around = ambientLight(normalize(toEye + 1.8 * up)) * (1.0 + 0.2 * thick * p.outward.y)
      + lamplight(probe, 0.25 * toEye);

  vec3 air = applyHaze(vec3(0.0), p.position);
  vec3 through = hazeTransmittance(p.position);
  // No two puffs of soot or dust are quite as dark, which keeps them apart in the shade.
  vec3 colour = layer.colour * through * (1.0 + 0.3 * (p.chance.x - 0.5) * (1.0 - luminance(layer.colour)));
  sun.rgb = direct * colour;
  ambient.rgb = around * colour;
  haze.rgb = air;
  glow.rgb = layer.glow * through;
  light.xyz = vec3(dot(toLight, quad.x), dot(toLight, quad.y), dot(toLight, toEye));
}

void main() {
  uint name = order[gl_InstanceIndex];
  Batch batch = batches[name >> 16u];
  Layer layer = layers[batch.layer];
  vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
  Particle p = particle(batch, layer, name & 0xffffu, 0.5 + 0.5 * corner.y);
  float range = max(distance(VIEW.position, p.position), 1e-3);
  vec3 toEye = (VIEW.position - p.position) / range;
  float least = LEAST_PIXELS * VIEW.pixelSize * range;

  Quad quad;
  float shows = cloudTransmittance(p.position);
  float nearer = 1.0;
  vec2 grain;
  if (layer.shape == RIBBON) {
    vec3 along = unitOrZero(p.velocity + vec3(0.0, -1e-3, 0.0));
    vec3 side = cross(along, toEye);
    float sine = length(side);
    float radius = p.radius / FILL;
    quad = Quad(unitOrZero(side), along, vec2(max(radius, 1.5 * least), 0.0));
    // From within its own width of the axis, a flat strip would be seen to twist.
    shows *= radius / quad.size.x * smoothstep(0.4, 1.6, sine * range / p.radius);
    // Seen along its length there is more of it in the way.
    p.density /= max(sine, 0.5);
    grain = vec2(0.11 * corner.x + 0.25 * p.spent + p.chance.x, p.along / 16.0);
  } else {
    quad = puff(p, layer.shape, toEye);
    vec2 size = max(quad.size, least);
    // A streak keeps more light than it should, or embers and drops would vanish at speed.
    float streak = layer.shape == SPECK ? sqrt(quad.size.x / quad.size.y) : 1.0;
    shows *= streak * quad.size.x * quad.size.y / (size.x * size.y);
    shows *= smoothstep(0.5 * p.radius + 0.2, 2.0 * p.radius + 1.0, range);
    quad.size = size;
    // The quad stands at the front of the ball, so that the depth test leaves what dips into it.
    nearer = max(1.0 - 0.7 * p.radius / range, 0.3);
    grain = p.chance.yw + (layer.shape == FLAME ? vec2(0.3, 0.26) * corner - vec2(0.0, 0.55 * p.age)
                                                : 0.3 * corner + 0.55 * sqrt(p.spent) * vec2(0.8, 0.6));
  }
  vec3 offset = quad.x * (corner.x * quad.size.x) + quad.y * (corner.y * quad.size.y);
  vec3 fromEye = p.position + offset - VIEW.position;

  illuminate(p, layer, quad, offset, toEye);
  float picture = layer.shape == BILLOW ? floor(4.0 * p.chance.w)
      : (layer.shape == WISP ? FIRST_WISP : FIRST_SPRAY) + floor(2.0 * p.chance.w);
  float height = (p.position.y + offset.y - p.floorHeight) / p.radius;
  places = vec4(corner, grain);
  sun.a = p.density;
  ambient.a = layer.onGround > 0.0 ? height : 10.0;
  haze.a = p.spent;
  glow.a = saturate(1.0 - p.age / (layer.cooling * (0.6 + 0.4 * p.chance.y)));
  body = vec4(fromEye, 0.7 * p.radius);
  light.w = shows;
  look = vec4(quad.x.y, quad.y.y, picture, float(layer.shape));
  glowColour = layer.glowColour;
  gl_Position = toClip(VIEW.position + nearer * fromEye);
}
