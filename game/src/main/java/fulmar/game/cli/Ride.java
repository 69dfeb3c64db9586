package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.systems.camera.Cameras;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import java.util.List;
import java.util.Optional;

/** A picture through one of the cameras that follow the player. */
final class Ride {
  /** The seconds of flight from the start of an approach to the runway, at its usual speed. */
  private static final double FINAL_SECONDS = 22;

  private static final double OVER_STALL = 1.3;
  private static final double USUAL_STALL = 30;
  private static final double SLOPE = Math.tan(Math.toRadians(3.5));

  /** Metres over the threshold. */
  private static final double CROSSING = 15;

  private Ride() {}

  /** The cameras, by their names on the command line. */
  static Catalog<Cameras.View> cameras() {
    return Catalog.of("camera", List.of(Cameras.View.values()), view -> Id.base(view.id()));
  }

  /** A place on the final approach to an aircraft's home, if it has one. */
  static Optional<CameraPlace> approach(Content content, Id type) {
    AircraftSpec spec = content.aircraft().get(type);
    double stall = spec.stallSpeed().orElse(spec.stallSpeedFlaps().orElse(USUAL_STALL));
    double out = FINAL_SECONDS * OVER_STALL * stall;
    return spec.home()
        .map(home -> content.world().airports().get(home).runways().getLast())
        .map(runway -> runway.way().lands() ? runway : runway.reciprocal())
        .map(
            runway ->
                new CameraPlace(
                    runway.xAt(-out, 0),
                    runway.elevation() + CROSSING + SLOPE * out,
                    runway.zAt(-out, 0),
                    runway.heading(),
                    0));
  }

  /** Puts the player in the air at a place, or on the ground if that is low. */
  static void show(Game game, Id type, CameraPlace at) {
    World world = game.world();
    double ground = Math.max(0, world.resource(Landscape.class).terrain().height(at.x(), at.z()));
    Start start =
        at.y() - ground < CROSSING && ground > 0
            ? Start.parked(at.x(), at.z(), at.heading())
            : Start.aloft(at.x(), Math.max(at.y(), ground + CROSSING), at.z(), at.heading());
    world.resource(Fleet.class).spawnPlayer(world, type, start);
    game.lockstep(2);
  }
}
