// A streak is a Gaussian, drawn out to so many deviations.
const float DEVIATIONS = 2.8;

// Its near end is longer than its far one by this factor.
const float NEAR_END = 2.2;
