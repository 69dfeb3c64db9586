package fulmar.systems.beacon;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.body.Pose;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Instruments;
import fulmar.systems.menu.Screens;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.Saves;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The system that offers a mission at its beacon, on a card that takes none of the controls. */
final class Offer implements Body {
  /**
   * Metres from a beacon within which the player is at it, and seconds of travel that add to it.
   */
  private static final double REACH = 90;

  private static final double REACH_SECONDS = 2;

  /** Seconds for which the offer stands once the beacon is behind. */
  private static final float LINGER = 9;

  private static final float FADE_SECONDS = 0.4f;
  private static final float WIDTH = 372;
  private static final float HEIGHT = 116;
  private static final float INDENT = 76;

  private final List<Post> posts;
  private final Campaign campaign;
  private final Input input;
  private final Screens screens;
  private final Settings settings;
  private final Session session;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Sounds sounds;
  private final Saves saves;
  private final Query players;
  private final Body look;
  private @Nullable Post offered;
  private float secondsLeft;

  Offer(Access access, List<Post> posts) {
    this.posts = posts;
    campaign = access.writesResource(Campaign.class);
    access.writesResource(Profile.class);
    access.resource(Markers.class);
    input = access.resource(Input.class);
    screens = access.writesResource(Screens.class);
    settings = access.resource(Settings.class);
    session = access.resource(Session.class);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    sounds = access.writesResource(Sounds.class);
    saves = access.writesResource(Saves.class);
    players = access.query();
    players.with(Player.PLAYER);
    var position = players.reads(Pose.POSITION);
    var speeds = access.lookup(Instruments.AIRSPEED);
    look =
        rows -> {
          double speed = speeds.has(rows.entity(0)) ? speeds.get(rows.entity(0)) : 0;
          approach(position.x(0), position.y(0), position.z(0), REACH + REACH_SECONDS * speed);
        };
  }

  @Override
  public void run(Rows rows) {
    secondsLeft -= rows.dt();
    players.forEach(look);
    offered = secondsLeft > 0 && offered != null && offered.marker.shown() ? offered : null;
    campaign.offer(offered == null ? null : offered.mission);
    if (offered == null || screens.anyOpen() || session.frozen()) {
      return;
    }
    boolean clicked = !settings.get(GameSettings.HUD).equals("off") && draw(offered);
    if (clicked || input.pressedThisFrame(BeaconPlugin.BRIEFING)) {
      campaign.brief(screens, offered.mission);
    }
  }

  private void approach(double x, double y, double z, double reach) {
    Post nearest = null;
    double least = reach;
    for (int i = 0; i < posts.size(); i++) {
      Post post = posts.get(i);
      double range = Vector2d.distance(x, z, post.marker.x(), post.marker.z());
      if (post.marker.shown() && range < least && y < post.ceiling) {
        nearest = post;
        least = range;
      }
    }
    if (nearest == null) {
      return;
    }
    if (!campaign.isOpen(nearest.mission)) {
      campaign.find(nearest.mission);
      saves.saveNow();
      sounds.cue(Sound.CHECKPOINT).subtitle("").play();
      overlay.tell("campaign.found");
    }
    offered = nearest;
    secondsLeft = LINGER;
  }

  /** Returns whether the card was clicked. */
  private boolean draw(Post post) {
    boolean story = post.mission.number() > 0;
    int colour = Palette.of(settings).adapt(post.marker.colour());
    float shown = Math.min(1, secondsLeft / FADE_SECONDS);
    float left = -Overlay.side(canvas);
    float top = overlay.stack(HEIGHT);
    canvas
        .at(Anchor.TOP)
        .colour(Theme.CARD, shown)
        .rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(colour, shown).disc(left + 40, top + HEIGHT / 2, 24);
    canvas.bold(true).size(17).box(WIDTH - INDENT - 14, 1);
    canvas.text(story ? "campaign.next-mission" : "campaign.side-mission", left + INDENT, top + 24);
    canvas.colour(Theme.TEXT, shown).size(23).text(post.mission.title(), left + INDENT, top + 53);
    canvas.bold(false).size(18).text("campaign.offer", left + INDENT, top + 89);
    canvas
        .colour(Theme.INK, shown)
        .icon(story ? Icon.FLAG : Icon.STAR, left + 40, top + HEIGHT / 2, 30);
    return input.pointer().clickedIn(canvas.width() / 2 + left, top, WIDTH, HEIGHT);
  }
}
