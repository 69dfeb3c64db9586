#include "view.glsl"
#include "ink.glsl"
#include "outline.glsl"
#define POSE_BINDING 1
#include "pose.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in int pose;
layout(location = 2) in vec4 normal; // and the height above the model's foot
layout(location = 3) in int firstPose;

#ifdef BAND
layout(location = 4) in vec4 abgr;

layout(location = 0) centroid out vec4 point; // and that height
layout(location = 1) flat out vec4 tint;
#endif

void main() {
  mat3x4 rows = poses[firstPose + pose].rows;
  vec3 world = vec4(position, 1.0) * rows;
  vec4 clip = toClip(world);
  // The way in which the normal leads across the picture. Only its direction is kept, so the band
  // is as wide near as far.
  vec4 turned = VIEW.viewProjection * vec4(posedNormal(normal.xyz, rows), 0.0);
  vec2 away = unitOrZero(vec3((turned.xy * clip.w - clip.xy * turned.w) * frame.size, 0.0)).xy;
  clip.xy += away * (2.0 * pixels * clip.w) * frame.inverseSize;
  clip.z *= lift;
  gl_Position = poses[firstPose + pose].tint.a > 0.5 ? clip : NOWHERE;
#ifdef BAND
  point = vec4(world, normal.w);
  tint = ink(abgr);
#endif
}
