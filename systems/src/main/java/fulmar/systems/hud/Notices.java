package fulmar.systems.hud;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.control.Player;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;
import org.jspecify.annotations.Nullable;

/** Draws the passing notice, and gives one when the assists change or the autopilot gives up. */
final class Notices {
  /** Room for two lines. */
  private static final float HEIGHT = 76;

  private final Assists assists;
  private final Query refusals;
  private final Body noteRefusal;
  private @Nullable AssistLevel level;
  private boolean refused;

  Notices(Access access) {
    assists = access.resource(Assists.class);
    refusals = access.query();
    refusals.events(Autopilot.UNABLE);
    var aircraft = refusals.reads(Autopilot.UNABLE_AIRCRAFT);
    var players = access.lookup(Player.PLAYER);
    noteRefusal =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            refused |= players.has(aircraft.get(i));
          }
        };
  }

  /** What happens in a replay is no news. */
  void listen(Overlay overlay, boolean watching) {
    refused = false;
    refusals.forEach(noteRefusal);
    if (watching) {
      return;
    }
    if (refused) {
      overlay.tell("autopilot.unable");
    }
    if (level != null && assists.level() != level) {
      overlay.tell(
          switch (assists.level()) {
            case ARCADE -> "assists.arcade-means";
            case SPORT -> "assists.sport-means";
            case REALISTIC -> "assists.realistic-means";
          });
    }
    level = assists.level();
  }

  static void draw(Canvas canvas, Overlay overlay) {
    String key = overlay.notice();
    if (!key.isEmpty()) {
      canvas.at(Anchor.TOP).align(Align.CENTRE).size(22).plate(Theme.GLASS);
      canvas.box(Overlay.between(canvas) - 40, 2).text(key, 0, overlay.banner(HEIGHT) + 24);
    }
  }
}
