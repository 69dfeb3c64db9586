#version 460
#include "view.glsl"
#include "finish.glsl"
#ifdef BLENDED
#include "cloud_shadow.glsl"
#endif
#define POSE_BINDING 0
#include "pose.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in int part;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec4 colour;
layout(location = 4) in int firstPose;

#ifndef SHADOW_CASTER
// Centroids, because a sample at a silhouette would otherwise take values from beyond the triangle.
layout(location = 0) centroid out vec3 worldPosition;
layout(location = 1) centroid out vec3 worldNormal;
layout(location = 2) centroid out vec4 vertexColour;
layout(location = 3) out vec3 restPosition;
layout(location = 4) flat out vec4 partColour;
layout(location = 5) flat out vec4 partSurface;
layout(location = 6) flat out ivec3 partMarks; // its decals, then its grain
layout(location = 7) centroid out float opacity;
layout(location = 8) centroid out vec3 restNormal;
#endif

void main() {
  int pose = firstPose + parts[part].pose;
  mat3x4 rows = poses[pose].rows;
  vec4 tint = poses[pose].tint;
  vec3 world = vec4(position, 1.0) * rows;
#ifdef SHADOW_CASTER
  bool casts = parts[part].finish.colour.a == 1.0 && tint.a > 0.5;
  gl_Position = casts ? toClip(world) : NOWHERE;
#else
  gl_Position = tint.a > 0.0 ? toClip(world) : NOWHERE;

  worldNormal = posedNormal(normal, rows);
  restNormal = normal;
  worldPosition = world;
  float t = poses[pose].turn;
  vec2 way = vec2(1.0 - t * t, 2.0 * t) / (1.0 + t * t);
  restPosition = vec3(mat2(way, -way.y, way.x) * position.xy + poses[pose].shift, position.z);

  Finish finish = parts[part].finish;
  partColour = finish.colour;
  partSurface = finish.surface * vec4(1.0, 1.0, 1.0, poses[pose].brightness);
  partMarks = ivec3(parts[part].decals, parts[part].grain);
  // A see-through material keeps its density where an opaque one keeps its occlusion.
  bool seeThrough = finish.colour.a < 1.0;
  vertexColour = vec4(colour.rgb * tint.rgb, seeThrough ? 1.0 : colour.a);
  opacity = finish.colour.a * tint.a * (seeThrough ? colour.a : 1.0);
#ifdef BLENDED
  // It is drawn after the clouds, so those in front of it must thin it here.
  opacity *= cloudTransmittance(world);
#endif
#endif
}
