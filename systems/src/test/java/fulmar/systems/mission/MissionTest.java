package fulmar.systems.mission;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.ecs.Snapshot;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.autopilot.Waypoint;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Rig;
import fulmar.systems.ground.FlightLog;
import fulmar.systems.mission.MissionState.News;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.internal.Mark;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MissionTest {
  private static final Id CIRCUIT = Id.base("circuit");

  private static Rig started() {
    var rig = new Rig(Rig.island());
    rig.aircraft = rig.world.resource(Missions.class).start(rig.world, CIRCUIT);
    return rig;
  }

  private static MissionState state(Rig rig) {
    return rig.world.get(rig.aircraft, MissionState.class);
  }

  /** Presents a frame, and returns its texts' keys, each of which must have a translation. */
  private static List<String> texts(Rig rig) {
    Canvas canvas = rig.world.resource(Canvas.class);
    canvas.clear();
    rig.world.present(1f / 60, 1);
    List<String> keys =
        IntStream.range(0, canvas.markCount())
            .mapToObj(canvas::mark)
            .filter(mark -> mark.kind == Mark.Kind.TEXT)
            .map(mark -> mark.name)
            .toList();
    keys.forEach(key -> assertTrue(Rig.CONTENT.translations().has(key), key));
    return keys;
  }

  /** Throws the aircraft at the next ring, some metres above its centre. */
  private static void throwAtNextRing(Rig rig, double above) {
    Gate gate =
        rig.world.resource(Missions.class).course(CIRCUIT).gates().get(state(rig).nextRing());
    rig.world.set(
        rig.aircraft,
        Pose.POSITION,
        gate.x() - 12 * gate.east(),
        gate.y() + above,
        gate.z() - 12 * gate.south());
    rig.world.set(
        rig.aircraft, Motion.VELOCITY, 600 * (float) gate.east(), 0, 600 * (float) gate.south());
    rig.run(0.1);
  }

  @Test
  void theBotFliesEveryRingLandsAndLeavesNothingBehind() {
    try (var rig = started()) {
      rig.world.resource(Missions.class).flyByBot(rig.world, rig.aircraft);
      FlightLog log = rig.finish(360);
      rig.run(0.1);
      assertEquals(News.COMPLETED, state(rig).news(), log.toString());
      assertEquals(Rig.CONTENT.missions().get(CIRCUIT).rings().size(), state(rig).ringsPassed());
      assertEquals(1, rig.world.entityCount());
      assertTrue(texts(rig).contains("mission.completed"));
    }
  }

  @Test
  void aRingCountsOnceAndAMissIsToldAtOnce() {
    try (var rig = started()) {
      throwAtNextRing(rig, 0);
      assertEquals(1, state(rig).ringsPassed());
      assertTrue(texts(rig).contains("mission.ring"));
      throwAtNextRing(rig, 60);
      assertEquals(1, state(rig).ringsPassed());
      assertEquals(2, state(rig).nextRing());
      assertTrue(texts(rig).contains("mission.missed"));
    }
  }

  @Test
  void landingWithTooFewRingsFails() {
    try (var rig = started()) {
      Gate first = rig.world.resource(Missions.class).course(CIRCUIT).gates().getFirst();
      var ring = new Waypoint(first.x(), first.y(), first.z(), first.heading());
      Autopilot.flyTo(rig.world, rig.aircraft, Rig.ALOE, List.of(ring));
      rig.finish(400);
      rig.run(0.1);
      assertEquals(News.FAILED, state(rig).news());
      assertTrue(texts(rig).contains("mission.failed"));
    }
  }

  @Test
  void restartingResetsTheMissionAndItsRings() {
    try (var rig = started()) {
      int entities = rig.world.entityCount();
      for (int attempt = 0; attempt < 3; attempt++) {
        throwAtNextRing(rig, 0);
        assertEquals(entities - 1, rig.world.entityCount());
        rig.input.tap(FlyingActions.RESTART);
        rig.world.set(rig.world.send(Aircraft.RESTART), Aircraft.RESTARTED, rig.aircraft);
        rig.run(0.1);
        assertEquals(0, state(rig).nextRing());
        assertEquals(entities, rig.world.entityCount());
      }
      rig.world.despawn(rig.aircraft);
      assertEquals(0, rig.world.entityCount());
    }
  }

  @Test
  void aSnapshotResumesTheBotsFlightExactly() {
    try (var rig = started()) {
      rig.world.resource(Missions.class).flyByBot(rig.world, rig.aircraft);
      rig.run(30);
      Snapshot saved = rig.world.snapshot();
      rig.run(30);
      long expected = rig.world.stateHash();
      rig.world.restore(saved);
      rig.run(30);
      assertEquals(expected, rig.world.stateHash());
    }
  }
}
