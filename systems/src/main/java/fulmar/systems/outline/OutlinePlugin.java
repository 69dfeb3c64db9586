package fulmar.systems.outline;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Query;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Visible;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.internal.Keyring;
import org.joml.Vector3d;

/**
 * Gives the player's body a {@link Visible#OUTLINE} and, while that body is not an aircraft, gives
 * each stopped and empty aircraft near it a {@link Visible#HIGHLIGHT}. It leaves alone any colour
 * that is not its own.
 */
public final class OutlinePlugin implements Plugin {
  /** The PRESENT system that outlines the player. */
  public static final String OUTLINE = "fulmar:outline-player";

  /** The PRESENT system that highlights aircraft. */
  public static final String HIGHLIGHT = "fulmar:highlight-aircraft";

  private static final int PLAYER_COLOUR = 0x8CE6FFE6;
  private static final int BOARDABLE_COLOUR = 0xFFC23800;
  private static final int OPACITY = 0xFF;

  /** From beyond the wing tips, the highlight fades in over the last metres of this. */
  private static final float REACH_METRES = 9;

  private static final float FADE_METRES = 4;

  /** It also fades in as the aircraft slows from twice this, so that a rocking one is steady. */
  private static final float STOPPED_METRES_PER_SECOND = 0.5f;

  /** Creates the plugin. Add it after the flight and autopilot plugins. */
  public OutlinePlugin() {}

  @Override
  public void build(App app) {
    Keyring.of(app);
    app.system(OUTLINE, Phase.PRESENT, OutlinePlugin::outline);
    app.system(HIGHLIGHT, Phase.PRESENT, OutlinePlugin::highlight);
  }

  private static Body outline(Access access) {
    var player = access.optional(Player.PLAYER);
    var outline = access.writes(Visible.OUTLINE);
    Camera camera = access.resource(Camera.class);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (outline.get(i) == 0 || outline.get(i) == PLAYER_COLOUR) {
          outline.set(i, player.has(i) && !camera.indoors() ? PLAYER_COLOUR : 0);
        }
      }
    };
  }

  private static Body highlight(Access access) {
    Query walkers = access.query();
    walkers.with(Player.PLAYER);
    walkers.without(Aircraft.AIRCRAFT);
    var walker = walkers.reads(Pose.POSITION);
    var flown = access.optional(Player.PLAYER);
    var guided = access.optional(Autopilot.ENGAGED);
    var crashed = access.optional(Aircraft.CRASHED);
    var type = access.reads(Aircraft.TYPE);
    var position = access.reads(Pose.POSITION);
    var velocity = access.reads(Motion.VELOCITY);
    var highlight = access.writes(Visible.HIGHLIGHT);
    double[] spans =
        access.resource(Content.class).aircraft().values().stream()
            .mapToDouble(AircraftSpec::span)
            .toArray();
    var floors = access.resource(Floors.class);
    var left = access.optional(Walker.LEFT_BEHIND);
    var keys = access.resource(Keyring.class);
    var floor = new Vector3d();
    var feet = new Vector3d();
    Body find = _ -> walker.get(0, feet);
    return rows -> {
      feet.set(Float.MAX_VALUE);
      walkers.forEach(find);
      for (int i = 0; i < rows.count(); i++) {
        int before = highlight.get(i);
        if (before != 0 && (before & ~OPACITY) != BOARDABLE_COLOUR) {
          continue;
        }
        double away = feet.distance(position.x(i), position.y(i), position.z(i));
        double near = (REACH_METRES + spans[type.get(i)] / 2 - away) / FADE_METRES;
        // A deck may be under way, and a swell lifts what lies still on it.
        double speed =
            floors
                .velocity(position.x(i), position.y(i), position.z(i), floor)
                .distance(velocity.x(i), 0, velocity.z(i));
        double share = Math.clamp(Math.min(near, 2 - speed / STOPPED_METRES_PER_SECOND), 0, 1);
        boolean taken = flown.has(i) || guided.has(i) || crashed.has(i);
        boolean barred = !left.has(i) && !keys.opens(type.get(i));
        int opacity = taken || barred ? 0 : (int) Math.round(OPACITY * share);
        highlight.set(i, opacity == 0 ? 0 : BOARDABLE_COLOUR | opacity);
      }
    };
  }
}
