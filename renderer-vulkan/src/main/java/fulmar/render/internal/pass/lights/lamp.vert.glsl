// One quad for each lamp. It never shrinks below a few pixels, and dims instead, so none flickers.
#include "sky.glsl"

layout(location = 0) in vec4 place; // whole metres east and south, then the fractions
layout(location = 1) in vec4 beam; // its direction or zero, a PAPI's tangent, the lamp's height
layout(location = 2) in vec3 tint;
layout(location = 3) in vec3 look; // the metres that it carries, its share by day, its radius

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec4 glow;

const vec3 PAPI_WHITE = vec3(1.6, 1.5, 1.3);

// A PAPI changes colour within three minutes of arc.
const float TRANSITION = 0.00044;

// A sprite is drawn this much nearer than its lamp, so that the ground does not cut it in half.
const float NEARER = 0.93;

// The quad's radius over the lens's.
const float HALO = 3.0;

void main() {
  vec2 tile = round((frame.camera.xz - frame.wrappedCamera.xz) / WRAP_METRES) * WRAP_METRES;
  vec2 level = (place.xy - tile) + (place.zw - frame.wrappedCamera.xz);
  vec3 position = vec3(level.x, beam.w - frame.camera.y, level.y);
  vec3 toEye = VIEW.position - position;
  float range = max(length(toEye), 0.1);
  float run = max(length(toEye.xz), 0.01);

  bool papi = beam.z > 0.0;
  float facing = dot(toEye.xz, beam.xy) / run;
  float seen = papi ? smoothstep(0.82, 0.97, facing) : smoothstep(-0.25, 0.6, facing);
  seen = beam.xy == vec2(0.0) ? 1.0 : seen;
  float white = papi ? smoothstep(-TRANSITION, TRANSITION, toEye.y / run - beam.z) : 0.0;

  // Lamps are switched on as the sun sinks, well before it is dark.
  float dusk = 1.0 - smoothstep(-0.06, 0.1, frame.toSun.y);
  float carried = 1.0 / (1.0 + range / look.x);
  float pixels = max(1.0, frame.size.y / 1000.0) * (papi ? 1.1 : 0.85 + 0.6 * dusk * carried);
  float least = pixels * VIEW.pixelSize * range;
  float radius = max(look.z, least);
  // By day the lens itself shows, as far as it fills the sprite.
  float lens = 0.3 * look.z * look.z / (radius * radius) * step(1e-3, look.y);
  float strength = seen * max(carried * mix(look.y, 1.0, dusk), lens);
  vec3 through = hazeTransmittance(position);
  glow = vec4(mix(tint, PAPI_WHITE, white) * mix(2.6, 4.0, dusk) * through, 2.5 * through.g) * strength;

  corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
  vec3 offset = (VIEW.right * corner.x + VIEW.up * corner.y) * (HALO * radius);
  corner *= HALO;
  gl_Position = strength < 0.002 ? vec4(2.0, 2.0, 0.0, 1.0)
      : toClip(VIEW.position + NEARER * (offset - toEye));
}
