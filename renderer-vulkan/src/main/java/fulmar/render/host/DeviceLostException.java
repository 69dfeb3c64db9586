package fulmar.render.host;

/** The graphics device stopped working. All that can be done with the renderer is to close it. */
public final class DeviceLostException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates the exception, given what the renderer was doing. */
  public DeviceLostException(String doing) {
    super(
        "The graphics device stopped responding while trying to "
            + doing
            + ". Start the game again; if it keeps happening, update the graphics driver or"
            + " choose a lower --quality.");
  }
}
