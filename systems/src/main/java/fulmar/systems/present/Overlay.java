package fulmar.systems.present;

import fulmar.ecs.App;

/**
 * The resource by which systems share the HUD's places, so that none draws over another. Use it in
 * a PRESENT system that runs before the HUD's.
 *
 * {@snippet :
 * float top = overlay.stack(48);
 * canvas.at(Anchor.TOP).plate(Theme.GLASS).text("airshow.next", 22 - Overlay.side(canvas), top + 24);
 * overlay.tell("airshow.well-flown");
 * }
 */
public final class Overlay {
  /** The canvas units of a 21:9 screen. On a wider one the HUD keeps to so many in the middle. */
  private static final float WIDEST = 2520;

  /** From the HUD's edges to a banner: the room that the cards in the top corners take. */
  private static final float CORNER = 390;

  private static final float UNDER_COMPASS = 136;
  private static final float GAP = 14;
  private static final float NOTICE_SECONDS = 3;

  private String notice = "";
  private float noticeLeft;
  private String prompt = "";
  private boolean glidePath;
  private float stacked;
  private float hung;

  private Overlay() {}

  /** The application's. */
  public static Overlay of(App app) {
    return app.resource(Overlay.class, Overlay::new);
  }

  /** From the middle of the screen to the HUD's left and right edges. */
  public static float side(Canvas canvas) {
    return Math.min(canvas.width(), WIDEST) / 2 - Theme.MARGIN;
  }

  /** Takes room in the top left corner for this frame, and returns the top of it. */
  public float stack(float height) {
    float top = Theme.MARGIN + stacked;
    stacked += height + GAP;
    return top;
  }

  /** The width that is free between the cards in the top corners. */
  public static float between(Canvas canvas) {
    return 2 * (side(canvas) - CORNER);
  }

  /**
   * Takes room in the middle, under the compass, for this frame, and returns the top of it. A
   * height of 0 only asks.
   */
  public float banner(float height) {
    float top = UNDER_COMPASS + hung;
    hung += height > 0 ? height + GAP : 0;
    return top;
  }

  /** Shows a translation under the compass for a few seconds, in place of the last. */
  public void tell(String key) {
    notice = key;
    noticeLeft = NOTICE_SECONDS;
  }

  /** Shows a translation in this frame, in the guide's place. */
  public void prompt(String key) {
    prompt = key;
  }

  /** Has the HUD repeat the PAPI of the runway ahead in this frame, whatever the settings. */
  public void showGlidePath() {
    glidePath = true;
  }

  /** Whether that has been asked for. */
  public boolean showsGlidePath() {
    return glidePath;
  }

  /** The key of the notice that is being told, or the empty string. */
  public String notice() {
    return noticeLeft > 0 ? notice : "";
  }

  /** The key of this frame's prompt, or the empty string. */
  public String prompt() {
    return prompt;
  }

  /** Ends a frame of so many real seconds. The HUD does so. */
  public void endFrame(float seconds) {
    noticeLeft = Math.max(0, noticeLeft - seconds);
    prompt = "";
    glidePath = false;
    stacked = 0;
    hung = 0;
  }
}
