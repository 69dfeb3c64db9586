package fulmar.assets.airports.internal;

/** Where a recipe puts a structure, and the heading in radians that its front faces. */
record Site(Structure structure, double x, double z, double heading) {}
