package fulmar.assets.aircraft;

/**
 * The choices that give an aircraft its silhouette, beside its fuselage.
 *
 * @param struts whether a high wing is braced from the fuselage
 */
public record Layout(Plan plan, Tips tips, Tail tail, boolean struts) {

  /** The wing's outline from above. */
  public enum Plan {
    /** Straight edges. */
    STRAIGHT,
    /** Curved edges that meet in a point. */
    ELLIPTICAL,
    /** A trailing edge that is square to the fuselage as far as the first engine. */
    CRANKED,
    /** A leading edge that runs forward to the cockpit. */
    STRAKED
  }

  /** How the wing ends. */
  public enum Tips {
    /** Blunt, with eased corners. */
    SQUARE,
    /** A half circle. */
    ROUND,
    /** Swept back to a point. */
    RAKED,
    /** Curved up into a fin. */
    WINGLETS
  }

  /** How the tailplane and the fin meet. */
  public enum Tail {
    /** Both on the fuselage. */
    CONVENTIONAL,
    /** The tailplane part of the way up the fin. */
    CRUCIFORM,
    /** The tailplane on top of the fin. */
    T,
    /** Two fins: on a fighter's back, or else on the tailplane's tips. */
    TWIN
  }
}
