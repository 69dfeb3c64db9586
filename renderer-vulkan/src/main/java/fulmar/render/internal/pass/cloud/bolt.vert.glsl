// A bolt of lightning, as one ribbon for each of its channels. See Bolts.java.
#include "sky.glsl"
#include "cloud_shadow.glsl"

struct Corner {
  vec3 position;
  float strength;
  vec3 run;
};

layout(set = 1, binding = 0, std430) readonly buffer Corners {
  Corner corners[];
};

layout(push_constant) uniform Bolt {
  vec2 turn; // a cosine and a sine
};

layout(location = 0) out vec3 light;
layout(location = 1) out float across;

const vec3 BOLT_COLOUR = vec3(0.74, 0.76, 1.0);
const float CORE_METRES = 1.5;

// The ribbon is this many times as wide as its core, to hold the glow.
const float GLOW = 7.0;

vec3 turned(vec3 v) {
  return vec3(turn.x * v.x - turn.y * v.z, v.y, turn.y * v.x + turn.x * v.z);
}

void main() {
  Corner corner = corners[gl_InstanceIndex * (PIECES + 1) + (gl_VertexIndex >> 1)];
  vec3 foot = vec3(weather.stroke.x, -frame.camera.y, weather.stroke.y);
  vec3 position = foot + (weather.cloudBase + 60.0) * turned(corner.position);
  vec3 toEye = VIEW.position - position;

  // A core narrower than a pixel is drawn a pixel wide, and fainter.
  float core = max(CORE_METRES, 0.8 * VIEW.pixelSize * length(toEye));
  across = (gl_VertexIndex & 1) == 0 ? -GLOW : GLOW;
  // It is bright enough to show through rain that hides the land.
  light = BOLT_COLOUR * sqrt(hazeTransmittance(position)) * cloudTransmittance(position)
      * (40.0 * weather.flash * weather.flash * corner.strength * sqrt(CORE_METRES / core))
      * smoothstep(0.0, 0.15, 1.0 - corner.position.y);
  // The ribbon follows the channel's general run, so that its glow does not fold at each kink.
  gl_Position = toClip(position + unitOrZero(cross(turned(corner.run), toEye)) * (across * core));
}
