// A point of light, as a quad with a Gaussian on it. It never shrinks below a pixel or so, and dims
// instead; and it never outshines its own colour, but swells instead. Its sum is kept, until it dazzles.
#include "sky.glsl"
#include "lamps.glsl"
#include "quads.glsl"

layout(location = 0) out vec2 corner; // in standard deviations
layout(location = 1) flat out vec4 glow;

// The quad's half width, in standard deviations.
const float SPRITE_REACH = 3.6;

// Narrower than this many pixels, a Gaussian's sum would depend on where it falls between them.
const float NARROWEST = 0.62;

// Brighter than this, a signal's colour would wash out. A pale lamp may burn on, and bloom.
const float BRIGHTEST_COLOUR = 2.4;
const float BRIGHTEST_WHITE = 60.0;

// A lamp swells to no more than so many times its lens or, if that is more, so many radians. Those
// of a bar would otherwise run together.
const float MOST_SWOLLEN = 1.7;
const float WIDEST = 0.0011;

// `nearer` is the share of its distance by which it is drawn before its lamp, so that the ground and
// the nearest roofs do not cut it. `lens` is the radiance of the unlit glass.
void drawSprite(Glint glint, float nearer, float lens) {
  vec3 toLamp = glint.position - VIEW.position;
  float range = max(length(toLamp), 0.1);
  vec3 through = hazeTransmittance(glint.position);
  vec3 flux = glint.colour * through * glint.flux;
  float most = max(flux.r, max(flux.g, flux.b));
  float weakest = min(flux.r, min(flux.g, flux.b)) / max(most, 1e-20);

  float subtended = glint.radius / range;
  float least = max(VIEW.pixelSize * max(NARROWEST, frame.size.y / 1700.0), 0.5 * subtended);
  float brightest = mix(BRIGHTEST_COLOUR, BRIGHTEST_WHITE, sqrt(saturate(2.0 * weakest - 0.1)));
  float width = max(least, min(sqrt(most / (2.0 * PI * brightest)), max(MOST_SWOLLEN * subtended, WIDEST)));
  vec3 peak = flux * min(1.0 / (2.0 * PI * width * width), brightest / max(most, 1e-20));
  float glass = lens * min(0.5 * subtended * subtended / (width * width), 1.0);
  peak += glass * through * glint.colour / max(max(glint.colour.r, glint.colour.g), max(glint.colour.b, 1e-20));

  // By day the core hides what is behind it, so that a red lamp stays red against sunlit grass.
  float top = max(peak.r, max(peak.g, peak.b));
  glow = vec4(peak, min(top, 2.5) * (1.0 - 0.8 * lamps.power));
  corner = quadCorner() * SPRITE_REACH;
  vec3 offset = (VIEW.right * corner.x + VIEW.up * corner.y) * (width * dot(toLamp, VIEW.forward));
  float scale = max(1.0 - nearer - (0.1 + 2.0 * glint.radius) / range, 0.5);
  gl_Position = top < 0.0015 ? NOWHERE : toClip(VIEW.position + scale * (toLamp + offset));
}

// From far off a street's lamps show through the houses beside it, or each would twinkle as it passed.
float seenThrough(vec3 position) {
  return 0.002 + 0.06 * smoothstep(150.0, 3500.0, length(position));
}

// The share that those houses would have let by. Without it a far town seen from low down, whose
// lamps all fall in one row of pixels, would burn out.
float unscreened(vec3 position) {
  float range = max(length(position), 1.0);
  return mix(1.0, clamp(-5.0 * position.y / range, 0.2, 1.0), smoothstep(600.0, 5000.0, range));
}
