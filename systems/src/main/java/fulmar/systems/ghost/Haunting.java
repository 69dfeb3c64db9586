package fulmar.systems.ghost;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Instruments;
import fulmar.systems.present.Visible;
import java.util.Map;
import org.joml.Vector3d;

/** The system that puts the ghost where its track says. */
final class Haunting implements Body {
  private static final Component GHOST = Component.named("fulmar:ghost").presentation();
  static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:ghost").presentation(), -1).with(GHOST);

  /** Within this many metres of the player it would only mist up the player's own aircraft. */
  private static final double OVERLAP = 2.5;

  /** The throttle at which a player on the ground has set off. */
  private static final float ROLLING = 0.3f;

  private final Ghost ghost;
  private final Map<Id, Integer> looks;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final IntField.Writer model;
  private final FloatArrayField.Writer channels;
  private final Query players;
  private final Body findPlayer;
  private final PoseTrack.Moment moment = new PoseTrack.Moment();
  private final Vector3d player = new Vector3d();
  private boolean setOff;

  Haunting(Access access, Map<Id, Integer> looks) {
    this.looks = looks;
    access.presentationOnly();
    access.with(GHOST);
    ghost = access.writesResource(Ghost.class);
    position = access.writes(Pose.POSITION);
    orientation = access.writes(Pose.ORIENTATION);
    model = access.writes(Visible.MODEL);
    channels = access.writes(Visible.CHANNELS);
    players = access.query();
    players.with(Player.PLAYER);
    var place = players.reads(Pose.POSITION);
    var throttle = players.reads(Controls.THROTTLE);
    var onGround = players.reads(Instruments.ON_GROUND);
    findPlayer =
        _ -> {
          place.get(0, player);
          setOff = throttle.get(0) > ROLLING || onGround.get(0) == 0;
        };
  }

  @Override
  public void run(Rows rows) {
    PoseTrack track = ghost.track();
    model.set(0, -1);
    if (track == null) {
      return;
    }
    players.forEach(findPlayer);
    double seconds = ghost.seconds(rows.shownSeconds(), setOff);
    track.at(seconds, moment);
    if (moment.position.distance(player) > OVERLAP) {
      model.set(0, looks.getOrDefault(track.types().get(moment.type), -1));
    }
    position.set(0, moment.position);
    orientation.set(0, moment.orientation);
    channels.set(0, Channels.ELEVATOR, moment.pitch);
    channels.set(0, Channels.AILERONS, moment.roll);
    channels.set(0, Channels.RUDDER, moment.yaw);
    channels.set(0, Channels.FLAPS, moment.flaps);
    channels.set(0, Channels.GEAR_UP, 1 - moment.gear);
    for (int engine = 0; engine < Channels.PROPELLERS; engine++) {
      channels.set(0, Channels.propellerBlur(engine), 1);
    }
  }
}
