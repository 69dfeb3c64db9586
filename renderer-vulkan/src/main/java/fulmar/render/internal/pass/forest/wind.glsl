// How the weather's wind moves a tree. The wind sets only how far: every rate is fixed, and gusts
// ride on the weather's drift, so nothing jumps when it changes.
#include "tree.glsl"

// Trees bend no further in a wind of more than this, in metres a second.
const float GALE = 26.0;

// How far the top of a tree whose give is 1 leans in that, as a share of its height.
const float GALE_LEAN = 0.16;

// The share by which gusts and lulls change the wind from place to place.
const float GUSTINESS = 0.4;

struct Blow {
  vec3 downwind;  // of unit length, unless there is no wind
  float gust;     // from -1 in a lull to 1
  float strength; // from 0 in a calm to 1 in a gale
  vec3 sway;      // how far the top moves, for each metre of height
};

float windStrength(float gust) {
  return pow(saturate(length(weather.wind) * (1.0 + GUSTINESS * gust) / GALE), 1.2);
}

// A bound on the length of a tree's sway.
float mostSway(Tree tree) {
  return 1.3 * GALE_LEAN * tree.give * windStrength(1.0);
}

// Patches some 100 m across, which blow through the forest.
float gustAt(vec3 position) {
  vec2 place = (frame.wrappedCamera.xz + position.xz - weather.drift) / WRAP_METRES;
  vec4 turns = place.x * vec4(29.0, -17.0, 47.0, 7.0) + place.y * vec4(11.0, 37.0, -31.0, -9.0);
  return dot(sin(2.0 * PI * fract(turns)), vec4(0.35, 0.25, 0.18, 0.22));
}

Blow blowOn(Tree tree) {
  Blow blow;
  blow.downwind = unitOrZero(vec3(weather.wind.x, 0.0, weather.wind.y));
  blow.gust = gustAt(tree.foot);
  blow.strength = windStrength(blow.gust);
  // A tall tree nods slowly, as a long pendulum does, and a whole number of times in WRAP_SECONDS.
  vec2 nods = floor(WRAP_SECONDS * vec2(1.5, 1.17) * inversesqrt(tree.height * tree.scale + 1.0));
  vec2 nod = sin(2.0 * PI * fract(frame.seconds / WRAP_SECONDS * nods + tree.yaw * vec2(3.0, 5.0)));
  vec3 crosswind = vec3(-blow.downwind.z, 0.0, blow.downwind.x);
  blow.sway = (blow.downwind * (0.75 + 0.45 * nod.x) + crosswind * (0.3 * nod.y))
      * (GALE_LEAN * tree.give * blow.strength);
  // A stem keeps its length as it bends.
  blow.sway.y = -0.6 * dot(blow.sway, blow.sway);
  return blow;
}

// How far an impostor moves at a height in its model. Its quad can only shear.
vec3 shearAt(Tree tree, Blow blow, float y) {
  return blow.sway * (y * mix(tree.pivot.y / tree.height, 1.0, 0.15));
}

// The same for a mesh. The stem curves, but the crown stays close to the impostor's.
vec3 bendAt(Tree tree, Blow blow, float y) {
  return blow.sway * (y * min(y, mix(tree.pivot.y, y, 0.3)) / tree.height);
}
