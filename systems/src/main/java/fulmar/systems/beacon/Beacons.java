package fulmar.systems.beacon;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.Prefab;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Run;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.present.Visible;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The system that stands the beacons in the world and on the maps, while the player flies free. */
final class Beacons implements Body {
  private static final Component BEACON = Component.named("fulmar:beacon").presentation();

  static final Prefab PREFAB =
      Prefab.named("fulmar:beacon").presentation().with(Visible.LOOK, Visible.SHOWN, BEACON);

  /** Metres beyond which a beacon grows with its distance, by up to so many times. */
  private static final double GROWS_FROM = 1100;

  private static final double MOST_GROWTH = 3;

  /** Metres beyond which only the next story mission's is seen, so that the sky is not barred. */
  private static final double SIDE_RANGE = 7000;

  /** Radians by which a sign sways from facing the camera. */
  private static final double SWAY = 0.5;

  private final List<Post> posts;
  private final Campaign campaign;
  private final Run run;
  private final Input input;
  private final Session session;
  private final Screens screens;
  private final Settings settings;
  private final Camera camera;
  private final Airports airports;
  private final Query players;
  private final Query beacons;
  private final Body stand;
  private final Vector3d at = new Vector3d();
  private final Quaternionf turn = new Quaternionf();
  private boolean seen;
  private double seconds;

  Beacons(Access access, List<Post> posts) {
    this.posts = posts;
    campaign = access.resource(Campaign.class);
    run = access.resource(Run.class);
    input = access.resource(Input.class);
    session = access.resource(Session.class);
    screens = access.resource(Screens.class);
    settings = access.resource(Settings.class);
    camera = access.resource(Camera.class);
    airports = access.resource(Airports.class);
    access.writesResource(Markers.class);
    players = access.query();
    players.with(Player.PLAYER);
    beacons = access.query();
    beacons.presentationOnly();
    beacons.with(BEACON);
    var model = beacons.writes(Visible.MODEL);
    var scale = beacons.writes(Visible.SCALE);
    var position = beacons.writes(Visible.POSITION);
    var orientation = beacons.writes(Visible.ORIENTATION);
    stand =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            Post post = posts.get(i);
            Vector3dc eye = camera.position();
            double range = at.set(post.marker.x(), post.marker.y(), post.marker.z()).distance(eye);
            boolean near = range < SIDE_RANGE || post.mission.number() > 0;
            model.set(i, seen && near && post.marker.shown() ? post.model : -1);
            scale.set(i, (float) Math.clamp(range / GROWS_FROM, 1, MOST_GROWTH));
            position.set(i, at);
            double facing = Trig.atan2(eye.x() - at.x, eye.z() - at.z);
            orientation.set(i, turn.rotationY((float) (facing + SWAY * Math.sin(seconds + i))));
          }
        };
  }

  @Override
  public void run(Rows rows) {
    seconds += rows.dt();
    boolean free =
        run.status() == Run.Status.NONE
            && players.count() > 0
            && !input.isActive(ReplayActions.WATCHING);
    seen =
        !session.frozen()
            && !settings.get(GameSettings.HUD).equals("off")
            && !screens.isOpen(Screens.HANGAR)
            && !screens.isOpen(Screens.FREE_FLIGHT);
    Listing next = campaign.next();
    for (int i = 0; i < posts.size(); i++) {
      Post post = posts.get(i);
      if (free && (post.mission.number() == 0 || post.mission.equals(next))) {
        mark(post);
      } else {
        post.marker.hide();
      }
    }
    beacons.forEach(stand);
  }

  private void mark(Post post) {
    at.set(post.foot.x(), post.foot.y(), post.foot.z());
    if (post.airport >= 0) {
      airports.placement(post.airport).toWorld(at);
    }
    post.marker.place(at.x, at.y, at.z);
    post.marker.rename(
        campaign.isOpen(post.mission) ? post.mission.title() : "campaign.side-mission");
  }
}
