package fulmar.assets.aircraft;

import fulmar.assets.aircraft.Hull.Family;

/** What is usual in a family, from which an aircraft of any size is scaled. */
record Proportions(Typical typical, Wing wing, Surface tailplane, Surface fin) {

  /**
   * A typical member: its mass in kg, its wing's area in m² and its fuselage in metres.
   *
   * @param balance the fraction of the length at which its centre of mass lies
   */
  record Typical(float mass, float area, float length, float width, float height, float balance) {}

  /**
   * The wing, with angles in degrees.
   *
   * @param low the fraction of the fuselage's height at which a low wing's root lies
   */
  record Wing(float taper, float sweep, float low, float mid, float high) {}

  /**
   * A tail surface.
   *
   * @param share its area over the wing's
   * @param sweep in degrees
   */
  record Surface(float share, float aspect, float taper, float sweep) {}

  private static final Proportions SKIFF =
      new Proportions(
          new Typical(1400, 15.2f, 8.2f, 1.25f, 1.35f, 0.405f),
          new Wing(0.8f, 0, 0.5f, 0.72f, 0.975f),
          new Surface(0.2f, 4.2f, 0.78f, 2),
          new Surface(0.12f, 1.35f, 0.55f, 26));

  /** The heaviest flying boat, in kg, that has a light aircraft's proportions. */
  private static final double HEAVIEST_SKIFF = 3300;

  static Proportions of(AircraftSpec spec, Family family) {
    return family == Family.BOAT && spec.mass() < HEAVIEST_SKIFF ? SKIFF : of(family);
  }

  /** The wing area by which to size a tail: a short fuselage does not carry a large one. */
  float tailReference(AircraftSpec spec, Hull hull) {
    float scale = hull.length() / typical.length;
    float most = 1.2f * typical.area * scale * scale;
    return Math.min(
        (float) spec.wingArea(),
        spec.wing() == AircraftSpec.WingPosition.BIPLANE ? 1.3f * most : most);
  }

  private static Proportions of(Family family) {
    return switch (family) {
      case CABIN ->
          new Proportions(
              new Typical(1050, 15.8f, 7.4f, 1.14f, 1.36f, 0.285f),
              new Wing(0.7f, 0, 0.1f, 0.48f, 0.965f),
              new Surface(0.21f, 3.9f, 0.64f, 4),
              new Surface(0.105f, 1.35f, 0.46f, 30));
      case TOURER ->
          new Proportions(
              new Typical(1300, 16.5f, 7.6f, 1.16f, 1.3f, 0.32f),
              new Wing(0.6f, 0, 0.13f, 0.42f, 0.965f),
              new Surface(0.2f, 4.2f, 0.66f, 4),
              new Surface(0.095f, 1.4f, 0.48f, 32));
      case BUSH ->
          new Proportions(
              new Typical(800, 16.6f, 6.4f, 0.84f, 1.42f, 0.285f),
              new Wing(1, 0, 0.1f, 0.48f, 0.975f),
              new Surface(0.17f, 3.3f, 0.66f, 7),
              new Surface(0.085f, 1.25f, 0.55f, 13));
      case WORKHORSE ->
          new Proportions(
              new Typical(2200, 23.2f, 9, 1.4f, 1.85f, 0.265f),
              new Wing(0.94f, 0, 0.1f, 0.48f, 0.965f),
              new Surface(0.2f, 4.6f, 0.7f, 3),
              new Surface(0.105f, 1.5f, 0.52f, 11));
      case DUSTER ->
          new Proportions(
              new Typical(2000, 22.9f, 7.6f, 1.25f, 1.5f, 0.3f),
              new Wing(0.9f, 0, 0.09f, 0.48f, 1.34f),
              new Surface(0.15f, 3.7f, 0.68f, 5),
              new Surface(0.07f, 1.35f, 0.55f, 14));
      case AEROBATIC ->
          new Proportions(
              new Typical(820, 10.7f, 6.5f, 0.92f, 1.05f, 0.31f),
              new Wing(0.48f, 1, 0.16f, 0.45f, 1.34f),
              new Surface(0.22f, 3.9f, 0.58f, 6),
              new Surface(0.125f, 1.25f, 0.45f, 20));
      case WARBIRD ->
          new Proportions(
              new Typical(4100, 21.8f, 9.2f, 0.95f, 1.68f, 0.32f),
              new Wing(0.48f, 0, 0.27f, 0.5f, 0.98f),
              new Surface(0.18f, 4, 0.55f, 4),
              new Surface(0.09f, 1.3f, 0.45f, 13));
      case GLIDER ->
          new Proportions(
              new Typical(800, 18.2f, 8.4f, 0.98f, 1.08f, 0.345f),
              new Wing(0.4f, 0, 0.3f, 0.7f, 0.88f),
              new Surface(0.09f, 5.6f, 0.55f, 4),
              new Surface(0.08f, 1.6f, 0.62f, 15));
      case BOAT ->
          new Proportions(
              new Typical(16000, 100, 19.8f, 2.6f, 3.6f, 0.405f),
              new Wing(0.72f, 0, 0.45f, 0.66f, 0.975f),
              new Surface(0.22f, 4.4f, 0.78f, 2),
              new Surface(0.16f, 1.5f, 0.58f, 18));
      case UTILITY ->
          new Proportions(
              new Typical(4400, 39, 15, 1.75f, 2.05f, 0.385f),
              new Wing(1, 0, 0.12f, 0.48f, 0.985f),
              new Surface(0.23f, 4.4f, 0.9f, 0),
              new Surface(0.19f, 1.45f, 0.55f, 20));
      case REGIONAL ->
          new Proportions(
              new Typical(17000, 56, 24.5f, 2.7f, 2.7f, 0.45f),
              new Wing(0.52f, 2, 0.16f, 0.48f, 0.98f),
              new Surface(0.21f, 4.9f, 0.62f, 7),
              new Surface(0.23f, 1.3f, 0.64f, 30));
      case FREIGHTER ->
          new Proportions(
              new Typical(52000, 162, 31, 4.3f, 4.2f, 0.42f),
              new Wing(0.5f, 1, 0.16f, 0.48f, 0.96f),
              new Surface(0.22f, 5.4f, 0.42f, 8),
              new Surface(0.17f, 1.6f, 0.36f, 17));
      case EXECUTIVE ->
          new Proportions(
              new Typical(7800, 30, 15.4f, 1.85f, 1.9f, 0.53f),
              new Wing(0.34f, 24, 0.1f, 0.45f, 0.96f),
              new Surface(0.21f, 4.8f, 0.45f, 28),
              new Surface(0.18f, 0.95f, 0.62f, 44));
      case AIRLINER ->
          new Proportions(
              new Typical(62000, 123, 37.5f, 3.95f, 4.1f, 0.465f),
              new Wing(0.26f, 25, 0.22f, 0.48f, 0.95f),
              new Surface(0.25f, 4.9f, 0.32f, 29),
              new Surface(0.19f, 1.65f, 0.32f, 35));
      case WIDE_BODY ->
          new Proportions(
              new Typical(280000, 520, 69, 6.5f, 7.8f, 0.475f),
              new Wing(0.24f, 36, 0.19f, 0.42f, 0.82f),
              new Surface(0.24f, 3.8f, 0.28f, 38),
              new Surface(0.16f, 1.35f, 0.32f, 44));
      case FIGHTER ->
          new Proportions(
              new Typical(15000, 38, 16.4f, 2.3f, 1.75f, 0.58f),
              new Wing(0.28f, 26, 0.36f, 0.6f, 0.78f),
              new Surface(0.3f, 3.4f, 0.36f, 36),
              new Surface(0.2f, 1.2f, 0.36f, 36));
    };
  }
}
