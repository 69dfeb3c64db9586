package fulmar.systems.feathers;

import fulmar.assets.collectibles.Collectible.Way;
import fulmar.assets.content.Id;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.control.Player;
import fulmar.systems.feathers.internal.Hoard;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.walker.Walker;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that picks up what the player has passed since the last frame, and pays for it. */
final class Finder implements Body {
  /** So many feathers make a set, which pays a star. */
  private static final int SET = 10;

  private static final int SET_STARS = 1;
  private static final int ISLAND_COINS = 300;
  private static final int ISLAND_STARS = 2;

  /** The metres within which one who comes the wrong way is told so. */
  private static final double TEMPTING = 25;

  /** A move of more than this multiple of what the speed allows, and a metre, was a teleport. */
  private static final double SLACK = 1.5;

  /** The most seconds by which what a frame shows is behind the last tick. */
  private static final double LAG = 0.02;

  /** Metres from a walker's feet to the hands. */
  private static final double HANDS = 1;

  /** Metres above the sea within which a walker's feet are wet. */
  private static final double WET = 0.5;

  private final Hoard hoard;
  private final Run run;
  private final Profile profile;
  private final Input input;
  private final Session session;
  private final Sounds sounds;
  private final Overlay overlay;
  private final Bulletins bulletins;
  private final Query player;
  private final Body search;
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();
  private long body = Entity.NONE;
  private long lastTick;
  private double lastSeconds;
  private double lastSpeed;

  Finder(Access access) {
    hoard = access.writesResource(Hoard.class);
    run = access.resource(Run.class);
    profile = access.writesResource(Profile.class);
    input = access.resource(Input.class);
    session = access.resource(Session.class);
    sounds = access.writesResource(Sounds.class);
    overlay = access.writesResource(Overlay.class);
    bulletins = access.writesResource(Bulletins.class);
    player = access.query();
    player.with(Player.PLAYER);
    player.without(Aircraft.CRASHED);
    var walking = player.optional(Walker.ON_FOOT);
    var position = player.reads(Pose.POSITION);
    var velocity = player.reads(Motion.VELOCITY);
    var onWater = access.lookup(Instruments.ON_WATER);
    var heading = new Vector3f();
    search =
        rows -> {
          boolean onFoot = walking.has(0);
          boolean afloat = onFoot ? position.y(0) < WET : onWater.get(rows.entity(0)) != 0;
          position.get(0, to).add(0, onFoot ? HANDS : 0, 0);
          if (move(rows, velocity.get(0, heading).length())) {
            sweep(onFoot, afloat);
          }
          from.set(to);
        };
  }

  @Override
  public void run(Rows rows) {
    hoard.follow(profile);
    hoard.age(session.frameSeconds());
    if (input.isActive(ReplayActions.WATCHING) || player.count() == 0) {
      body = Entity.NONE;
    } else {
      player.forEach(search);
    }
  }

  /** Returns whether any tick has run, and forgets the way here unless it was really travelled. */
  private boolean move(Rows rows, double speed) {
    double seconds = rows.shownSeconds() - lastSeconds;
    boolean ticked = rows.tick() != lastTick;
    if (!ticked && rows.entity(0) == body) {
      return false;
    }
    double most = SLACK * Math.max(speed, lastSpeed) * (seconds + LAG) + 1;
    if (rows.entity(0) != body || seconds < 0 || from.distance(to) > most) {
      from.set(to);
    }
    body = rows.entity(0);
    lastTick = rows.tick();
    lastSeconds = rows.shownSeconds();
    lastSpeed = speed;
    return true;
  }

  private void sweep(boolean onFoot, boolean afloat) {
    for (int i = 0; i < hoard.feathers().size(); i++) {
      Hoard.Feather feather = hoard.feathers().get(i);
      double distance = hoard.isFound(i) ? Double.POSITIVE_INFINITY : nearest(feather);
      Way by = feather.file().by();
      boolean allowed = by == Way.AIR || (by == Way.FOOT ? onFoot : afloat);
      if (allowed && distance <= feather.reach()) {
        take(i);
      } else if (!allowed && distance < TEMPTING && !run.underWay()) {
        overlay.tell(by == Way.FOOT ? "feather.by-foot" : "feather.by-water");
      }
    }
  }

  /** The least distance on the whole way, so that no speed skips a feather. */
  private double nearest(Hoard.Feather feather) {
    double east = to.x - from.x;
    double up = to.y - from.y;
    double south = to.z - from.z;
    double x = feather.x() - from.x;
    double y = feather.y() - from.y;
    double z = feather.z() - from.z;
    double length = east * east + up * up + south * south + Double.MIN_NORMAL;
    double share = Math.clamp((x * east + y * up + z * south) / length, 0, 1);
    return Vector3d.length(x - share * east, y - share * up, z - share * south);
  }

  private void take(int index) {
    Hoard.Feather feather = hoard.feathers().get(index);
    profile.collect(feather.file().id(), feather.file().coins(), 0);
    hoard.follow(profile);
    hoard.pick(index);
    // Each of a set rings a semitone higher.
    sounds.cue(Sound.COIN).pitch(Math.pow(2, (hoard.found() - 1) % SET / 12.0)).play();
    for (int set = SET; set <= hoard.found(); set += SET) {
      if (profile.collect(Id.base("feathers-" + set), 0, SET_STARS)) {
        celebrate("feather.set", set, SET_STARS);
      }
    }
    Id island = hoard.islands().get(feather.island()).id();
    Id whole = new Id(island.mod(), "feathers-of-" + island.name());
    if (hoard.left(feather.island()) == 0 && profile.collect(whole, ISLAND_COINS, ISLAND_STARS)) {
      celebrate("feather.island", ISLAND_COINS, ISLAND_STARS);
    }
  }

  private void celebrate(String key, int first, int second) {
    bulletins.post(new Bulletin(Icon.FEATHER, key, List.of(first, second)));
    sounds.cue(Sound.STAR).after(0.5).play();
  }
}
