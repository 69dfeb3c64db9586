#include "lamps.glsl"
#include "cars.glsl"

layout(location = 0) in vec3 rest;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec4 look; // its colour, and its finish
layout(location = 3) in int index;

#ifndef SHADOW_CASTER
layout(location = 0) centroid out vec4 position; // and the height over the road
layout(location = 1) flat out vec4 normal;       // and its gloss
layout(location = 2) flat out vec3 albedo;
layout(location = 3) flat out vec3 glow;
#endif

const vec3 SALOON_LIGHT = vec3(0.2, 0.17, 0.11);

void main() {
  Car car = cars[index];
  Stance stance = stanceOf(car);
  float away = length(stance.origin) / (reach * min(car.size.x / USUAL_LENGTH, LONGEST));
  vec3 at = stance.origin + stance.axes * (rest * (1.0 - smoothstep(0.65, 1.0, away)));
  gl_Position = toClip(at);

#ifndef SHADOW_CASTER
  int finish = int(look.w);
  position = vec4(at, rest.y);
  // A flat panel's glint would flash from afar, where a real one's curve would spread it.
  float gloss = finish == FINISH_MATTE ? 0.0 : 1.0 - smoothstep(60.0, 300.0, length(stance.origin));
  normal = vec4(stance.axes * restNormal, gloss);
  albedo = finish == FINISH_PAINT ? look.rgb * car.paint : look.rgb;
  glow = lampsOf(index) * (finish == FINISH_LIT_GLASS ? SALOON_LIGHT
      : finish == FINISH_HEADLAMP || finish == FINISH_TAIL_LAMP ? 3.0 * look.rgb : vec3(0.0));
#endif
}
