// What both stages know of a wake.

const float GRAVITY = 9.81;

// A splash's rings spread to so many times its radius.
const float SPLASH_REACH = 6.0;

// A hull makes no waves much longer than itself. So above this Froude number its waves keep their
// length, and its wake narrows (Rabaud and Moisy 2013).
const float HIGHEST_FROUDE = 0.55;

// The speed of a hull's waves over its own.
float narrowing(float speed, float hullLength) {
  return min(HIGHEST_FROUDE * sqrt(GRAVITY * hullLength) / max(speed, 0.1), 1.0);
}
