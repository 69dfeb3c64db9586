package fulmar.game.campaign;

import fulmar.assets.airports.Airport;
import fulmar.assets.landmarks.Landmark;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import java.util.List;

/** Sloppy ways to fly passengers. */
final class LinerSlips {
  private LinerSlips() {}

  static List<Slip> all() {
    return List.of(
        new Slip("close-looks", "island-hop", LinerSlips::passTheStadiumWide),
        new Slip("comfort", "island-hop", (run, guide) -> porpoise(run, guide, 120, 175)),
        new Slip("spilt", "executive", (run, guide) -> porpoise(run, guide, 80, 100)),
        new Slip("time", "executive", LinerSlips::dawdle),
        new Slip("landing", "crosswind-commuter", LinerSlips::pushItOn),
        new Slip("sink", "dead-stick", LinerSlips::pushItOn),
        new Slip("into-wind", "crosswind-commuter", LinerSlips::takeThePavedRunway),
        new Slip("runway", "dead-stick", LinerSlips::glideOnOutToSea),
        new Slip("cells", "heavy", LinerSlips::makeStraightForTheMarker));
  }

  private static void passTheStadiumWide(Run run, Guide guide) {
    if (run.step() == 2) {
      Landmark stadium = Islands.STAGE.landscape().landmarks().get("stadium");
      guide.follow(stadium.x() + 400, 170, stadium.z(), 0, 0);
    }
  }

  /** Pumps the stick for half of every four seconds. */
  private static void porpoise(Run run, Guide guide, double from, double to) {
    if (run.seconds() > from && run.seconds() < to && run.seconds() % 4 < 2) {
      guide.hold(FlyingActions.PITCH, run.seconds() % 4 < 0.8 ? 1 : -1);
    }
  }

  private static void dawdle(Run run, Guide guide) {
    if (run.step() < 2) {
      guide.speed(85);
    }
  }

  /** Pushes through the flare. */
  private static void pushItOn(Run run, Guide guide) {
    if (run.seconds() > 120 && !run.onGround() && run.get(Instruments.HEIGHT) < 7) {
      guide.hold(FlyingActions.PITCH, -0.6);
    }
  }

  private static void takeThePavedRunway(Run run, Guide guide) {
    if (run.step() == 1) {
      Airport field = Islands.STAGE.landscape().airports().get("twin-fields");
      guide.via(List.of()).land(field, field.runways().getFirst().reciprocal());
    }
  }

  /** It flies on until the runway is out of reach, and then does as it is told. */
  private static void glideOnOutToSea(Run run, Guide guide) {
    if (run.objective().task().equals("step.glide")) {
      guide.follow(run.position().x(), run.position().y(), run.position().z(), Math.PI / 2, -0.06);
    }
  }

  private static void makeStraightForTheMarker(Run run, Guide guide) {
    if (run.step() == 1) {
      guide.via(List.of());
    }
  }
}
