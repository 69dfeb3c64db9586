package fulmar.assets.airports;

/**
 * The foot of a windsock's mast.
 *
 * @param y metres above the sea. Where the ground is higher, the mast stands on that
 */
public record Windsock(double x, double y, double z) {
  /** Metres from the foot to the sock's mouth. */
  public static final float HEIGHT = 6.5f;
}
