// Adds up what wakes do to the water: the slope east and south, the share that foam covers, and how
// churned it is. That is negative where waves that are too small to draw roughen it.
#include "view.glsl"
#include "kelvin.glsl"

layout(location = 0) in vec4 track;
layout(location = 1) in vec3 state;
layout(location = 2) flat in vec3 hull;
layout(location = 0) out vec4 marks;

// The tangent of the half angle of Kelvin's wedge.
const float WEDGE = 0.35355;

// A Gaussian ridge, as a pixel of some width sees it. Foam stands up, so it fades less than its area.
float ridge(float offset, float width, float pixel) {
  float squared = width * width + 0.4 * pixel * pixel;
  return pow(saturate(width * width / squared), 0.35) * exp(-offset * offset / squared);
}

// The slope, astern and outwards, of the waves that run at an angle with this tangent to the track.
// In z is how much of them the pixel cannot show.
vec3 train(float tangent, vec2 place, float wavenumber, vec2 dx, vec2 dy) {
  vec2 vector = wavenumber * sqrt(1.0 + tangent * tangent) * vec2(1.0, -tangent);
  float share = 1.0 - smoothstep(0.9, 2.4, abs(dot(vector, dx)) + abs(dot(vector, dy)));
  float phase = 2.0 * PI * fract(dot(vector, place) * (0.5 / PI));
  return vec3(normalize(vector) * (share * cos(phase)), 1.0 - share);
}

vec4 splash(float life, float pixel) {
  float radius = length(track.xy) / hull.y;
  float spread = sqrt(life);
  float left = (1.0 - life) * (1.0 - life) * smoothstep(0.0, 0.01, life);
  float behind = 0.7 + 4.2 * spread - radius;
  float shown = 1.0 - smoothstep(0.08, 0.25, pixel / hull.y);
  float rings = 0.4 * left * shown * exp(-1.3 * behind * behind) * sin(2.0 * PI * fract(1.6 * behind));
  float boil = exp(-radius * radius / (0.5 + 3.0 * spread));
  vec2 outwards = track.xy / max(length(track.xy), 0.01);
  return vec4(outwards * rings, 1.3 * boil * left * left, 1.6 * boil * left);
}

vec4 wake(float life, vec2 dx, vec2 dy) {
  float hullLength = hull.x;
  float beam = hull.y;
  float astern = track.x;
  float off = abs(track.y);
  float pixel = length(vec2(dx.y, dy.y));
  float narrow = narrowing(state.y, hullLength);
  float froude = state.y * inversesqrt(GRAVITY * hullLength);
  float left = 1.0 - life;
  float white = smoothstep(0.03, 0.3, froude) * smoothstep(0.0, 6.5, state.y);

  // Kelvin's pattern, by stationary phase: two trains of waves, which meet along the wedge's edge.
  vec2 place = vec2(max(astern, 0.0) * narrow + 0.9 * beam, off);
  float waveSpeed = max(state.y * narrow, 0.32 * sqrt(GRAVITY * hullLength));
  float wavenumber = GRAVITY / (waveSpeed * waveSpeed);
  float ratio = clamp(place.y / place.x, 0.02, WEDGE);
  float root = sqrt(max(1.0 - 8.0 * ratio * ratio, 0.0));
  vec2 scale = vec2(narrow, sign(track.y));
  vec3 across = train((1.0 - root) / (4.0 * ratio), place, wavenumber, dx * scale, dy * scale);
  vec3 diverging = train((1.0 + root) / (4.0 * ratio), place, 1.6 * wavenumber, dx * scale, dy * scale);
  float arm = ridge(off - 0.3 * place.x, 0.062 * place.x, pixel);
  float within = 1.0 - smoothstep(0.2, 0.36, off / place.x);
  float height = smoothstep(0.0, 0.25 * hullLength, astern) * smoothstep(0.03, 0.3, froude) * left
      * inversesqrt(1.0 + 0.5 * place.x / hullLength);
  vec2 slope = height * (0.5 * arm * diverging.xy + 0.11 * within * narrow * across.xy);
  slope.y *= sign(track.y);

  // The bow throws a sheet of white water out to each side, and the stern churns a road.
  float along = max(astern, 0.0) / hullLength;
  float sheet = 0.5 * beam * sqrt(saturate(2.6 * along)) + 0.085 * narrow * max(astern, 0.0);
  float bow = ridge(off - sheet, beam * (0.1 + 0.13 * along), pixel)
      * smoothstep(-0.03, 0.04, astern / hullLength) * exp(-0.75 * along * narrow);
  float width = beam * (0.42 + 0.85 * sqrt(life));
  float road = smoothstep(0.7, 1.0, along);
  float middle = road * ridge(off, width, pixel);
  float edges = road * ridge(off - 0.8 * width, 0.3 * width, pixel);
  float foam = max(1.05 * bow * left, middle * (0.55 * exp(-9.0 * life) + 0.4 * left) + 0.25 * edges * left * left * left);
  // Near the hull, the crests of the arms break.
  float feathers = height * arm * (0.35 * diverging.z + max(diverging.x - diverging.y, 0.0) / 1.4);
  foam = max(foam, 0.7 * feathers * left * left);
  float churn = (1.25 * middle * left + 0.6 * bow * left + 0.6 * feathers) * white;
  return vec4(slope, foam * white, churn - 1.6 * height * arm * diverging.z);
}

void main() {
  vec2 dx = dFdx(track.xy);
  vec2 dy = dFdy(track.xy);
  float life = saturate(state.x);
  marks = state.z * (hull.z == SPLASH ? splash(life, length(dx) + length(dy)) : wake(life, dx, dy));
  marks.xy = -track.zw * marks.x + vec2(-track.w, track.z) * marks.y;
}
