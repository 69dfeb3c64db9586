// One quad for each drop or flake, drawn out along its motion past the eye.
#include "drops.glsl"

layout(push_constant) uniform Box {
  vec4 patterns[PATTERNS]; // where each lies from the camera, in sides, and how fast it falls
  vec3 eyeVelocity;
  float side;
  float count;
  float width;
  float snow;
  uint box;
};

layout(location = 0) out vec2 place; // across in radii, and along from -1 to 1
layout(location = 1) flat out vec4 tint;
layout(location = 2) flat out vec4 form; // its length over its width, its lumps' phases and size

// The seconds of motion that a streak shows.
const float RAIN_SHUTTER = 1.0 / 55.0;
const float SNOW_SHUTTER = 1.0 / 170.0;

// The least half width, in pixels. What would be thinner grows fainter instead.
const float LEAST_PIXELS = 0.9;

void main() {
  vec4 home = chances(uint(gl_InstanceIndex), box, uint(snow));
  vec4 chance = chances(uint(gl_InstanceIndex), box, 2u);
  // An index into push constants must be the same for every vertex of a draw.
  vec4 pattern = patterns[0];
  for (int i = 1; i < PATTERNS; i++) {
    pattern = mix(pattern, patterns[i], bvec4(gl_InstanceIndex % PATTERNS == i));
  }
  vec3 middle = AHEAD * VIEW.forward;
  vec3 inBox = fract(home.xyz + pattern.xyz - middle + 0.5) - 0.5;
  vec3 position = (middle + inBox) * side;
  vec3 velocity = vec3(weather.wind.x, -pattern.w, weather.wind.y) - eyeVelocity;
  // Whole turns in a minute, so that nothing jumps when the clock wraps.
  vec3 turns = floor(8.0 + 22.0 * chance.xyz) / 60.0;
  vec3 phase = 2.0 * PI * fract(turns * frame.seconds + chance.yzx * 9.0) - PI;
  vec3 sway = snow * vec3(0.22, 0.07, 0.22) * (1.0 + side / 60.0);
  position += sway * sin(phase);
  velocity += sway * 2.0 * PI * turns * cos(phase) + (1.0 - snow) * 0.7 * (chance.xyz - 0.5);

  float range = max(distance(position, VIEW.position), 1e-3);
  vec3 toEye = (VIEW.position - position) / range;
  float alpha = arrived(count) * (1.0 - smoothstep(0.38, 0.5, length(inBox)))
      * smoothstep(0.08, 0.2, range / side);
  place = vec2(0.0);
  tint = vec4(0.0);
  form = vec4(1.0);
  gl_Position = NOWHERE;
  if (alpha <= 0.0 || dot(toEye, VIEW.forward) > -0.25) {
    return;
  }

  // Squalls: the pattern is thicker in upright sheets, which the wind carries along.
  vec2 sheets = sin(2.0 * PI * fract(vec2(3.0 * home.x + home.z, home.x - 2.0 * home.z + home.y)) - PI);
  alpha *= 1.0 + 0.7 * saturate(side / 60.0) * sheets.x * sheets.y;

  float radius = 0.5 * width * (0.55 + 1.1 * home.w * home.w);
  vec3 across = velocity - toEye * dot(velocity, toEye);
  // A far streak stands for a string of drops.
  float shutter = mix(RAIN_SHUTTER * (1.0 + side / 45.0) * (0.6 + 0.8 * chance.w), SNOW_SHUTTER, snow);
  float streak = min(0.5 * shutter * length(across), 0.09 * range / (1.0 + side / 30.0));
  float drawn = max(radius, LEAST_PIXELS * VIEW.pixelSize * range);
  // At speed a streak dims less than it should, or there would be nothing to see.
  float usual = mix(0.5 * shutter * pattern.w, 1.5 * radius, snow);
  float spread = min((usual + radius) / (0.5 * shutter * length(across) + radius), 1.0);
  alpha *= mix((0.16 + 0.4 * chance.z * chance.z) * (1.0 - 0.3 * weather.rain * weather.rain), 0.65 + 0.5 * chance.z, snow) * pow(saturate(spread), mix(0.55, 0.8, snow));
  alpha *= radius / drawn * (streak + radius) / (streak + drawn);
  alpha = saturate(alpha) * cloudTransmittance(position);

  vec3 along = unitOrZero(across + 1e-3 * VIEW.up);
  vec2 corner = quadCorner();
  place = corner;
  tint = vec4(applyHaze(dropLight(position, toEye, snow), position), 1.0) * alpha;
  form = vec4(1.0 + streak / drawn, phase.xz, snow * saturate(radius / drawn * 2.0 - 1.0));
  gl_Position = toClip(position + cross(along, toEye) * (corner.x * drawn)
                       + along * (corner.y * (streak + drawn)));
}
