package fulmar.systems.present;

/** Which part of a text or keycap lies at the x that it is drawn at. */
public enum Align {
  LEFT(0),
  CENTRE(0.5f),
  RIGHT(1);

  final float share;

  Align(float share) {
    this.share = share;
  }
}
