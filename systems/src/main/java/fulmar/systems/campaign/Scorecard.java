package fulmar.systems.campaign;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.campaign.internal.StarTasks;
import fulmar.systems.economy.Reward;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Star;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Palette;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.progress.MissionResult;
import fulmar.systems.settings.Settings;
import java.util.List;

/** What a completed mission has won: its stars, which land one by one, its time and its pay. */
final class Scorecard {
  // Seconds: before the first star lands, between stars, in which one falls, and coins are counted.
  private static final float FIRST_STAR = 0.6f;
  private static final float BETWEEN_STARS = 0.55f;
  private static final float FALL = 0.25f;
  private static final float COUNTING = 0.6f;

  private static final float ROW = 66;
  private static final float STAR_SIDE = 46;
  private static final float FIGURES = 96;
  private static final float GAP = 12;

  // The large stars over the tasks: their height, and the least of a screen that has them.
  private static final float CROWN = 160;
  private static final float ROOM_FOR_CROWN = 790;

  /** Each star rings a whole tone above the last. */
  private static final double TONE = 1.122;

  private final Run run;
  private final Verdict verdict;
  private final Sounds sounds;
  private final Settings settings;
  private final StarTasks tasks;
  private float seconds;

  Scorecard(Access access, StarTasks tasks) {
    this.tasks = tasks;
    run = access.resource(Run.class);
    verdict = access.resource(Verdict.class);
    sounds = access.writesResource(Sounds.class);
    settings = access.resource(Settings.class);
  }

  void begin(boolean atOnce) {
    seconds = atOnce ? Float.MAX_VALUE : 0;
  }

  /** Lets a frame pass, and sounds what lands in it. */
  void advance(float dt) {
    List<Star> stars = run.plan().stars();
    double pitch = 1;
    for (int i = 0; i < stars.size(); i++) {
      if (stars.get(i).holds()) {
        ring(Sound.STAR, landing(i), dt, pitch);
        pitch *= TONE;
      }
    }
    if (verdict.reward != null && verdict.reward.coins() > 0) {
      ring(Sound.COIN, landing(stars.size()), dt, 1);
    }
    seconds += dt;
  }

  private void ring(Sound sound, float moment, float dt, double pitch) {
    if (seconds <= moment && seconds + dt > moment) {
      sounds.cue(sound).on(SoundChannel.MENU).pitch(pitch).play();
    }
  }

  private static float landing(int star) {
    return FIRST_STAR + star * BETWEEN_STARS;
  }

  /** Draws it, and returns where it ends. */
  float draw(Widgets ui, Listing mission, float top, float width) {
    List<Star> stars = run.plan().stars();
    float y = top;
    if (ui.height() >= ROOM_FOR_CROWN && !mission.isJob()) {
      crown(ui, stars, top + CROWN / 2, width);
      y += CROWN;
    }
    for (int i = 0; i < stars.size(); i++, y += ROW) {
      star(ui, mission, stars.get(i), seconds - landing(i), y, width);
    }
    figures(ui, y + GAP / 2, width, Math.clamp((seconds - landing(stars.size())) / COUNTING, 0, 1));
    return y + GAP / 2 + FIGURES;
  }

  private void star(Widgets ui, Listing mission, Star star, float since, float top, float width) {
    float x = ui.left() + 36;
    float y = top + (ROW - 6) / 2;
    boolean won = star.holds() && since >= 0;
    ui.canvas()
        .colour(won ? Theme.CAUTION : Theme.TEXT, won ? 0.16f : 0.07f)
        .rectangle(ui.left(), top, width, ROW - 6, 10);
    ui.canvas().colour(Theme.LABEL, 0.45f).icon(StarTasks.prize(mission, false), x, y, STAR_SIDE);
    if (star.holds()) {
      land(ui.canvas(), StarTasks.prize(mission, true), since, x, y, STAR_SIDE);
    }
    Palette palette = Palette.of(settings);
    int colour = since < 0 ? Theme.LABEL : star.holds() ? palette.good() : palette.caution();
    tasks.measured(ui, star, colour, ui.left() + 22, y, width - 44);
  }

  private void crown(Widgets ui, List<Star> stars, float middle, float width) {
    for (int i = 0; i < stars.size(); i++) {
      float aside = i - (stars.size() - 1) / 2f;
      float x = ui.left() + width / 2 + 0.95f * CROWN * aside;
      float y = middle - 16 + 16 * Math.abs(aside);
      float side = CROWN * (0.88f - 0.16f * Math.abs(aside));
      ui.canvas().colour(Theme.TRACK).icon(Icon.STAR, x, y, side);
      if (stars.get(i).holds()) {
        land(ui.canvas(), Icon.STAR, seconds - landing(i), x, y, side);
      }
    }
  }

  /**
   * Draws a prize that falls from the eye, so many seconds after it lands, and the ring it makes.
   */
  private static void land(Canvas canvas, Icon prize, float since, float x, float y, float side) {
    float high = Math.clamp(-since / FALL, 0, 1);
    canvas.colour(Theme.CAUTION, 1 - high).icon(prize, x, y, side * (1 + 2 * high * high), -high);
    if (since >= 0 && since < 2 * FALL) {
      float spread = since / (2 * FALL);
      canvas
          .colour(Theme.CAUTION, 1 - spread)
          .arc(x, y, side * (0.5f + 0.6f * spread), 3, 0, (float) Math.TAU);
    }
  }

  private void figures(Widgets ui, float top, float width, float counted) {
    float each = (width + GAP) / 3;
    float left = ui.left();
    float y = top + 64;
    tasks
        .time(cell(ui, "results.time", left, top, each), run.seconds())
        .text(Units.ALONE, left + 20, y);
    left += each;
    Reward reward = verdict.reward;
    MissionResult before = verdict.before;
    boolean record = reward != null && reward.best();
    Canvas canvas =
        cell(ui, record && before != null ? "results.record" : "results.best", left, top, each);
    if (before == null) {
      canvas.size(24).text(record ? "results.first" : "results.none", left + 20, y);
    } else if (record) {
      tasks.time(canvas.colour(Palette.of(settings).good()), before.seconds() - run.seconds());
      canvas.text("results.faster", left + 20, y);
    } else {
      tasks.time(canvas, before.seconds()).text(Units.ALONE, left + 20, y);
    }
    left += each;
    canvas = cell(ui, "results.earned", left, top, each).colour(Theme.CAUTION);
    canvas.arg(reward == null ? 0 : Math.floor(counted * reward.coins()));
    int stars = reward == null ? 0 : reward.stars();
    canvas.arg(stars).text(stars > 0 ? "results.coins-and-stars" : "results.coins", left + 20, y);
  }

  /** Draws a figure's plate and name, and returns the canvas in the style of its value. */
  private static Canvas cell(Widgets ui, String name, float left, float top, float pitch) {
    float box = pitch - GAP - 36;
    ui.canvas().colour(Theme.TEXT, 0.07f).rectangle(left, top, pitch - GAP, FIGURES, 10);
    ui.canvas().colour(Theme.LABEL).size(18).box(box, 1).text(name, left + 20, top + 26);
    return ui.canvas().bold(true).size(30).box(box, 1);
  }
}
