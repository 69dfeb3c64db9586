// The frame and its views. Every position is relative to the camera, along the world's axes.
// Set 0 is shared; a pass's own bindings are set 1.

const float PI = 3.14159265;

// A pattern on frame.wrappedCamera + position is seamless if its period divides this.
const float WRAP_METRES = 4096.0;

// A motion on frame.seconds is seamless if its period divides this.
const float WRAP_SECONDS = 3600.0;

layout(set = 0, binding = 0, std140) uniform Frame {
  vec3 camera;        // in the world, rounded: for heights and maps, never for geometry
  float seconds;      // modulo WRAP_SECONDS
  vec3 wrappedCamera; // modulo WRAP_METRES, so precise anywhere
  vec2 size;          // of the picture, in pixels
  vec2 inverseSize;
  vec3 toSun;
  float sunIlluminance; // above the air, as exposed
  vec3 toMoon;
  float moonIlluminance;
  vec3 toLight;       // whichever of the two casts shadows
  float night;        // 0 by day, 1 at night
  vec3 shadowAcross;
  float shadowTexels;
  vec3 shadowAlong;
  float shadowReach;
  vec4 cascades[4];   // the centre along the light's axes, and the radius
  vec3 land;          // the camera's place on the maps of the land, and their share in one metre
} frame;

struct View {
  mat4 viewProjection;
  vec3 position;
  float pixelSize; // a pixel's width at one metre; in a cascade, a texel's width
  vec3 right;
  float halfWidth;
  vec3 up;
  float halfHeight;
  vec3 forward;
};

layout(set = 0, binding = 1, std140) uniform Views {
  View views[2];
};

// Multiview defines this as gl_ViewIndex.
#ifndef VIEW_INDEX
#define VIEW_INDEX 0
#endif

// What is being drawn to: an eye, or under SHADOW_CASTER a cascade.
#define VIEW views[VIEW_INDEX]

vec4 toClip(vec3 position) {
  return VIEW.viewProjection * vec4(position, 1.0);
}

// The direction, not normalised, through a point of the picture from (-1, -1) at the top left.
vec3 viewRay(vec2 clip) {
  return VIEW.forward + VIEW.right * (clip.x * VIEW.halfWidth) - VIEW.up * (clip.y * VIEW.halfHeight);
}

// Where a position lies on the maps of the land.
vec2 landUv(vec3 position) {
  return frame.land.xy + position.xz * frame.land.z;
}

float saturate(float x) {
  return clamp(x, 0.0, 1.0);
}

// As normalize, but a vector of no length stays one and does not become NaN.
vec3 unitOrZero(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-30));
}

float luminance(vec3 colour) {
  return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
