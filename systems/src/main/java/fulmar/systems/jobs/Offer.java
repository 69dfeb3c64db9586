package fulmar.systems.jobs;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.Presence;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.walker.Walker;
import org.joml.Vector2d;

/** The system that offers the board to a player who has stopped at a field, with nothing to do. */
final class Offer implements Body {
  /** Metres from a runway or a stand. */
  private static final double AT_THE_FIELD = 250;

  /** Metres a second over the ground, which allows for a seaplane's drift. */
  private static final double AT_REST = 1.5;

  /** Seconds at rest before it speaks, so that it does not greet a flight that is setting off. */
  private static final float PATIENCE = 2.5f;

  private static final float HEIGHT = 48;

  private final Whereabouts whereabouts;
  private final Run run;
  private final Input input;
  private final Screens screens;
  private final Overlay overlay;
  private final Canvas canvas;
  private final Settings settings;
  private final Session session;
  private final Presence onFoot;
  private final Vec3Field.Reader velocity;
  private final IntField.Lookup onGround;
  private float rested;

  Offer(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    whereabouts = new Whereabouts(access);
    run = access.resource(Run.class);
    input = access.resource(Input.class);
    screens = access.writesResource(Screens.class);
    overlay = access.writesResource(Overlay.class);
    canvas = access.writesResource(Canvas.class);
    settings = access.resource(Settings.class);
    session = access.resource(Session.class);
    onFoot = access.optional(Walker.ON_FOOT);
    velocity = access.reads(Motion.VELOCITY);
    onGround = access.lookup(Instruments.ON_GROUND);
  }

  @Override
  public void run(Rows rows) {
    boolean stopped =
        onFoot.has(0)
            || (onGround.get(rows.entity(0)) != 0
                && Vector2d.length(velocity.x(0), velocity.z(0)) < AT_REST);
    boolean free =
        run.status() == Run.Status.NONE
            && !session.frozen()
            && !input.isActive(ReplayActions.WATCHING);
    boolean offered = stopped && free && isAtField();
    rested = offered ? rested + rows.dt() : 0;
    if (input.pressedThisFrame(JobsPlugin.OPEN) && offered) {
      screens.open(Screens.JOBS);
    } else if (input.pressedThisFrame(JobsPlugin.OPEN) && free) {
      overlay.tell("jobs.elsewhere");
    }
    if (rested > PATIENCE && !settings.get(GameSettings.HUD).equals("off")) {
      float top = overlay.stack(HEIGHT);
      canvas.at(Anchor.TOP).plate(Theme.GLASS).size(21).box(330, 1);
      canvas.text("jobs.offer", 22 - Overlay.side(canvas), top + HEIGHT / 2);
    }
  }

  private boolean isAtField() {
    whereabouts.look();
    return whereabouts.metres < AT_THE_FIELD;
  }
}
