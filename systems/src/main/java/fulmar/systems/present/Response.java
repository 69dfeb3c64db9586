package fulmar.systems.present;

/**
 * How an axis's place becomes a value.
 *
 * @param inverted whether the ends of the travel change places
 * @param deadZone the share of the travel that does nothing: about the centre if it is {@link
 *     Travel#CENTRED}, and otherwise at the idle end
 * @param curve from 0, for a straight line, to 1, for the finest touch near rest
 */
public record Response(Travel travel, boolean inverted, float deadZone, float curve) {
  /** The widest dead zone. */
  public static final float MOST_DEAD_ZONE = 0.5f;

  /** For buttons: the place is the value. */
  private static final Response PLAIN = new Response(Travel.CENTRED, false, 0, 0);

  // Worn sticks and triggers rest this far from where they should.
  private static final Response THUMB_STICK = new Response(Travel.CENTRED, false, 0.14f, 0);
  private static final Response TRIGGER = new Response(Travel.UPPER_HALF, false, 0.06f, 0);
  private static final Response FLIGHT_STICK = new Response(Travel.CENTRED, false, 0.05f, 0);

  /** The part of an axis, which runs from -1 to 1, that is used. */
  public enum Travel {
    /** Both ways from the centre, for values from -1 to 1. */
    CENTRED,
    /** From end to end, for values from 0 to 1, as a throttle or a toe brake moves. */
    WHOLE,
    /** From the centre to 1, for values from 0 to 1. */
    UPPER_HALF,
    /** From the centre to -1, for values from 0 to 1. */
    LOWER_HALF
  }

  /** Checks the numbers. */
  public Response {
    if (!(deadZone >= 0 && deadZone <= MOST_DEAD_ZONE && curve >= 0 && curve <= 1)) {
      throw new IllegalArgumentException("A dead zone is from 0 to 0.5, and a curve from 0 to 1.");
    }
  }

  /** What suits a control until the player tunes it. */
  public static Response usual(Control control) {
    if (control instanceof Chord chord) {
      return usual(chord.control());
    } else if (control instanceof PadAxis axis) {
      return axis == PadAxis.LEFT_TRIGGER || axis == PadAxis.RIGHT_TRIGGER ? TRIGGER : THUMB_STICK;
    }
    return control.isAxis() ? FLIGHT_STICK : PLAIN;
  }

  /** The value for a place from -1 to 1. NaN, for an axis that cannot be believed, gives 0. */
  public float of(float place) {
    if (Float.isNaN(place)) {
      return 0;
    } else if (travel == Travel.CENTRED) {
      float value = shape(Math.abs(place));
      return value == 0 || inverted == (place < 0) ? value : -value;
    }
    float along =
        travel == Travel.WHOLE ? (place + 1) / 2 : travel == Travel.UPPER_HALF ? place : -place;
    return shape(inverted ? 1 - along : along);
  }

  private float shape(float along) {
    float beyond = Math.clamp((along - deadZone) / (1 - deadZone), 0, 1);
    return beyond + curve * (beyond * beyond * beyond - beyond);
  }
}
