// The glow in the air over all that is lit, from the coarse levels of the baked map.
#include "murk.glsl"
#include "lamplight.glsl"
#include "distances.glsl"

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;

const int STEPS = QUALITY >= 2 ? 8 : 5;

// The glow has thinned to a third so many metres up.
const float GLOW_HEIGHT = 110.0;

// Metres.
const float LEAST_BLUR = 150.0;
const float FURTHEST = 9000.0;

// What clear air scatters in a metre, and the share of the ground's light that is sent up into it.
const float CLEAR_AIR = 1.1e-4;
const float UPWARD = 0.22;

void main() {
  vec3 ray = normalize(viewRay(clip));
  float far = min(sceneDistances(ivec2(gl_FragCoord.xy)).x, FURTHEST);
  // Only the part of the ray that is near the ground counts, and in fog only its start.
  float layer = 3.5 * GLOW_HEIGHT / max(abs(ray.y), 1e-3);
  float near = ray.y < 0.0 ? max(far - layer, 0.0) : 0.0;
  far = min(far, near + min(layer, 4.0 / (murkAt(ray * near) + 1e-5)));
  float stride = (far - near) / float(STEPS);
  float blur = max(LEAST_BLUR, stride * length(ray.xz));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < STEPS; i++) {
    vec3 at = VIEW.position + ray * (near + stride * (float(i) + 0.5));
    vec4 ground = groundLamplight(at, blur);
    float murk = murkAt(at);
    sum += ground.rgb * ((murk + CLEAR_AIR * weather.haze)
        * exp(-abs(ground.a) / GLOW_HEIGHT - 0.5 * murk * stride * (float(i) + 0.5)));
  }
  colour = vec4(sum * (UPWARD * stride * lamps.power * cloudTransmittance(ray * far)), 0.0);
}
