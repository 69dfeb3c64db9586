package fulmar.systems.present;

/**
 * The small pictures that a {@link Canvas} draws in one colour, sharp at any size. A translation
 * holds one as {@code <icon:coin>} or {@code <icon:empty-star>}. Those that point, point up.
 */
public enum Icon {
  COIN,
  STAR,
  EMPTY_STAR,
  LOCK,
  TICK,
  CROSS,
  PLUS,
  WARNING,
  /** An aeroplane from above. */
  PLANE,
  /** A map pin. */
  PIN,
  FLAG,
  ANCHOR,
  FEATHER,
  /** A notched arrowhead. */
  ARROW,
  CHEVRON,
  PERSON,
  CLOCK,
  CAMERA,
  SPEAKER,
  PLAY,
  PAUSE,
  SLIDERS,
  HOME,
  /** A circular arrow. */
  RESTART,
  SUN,
  MOON,
  CLOUD,
  RAIN,
  LIGHTNING,
  FOG,
  SNOW
}
