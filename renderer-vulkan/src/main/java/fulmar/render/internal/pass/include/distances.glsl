// How far away the scene is, for a pass whose set came from SceneDistances. It is current in
// Pass.afterScene and Pass.drawOverScene.

layout(set = 1, binding = 0) uniform sampler2D sceneDistanceMap;

// The sky is this many metres away.
const float SKY_DISTANCE = 1e7;

// The metres from the eye, along its ray, to a pixel's nearest sample and to its farthest.
vec2 sceneDistances(ivec2 pixel) {
  return texelFetch(sceneDistanceMap, pixel, 0).rg;
}
