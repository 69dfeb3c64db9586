package fulmar.systems.front;

import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;

/** Who is flying, what they have and what their logbook says, at the top right of a screen. */
final class PilotCard {
  private static final float WIDTH = 440;
  private static final float HEIGHT = 112;
  private static final float TOP = 48;
  private static final float TEXT_LEFT = 96;

  private PilotCard() {}

  /** Returns whether it was clicked. */
  static boolean show(Widgets ui, Profile profile) {
    float left = ui.left() + ui.width() - WIDTH;
    float right = left + WIDTH - 22;
    ui.canvas().colour(Theme.GLASS).rectangle(left, TOP, WIDTH, HEIGHT, Theme.RADIUS);
    ui.canvas().colour(Theme.ACCENT).disc(left + 50, TOP + HEIGHT / 2, 30);
    ui.canvas().colour(Theme.INK).icon(Icon.PERSON, left + 50, TOP + HEIGHT / 2, 36);
    float width = right - left - TEXT_LEFT;
    if (profile.name().isEmpty()) {
      ui.canvas().bold(true).size(25).box(width, 1).text("title.pilot", left + TEXT_LEFT, TOP + 28);
    } else {
      ui.canvas()
          .bold(true)
          .size(25)
          .box(width, 1)
          .literal(profile.name(), left + TEXT_LEFT, TOP + 28);
    }
    Totals totals = profile.totals();
    double minutes = Math.floor(totals.seconds() / 60);
    ui.canvas()
        .colour(Theme.LABEL)
        .size(18)
        .box(width, 1)
        .arg((double) totals.landings())
        .arg(Math.floor(minutes / 60))
        .arg(minutes % 60)
        .text("title.logbook", left + TEXT_LEFT, TOP + 58);
    ui.canvas()
        .colour(Theme.CAUTION)
        .size(20)
        .box(width, 1)
        .align(Align.LEFT)
        .arg((double) profile.coins())
        .arg((double) profile.stars())
        .text("title.purse", left + TEXT_LEFT, TOP + 87);
    return ui.clicked(left, TOP, WIDTH, HEIGHT);
  }
}
