// The light that the air scatters from one lamp towards the eye, up to the scene. It is summed at
// even steps of the angle seen from the lamp, which takes up the inverse square exactly.
#include "murk.glsl"
#include "lamplight.glsl"
#include "distances.glsl"

layout(location = 0) flat in vec4 source; // from the eye, and its reach
layout(location = 1) flat in vec4 aim;    // and the cosine at its edge
layout(location = 2) flat in vec4 light;  // and the radius within which it is even
layout(location = 3) flat in vec2 shape;  // the share outside its cone, and the metres before it starts

layout(location = 0) out vec4 colour;

void main() {
  vec3 ray = pixelRay(gl_FragCoord.xy);
  float nearest = dot(source.xyz, ray);
  vec3 aside = ray * nearest - source.xyz;
  float miss = max(length(aside), 1e-3);
  float chord = sqrt(max(source.w * source.w - miss * miss, 0.0));
  // Metres along the ray, from where it passes the lamp.
  vec2 stretch = vec2(max(-nearest, -chord), chord);

#ifdef SHAFT
  // In the plane of the ray and the apex, the cone is an interval of angles.
  vec2 axis = vec2(dot(aside, aim.xyz) / miss, dot(ray, aim.xyz));
  float inPlane = length(axis);
  float middle = inPlane > aim.w ? atan(axis.y, axis.x) : 0.0;
  float opening = acos(saturate(aim.w / max(inPlane, aim.w)));
  vec2 angles = clamp(middle + vec2(-opening, opening), -1.5706, 1.5706);
  stretch = vec2(max(stretch.x, miss * tan(angles.x)), min(stretch.y, miss * tan(angles.y)));
#endif

  // Where a pixel's samples differ, it is lit as their mean is.
  vec2 scene = clamp(sceneDistances(ivec2(gl_FragCoord.xy)) - nearest, stretch.x, max(stretch.x, stretch.y));
  if (scene.y <= stretch.x) {
    discard;
  }
  float soft = sqrt(miss * miss + light.w * light.w);
  float from = atan(stretch.x / soft);
  float turn = (0.5 * (atan(scene.x / soft) + atan(scene.y / soft)) - from) / float(STEPS);
  float sum = 0.0;
  for (int i = 0; i < STEPS; i++) {
    float along = soft * tan(from + turn * (float(i) + 0.5));
    vec3 fromLamp = aside + ray * along;
    float away = max(length(fromLamp), 1e-3);
    float fade = saturate(1.0 - away / source.w);
    float cone = mix(shape.x, 1.0, withinCone(dot(fromLamp, aim.xyz) / away, aim.w));
    float forward = 0.5 - 0.5 * along / away;
    float share = fade * fade * cone * (0.55 + 1.8 * forward * forward * forward);
#ifdef SHAFT
    share *= cone * smoothstep(0.9, 1.2, away / shape.y) * sqrt(hazeTransmittance(VIEW.position + source.xyz + fromLamp).g);
#endif
    sum += share;
  }
  vec3 scattered = light.rgb * (sum * turn / soft);
  // Looking along a shaft would be blinding.
  colour = vec4(scattered / (1.0 + max(scattered.r, max(scattered.g, scattered.b)) / BRIGHTEST), 0.0);
}
