package fulmar.assets.terrain;

/** Says why a recipe makes no sound world with its seed, and what to change. */
public final class UnfitWorldException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Gives the reason, in sentences written for a person. */
  public UnfitWorldException(String message) {
    super(message);
  }
}
