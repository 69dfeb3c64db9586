package fulmar.systems.front;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.world.Viewpoint;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.systems.autopilot.Holds;
import fulmar.systems.camera.internal.Clearance;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Effects;
import fulmar.systems.present.Session;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3d;

/**
 * The system that films the live world behind the title. Each take's aircraft is a real one, flown
 * by the autopilot's holds.
 */
final class Reel implements Body {
  private static final float TAKE_SECONDS = 15;
  private static final float FADE_SECONDS = 0.7f;
  private static final float FIELD_OF_VIEW = (float) Math.toRadians(42);
  private static final float RANGE_PER_SPAN = 1.75f;
  private static final float CAMERA_RADIUS = 2;

  /** How far right of the middle the aircraft flies, clear of the menu: a share of the height. */
  private static final float OFF_CENTRE = 0.3f;

  private final Content content;
  private final List<Take> takes;
  private final Screens screens;
  private final Session session;
  private final Camera camera;
  private final Effects effects;
  private final Clearance clearance;
  private final Vec3dField.Lookup shown;
  private final Vector3d eye = new Vector3d();
  private long aircraft = Entity.NONE;
  private boolean rolling;
  private int take = -1;
  private float seconds;
  private float heading;
  private float range;
  private float darkness;

  Reel(Access access) {
    content = access.resource(Content.class);
    takes = Take.in(content);
    screens = access.resource(Screens.class);
    session = access.writesResource(Session.class);
    camera = access.writesResource(Camera.class);
    effects = access.writesResource(Effects.class);
    clearance = new Clearance(access);
    shown = access.lookup(Visible.POSITION);
  }

  @Override
  public void run(Rows rows) {
    boolean wanted = screens.isOpen(Screens.TITLE) && !takes.isEmpty();
    if (wanted != rolling) {
      rolling = wanted;
      darkness = 1;
      session.change(wanted ? this::cut : this::wrap);
    } else if (rolling && !screens.isOpen(Screens.HANGAR) && !screens.isOpen(Screens.FREE_FLIGHT)) {
      seconds += rows.dt();
      if (seconds >= TAKE_SECONDS && !session.changing()) {
        session.change(this::cut);
      }
      clearance.moveTo(rows.shownSeconds());
      aim();
      darkness = Math.max(0, 1 - Math.min(seconds, TAKE_SECONDS - seconds) / FADE_SECONDS);
    } else if (darkness > 0) {
      darkness = Math.max(0, darkness - session.frameSeconds() / FADE_SECONDS);
    } else {
      return;
    }
    effects.setFade(darkness);
  }

  private void aim() {
    if (aircraft == Entity.NONE || !shown.has(aircraft)) {
      return;
    }
    Take now = takes.get(take);
    double look = heading - Math.toRadians(now.round() + now.sweep() * seconds / TAKE_SECONDS);
    double down = Math.toRadians(now.above());
    shown.get(aircraft, eye);
    eye.sub(range * Math.sin(look), -range * Math.tan(down), -range * Math.cos(look));
    clearance.lift(eye, CAMERA_RADIUS);
    double aside = Math.atan(2 * OFF_CENTRE * Math.tan(FIELD_OF_VIEW / 2));
    camera.place(eye.x, eye.y, eye.z, (float) (look - aside), (float) -down);
    camera.setVerticalFov(FIELD_OF_VIEW);
  }

  private void cut(World world) {
    wrap(world);
    take = (take + 1) % takes.size();
    Id type = takes.get(take).aircraft();
    Viewpoint view = takes.get(take).place(content);
    // Another screen may be showing the player an hour of their own choosing.
    if (screens.isOnTop(Screens.TITLE)) {
      world.resource(Clock.class).setTimeOfDay(view.timeOfDay());
    }
    Start start = Start.aloft(view.x(), view.y(), view.z(), view.heading());
    aircraft = world.resource(Fleet.class).spawn(world, type, start);
    Holds.heading(world, aircraft, view.heading());
    Holds.altitude(world, aircraft, view.y());
    heading = (float) view.heading();
    range = RANGE_PER_SPAN * (float) content.aircraft().get(type).span();
    seconds = 0;
  }

  private void wrap(World world) {
    if (aircraft != Entity.NONE && world.isAlive(aircraft)) {
      world.despawn(aircraft);
    }
    aircraft = Entity.NONE;
  }
}
