package fulmar.systems.camera;

import fulmar.assets.aircraft.cockpit.Cockpit;
import fulmar.assets.plants.TreeGrid;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Presence;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.camera.internal.Clearance;
import fulmar.systems.camera.internal.Seats;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Session;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The system that takes the player's choice of camera, and places that one. */
final class Operator implements Body {
  private static final float RANGE_PER_SPAN = 1.25f;
  private static final float RANGE_PER_LENGTH = 1.6f;

  private static final List<Cameras.View> VIEWS = List.of(Cameras.View.values());
  private static final List<String> NAMES =
      VIEWS.stream().map(view -> "camera." + view.id()).toList();

  private final IntField.Reader type;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final Vec3Field.Reader velocity;
  private final FloatField.Reader load;
  private final IntField.Reader stalling;
  private final IntField.Reader grounded;
  private final Presence crashed;
  private final Camera camera;
  private final Cameras cameras;
  private final Overlay overlay;
  private final Settings settings;
  private final Input input;
  private final Session session;
  private final FlightModels models;
  private final List<Cockpit> cockpits;
  private final Clearance clearance;
  private final Boom boom;
  private final Head head;
  private final Tripod tripod;
  private final Quarry quarry = new Quarry();
  private final Glance glance = new Glance();
  private Cameras.@Nullable View shown;

  Operator(Access access) {
    access.with(Player.PLAYER);
    type = access.reads(Aircraft.TYPE);
    position = access.reads(Visible.POSITION);
    orientation = access.reads(Visible.ORIENTATION);
    velocity = access.reads(Motion.VELOCITY);
    load = access.reads(Instruments.LOAD_FACTOR);
    stalling = access.reads(Instruments.STALL_WARNING);
    grounded = access.reads(Instruments.ON_GROUND);
    crashed = access.optional(Aircraft.CRASHED);
    camera = access.writesResource(Camera.class);
    cameras = access.writesResource(Cameras.class);
    overlay = access.writesResource(Overlay.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
    session = access.resource(Session.class);
    models = access.resource(FlightModels.class);
    cockpits = access.resource(Seats.class).cockpits();
    clearance = new Clearance(access);
    boom = new Boom(clearance);
    head = new Head(clearance);
    tripod =
        new Tripod(clearance, access.resource(Landscape.class), access.resource(TreeGrid.class));
  }

  @Override
  public void run(Rows rows) {
    boolean listening = !session.paused() && !session.frozen();
    if (listening && input.pressedThisFrame(CameraActions.NEXT)) {
      cameras.setView(VIEWS.get((VIEWS.indexOf(cameras.view()) + 1) % VIEWS.size()));
      overlay.tell(NAMES.get(VIEWS.indexOf(cameras.view())));
    }
    // A wreck may lie with its cockpit in the ground.
    boolean thrownOut = crashed.has(0) && cameras.view() == Cameras.View.COCKPIT;
    Cameras.View view = thrownOut ? Cameras.View.CHASE : cameras.view();
    if (view != shown) {
      glance.reset();
    }
    read(rows);
    quarry.arrive(view != shown);
    shown = view;
    if (listening) {
      glance.update(input, view == Cameras.View.ORBIT, session.frameSeconds());
    }
    clearance.moveTo(quarry.seconds);
    boolean comfort = settings.get(GameSettings.COMFORT_CAMERA);
    boolean chasing = view == Cameras.View.CHASE && !quarry.crashed;
    boom.standOff(quarry, chasing ? cameras.further : 0, chasing ? cameras.round : 0);
    boom.lookDown(quarry, chasing ? cameras.dip : 0);
    cameras.standOff(0, 0);
    cameras.lookDown(0);
    switch (view) {
      case CHASE -> boom.chase(quarry, glance, comfort, camera);
      case COCKPIT -> head.place(quarry, glance, comfort, camera);
      case ORBIT -> boom.orbit(quarry, glance, camera);
      case TOWER -> tripod.tower(quarry, glance, comfort, camera);
      case FLY_BY -> tripod.flyBy(quarry, glance, comfort, camera);
    }
    // A camera on a tripod chooses its lens to frame the aircraft.
    if (view != Cameras.View.TOWER && view != Cameras.View.FLY_BY) {
      camera.setVerticalFov(Cameras.widened(camera.verticalFov(), settings));
    }
  }

  private void read(Rows rows) {
    FlightModel model = models.get(type.get(0));
    position.get(0, quarry.position);
    orientation.get(0, quarry.orientation);
    velocity.get(0, quarry.velocity);
    quarry.eye.set(cockpits.get(type.get(0)).eye());
    quarry.range =
        Math.max(
            RANGE_PER_SPAN * (float) model.spec().span(),
            RANGE_PER_LENGTH * model.airframe().hull().length());
    quarry.haste = quarry.velocity.length() / (float) model.cruiseSpeed();
    quarry.load = load.get(0);
    quarry.stalling = stalling.get(0) != 0;
    quarry.grounded = grounded.get(0) != 0;
    quarry.crashed = crashed.has(0);
    quarry.seconds = rows.shownSeconds();
    quarry.dt = rows.dt();
  }
}
