package fulmar.game.loop;

import fulmar.game.ui.Ui;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import java.util.List;

/** Sunrise over the islands, with the game's name, a progress bar and a word on where to fly. */
public final class LoadingScreen {
  private static final int WHITE = 0xFFFFFFFF;
  private static final int BLACK = 0x000000FF;
  private static final int GOLD = 0xFFD9A0FF;
  private static final int SUN = 0xFFFBE8FF;
  private static final int MIST = 0xC9D8E4FF;
  private static final int INK = 0x1C2644FF;

  // In canvas units.
  private static final float BAR_WIDTH = 760;
  private static final float BAR_HEIGHT = 6;
  private static final float BAR_Y = -178;
  private static final float SUN_DIAMETER = 44;
  private static final int GLINTS = 70;
  private static final int BIRDS = 5;
  private static final int TIPS = 6;
  private static final double TIP_SECONDS = 8;

  private final Ui ui;
  private final Canvas canvas = new Canvas();
  private final RenderFrame frame = new RenderFrame();

  /** Draws with this UI's atlas. */
  public LoadingScreen(Ui ui) {
    this.ui = ui;
  }

  /** Paints all that a renderer needs to draw it, but for the UI's atlas. */
  public static Scenery paintBackdrop() {
    return Scenery.blank().withUiPictures(List.of(Seascape.sky(), Seascape.sea()));
  }

  /**
   * The frame for a picture of this many pixels. It holds until the next call.
   *
   * @param seconds how long the screen has been up
   * @param step the translation key of what is being done
   * @param share how much of the bar is full
   * @param fade from 0 to 1, which is black
   */
  public RenderFrame frame(
      int width, int height, double seconds, String step, double share, double fade) {
    float scale = Math.max(1e-3f, Math.min(width / Canvas.WIDTH, height / Canvas.HEIGHT));
    float wide = Math.max(Canvas.WIDTH, width / scale);
    float high = Math.max(Canvas.HEIGHT, height / scale);
    float seaWidth = Math.max(Seascape.WIDTH, wide);
    float sunX = (Seascape.SUN - 0.5f) * seaWidth;
    float skyHeight = high - Seascape.SEA;

    canvas.clear();
    canvas.at(Anchor.BOTTOM).picture(0, -seaWidth / 2, -high - 1, seaWidth, skyHeight + 5);
    canvas
        .colour(SUN)
        .arc(sunX, -Seascape.SEA - Seascape.SUN_HEIGHT * skyHeight, 0, SUN_DIAMETER, 0, 0);
    canvas.colour(WHITE).picture(1, -seaWidth / 2, -Seascape.HEIGHT, seaWidth, Seascape.HEIGHT + 1);
    glints(sunX, seconds);
    birds(seconds);
    canvas
        .at(Anchor.BOTTOM)
        .align(Align.CENTRE)
        .colour(INK)
        .size(140)
        .bold(true)
        .text("loading.title", 0, -810);
    canvas.size(32).bold(false).text("loading.subtitle", 0, -706);
    bar(step, (float) share);
    tip(seconds);
    canvas.at(Anchor.TOP_LEFT).colour(BLACK, (float) fade).rectangle(-1, -1, wide + 2, high + 2, 0);
    frame.clear();
    ui.paint(canvas, width, height, frame.ui);
    return frame;
  }

  private void glints(float sunX, double seconds) {
    for (int i = 0; i < GLINTS; i++) {
      double life = seconds * (0.35 + 0.4 * Seascape.chance(i, 0)) + Seascape.chance(i, 1);
      float near = Seascape.chance(i, 2) * Seascape.chance(i, 3);
      float x = sunX + (Seascape.chance(i, 4 + (int) life) - 0.5f) * (50 + 380 * near);
      float y = -Seascape.SEA + 5 + 170 * near;
      float half = 4 + 24 * near;
      canvas.colour(GOLD, (0.8f - 0.6f * near) * (float) Math.sin(Math.PI * (life % 1)));
      canvas.line(x - half, y, x + half, y, 1.2f + 1.6f * near);
    }
  }

  /** They glide on stiff wings, as fulmars do, each about a place of its own. */
  private void birds(double seconds) {
    canvas.colour(INK, 0.85f);
    for (int i = 0; i < BIRDS; i++) {
      double turn = seconds * (0.11 + 0.02 * i) + 2.4 * i;
      float x = 400 + 70 * i + 90 * (float) Math.sin(turn);
      float y =
          -Seascape.SEA - 200 - 130 * Seascape.chance(i, 11) + 22 * (float) Math.cos(1.7 * turn);
      float span = 26 - 3.5f * i;
      float bank = 0.3f * (float) Math.cos(turn);
      float lift = 0.2f + 0.12f * (float) Math.sin(2.3 * seconds + i);
      for (int side = -1; side <= 1; side += 2) {
        float wristX = x + side * 0.42f * span;
        float wristY = y + (side * bank * 0.42f - lift) * span;
        float tipY = y + (side * bank - 0.7f * lift) * span;
        canvas.line(x, y, wristX, wristY, 0.11f * span);
        canvas.triangle(
            wristX,
            wristY - 0.06f * span,
            wristX - side,
            wristY + 0.06f * span,
            x + side * span,
            tipY);
      }
      canvas.arc(x, y, 0, 0.19f * span, 0, 0);
    }
  }

  private void bar(String step, float share) {
    float left = -BAR_WIDTH / 2;
    float y = BAR_Y + BAR_HEIGHT / 2;
    canvas.at(Anchor.BOTTOM).colour(WHITE, 0.2f).line(left, y, -left, y, BAR_HEIGHT);
    canvas.colour(GOLD).line(left, y, left + share * BAR_WIDTH, y, BAR_HEIGHT);
    canvas.colour(WHITE).size(26).box(BAR_WIDTH - 100, 1).text(step, left, BAR_Y - 32);
    canvas
        .colour(MIST)
        .align(Align.RIGHT)
        .arg(Math.floor(100 * share))
        .text("hud.percent", -left, BAR_Y - 32);
  }

  private void tip(double seconds) {
    double within = seconds % TIP_SECONDS;
    float opacity = (float) Math.min(1, 2 * Math.min(within, TIP_SECONDS - within));
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).size(23).box(1200, 2).colour(MIST, 0.9f * opacity);
    canvas.text("loading.tip-" + (1 + (int) (seconds / TIP_SECONDS) % TIPS), 0, BAR_Y + 76);
  }
}
