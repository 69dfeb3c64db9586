package fulmar.systems.hud;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import org.jspecify.annotations.Nullable;

/**
 * The level of assists, under the weather; and a passing word when it changes or the autopilot
 * gives up.
 */
final class HelpNotice {
  private static final float SHOWN_SECONDS = 3.5f;
  private static final float TOP = Theme.MARGIN + 104;
  private static final float WIDTH = 196;
  private static final float HEIGHT = 40;

  private final Query refusals;
  private final Body noteRefusal;
  private @Nullable AssistLevel level;
  private String word = "";
  private float secondsLeft;

  HelpNotice(Access access) {
    refusals = access.query();
    refusals.events(Autopilot.UNABLE);
    var aircraft = refusals.reads(Autopilot.UNABLE_AIRCRAFT);
    var players = access.lookup(Player.PLAYER);
    noteRefusal =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            if (players.has(aircraft.get(i))) {
              tell("autopilot.unable");
            }
          }
        };
  }

  void update(AssistLevel now, float dt) {
    secondsLeft -= dt;
    refusals.forEach(noteRefusal);
    if (level != null && now != level) {
      tell(
          switch (now) {
            case ARCADE -> "assists.arcade-means";
            case SPORT -> "assists.sport-means";
            case REALISTIC -> "assists.realistic-means";
          });
    }
    level = now;
  }

  private void tell(String key) {
    word = key;
    secondsLeft = SHOWN_SECONDS;
  }

  void draw(Canvas canvas, AssistLevel now) {
    float y = TOP + HEIGHT / 2;
    canvas
        .at(Anchor.TOP_RIGHT)
        .colour(Theme.GLASS)
        .rectangle(-Theme.MARGIN - WIDTH, TOP, WIDTH, HEIGHT, HEIGHT / 2);
    canvas
        .colour(now == AssistLevel.REALISTIC ? Theme.CAUTION : Theme.TEXT)
        .size(Theme.LABEL_SIZE)
        .box(126, 1);
    canvas.text(now.translationKey(), -Theme.MARGIN - WIDTH + 18, y);
    canvas.align(Align.RIGHT).binding(FlyingActions.ASSISTS, -Theme.MARGIN - 14, y);
    if (secondsLeft > 0) {
      canvas
          .at(Anchor.TOP)
          .align(Align.CENTRE)
          .size(23)
          .box(800, 1)
          .plate(Theme.GLASS)
          .text(word, 0, 155);
    }
  }
}
