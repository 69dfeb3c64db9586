package fulmar.systems.airdrop;

import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.FloatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.present.Visible;

/** The system that takes the camera down with a stick of pallets, while their key is held. */
final class Onlooker implements Body {
  /** Real seconds of holding that are more than a press. */
  private static final double HELD = 0.5;

  /** Seconds that it stays after the landing, to see the canopies spill. */
  private static final double LINGER = 4;

  // Metres from the load to the eye: back along the pass, to its right, and up.
  private static final double BACK = 62;
  private static final double ASIDE = 34;
  private static final double ABOVE = 30;

  /** Radians by which the eye looks down. */
  private static final float DIP = 0.4f;

  private final Run run;
  private final Input input;
  private final Session session;
  private final Camera camera;
  private final Terrain terrain;
  private final Vec3dField.Reader position;
  private final FloatField.Reader down;
  private double held;
  private long watched = Entity.NONE;
  private Spot pass = new Spot(0, 0, 0, 0);

  Onlooker(Access access) {
    access.with(Loads.LOAD);
    run = access.resource(Run.class);
    input = access.resource(Input.class);
    session = access.resource(Session.class);
    camera = access.writesResource(Camera.class);
    terrain = access.resource(Landscape.class).terrain();
    down = access.reads(Loads.DOWN);
    position = access.reads(Visible.POSITION);
  }

  @Override
  public void run(Rows rows) {
    if (!run.underWay() || camera.indoors() || !input.held(MissionActions.RELEASE)) {
      held = 0;
      watched = Entity.NONE;
      return;
    }
    if (run.plan().steps().get(run.step()) instanceof Drop drop
        && drop.cargo == Cargo.PALLET
        && drop.falling() != Entity.NONE) {
      held += session.frameSeconds();
      watched = drop.falling();
      pass = drop.target.spot;
    }
    for (int i = 0; i < rows.count() && held > HELD; i++) {
      if (rows.entity(i) == watched && down.get(i) < LINGER) {
        double east = Trig.sin(pass.heading());
        double south = -Trig.cos(pass.heading());
        double x = position.x(i) - BACK * east - ASIDE * south;
        double z = position.z(i) - BACK * south + ASIDE * east;
        double y = Math.max(position.y(i), terrain.height(x, z)) + ABOVE;
        camera.place(x, y, z, (float) (pass.heading() - Trig.atan2(ASIDE, BACK)), -DIP);
      }
    }
  }
}
