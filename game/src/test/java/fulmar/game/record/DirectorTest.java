package fulmar.game.record;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.DaytimeActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.ghost.PoseTrack;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.present.Models;
import fulmar.systems.present.Session;
import fulmar.systems.present.Visible;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.walker.WalkingActions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class DirectorTest {
  private static final Stage STAGE = Stage.bare(Content.load(Mods.base()));
  private static final Edition EDITION = Edition.of(STAGE.content());
  private static final Start ALOFT = Start.aloft(0, 1500, 0, 0);

  /** The loop of play, with no window. */
  private static final class Sitting implements AutoCloseable {
    final Game game;
    final World world;
    final Input input;
    final Director director;
    final List<Recording> kept = new ArrayList<>();
    final Random hands = new Random(7);

    Sitting(Start start) {
      game = new Game(STAGE.app(2).start());
      world = game.world();
      input = world.resource(Input.class);
      if (start != null) {
        world.resource(Fleet.class).spawnPlayer(world, Id.base("wren"), start);
      }
      director = new Director(world, EDITION, kept::add);
      game.tickWith(director::tick);
    }

    void frame(double seconds) {
      game.setPace(director.pace());
      game.advance(seconds);
      director.update();
    }

    void idle(double seconds) {
      for (int i = 0; i < seconds * 10; i++) {
        frame(0.1);
      }
    }

    /** Keys, taps and a stick, at an uneven frame rate. */
    void fly(double seconds) {
      for (long end = world.ticks() + Math.round(120 * seconds); world.ticks() < end; ) {
        input.setAnalog(FlyingActions.ROLL, hands.nextFloat(-0.4f, 0.5f));
        input.set(FlyingActions.PITCH, hands.nextInt(3) - 1);
        if (hands.nextInt(40) == 0) {
          input.tap(FlyingActions.FLAPS);
        }
        frame(hands.nextDouble(0.002, 0.15));
      }
    }

    void press(Action action) {
      input.tap(action);
      frame(0);
    }

    Vector3d player() {
      Query players = world.query();
      players.with(Player.PLAYER);
      assertEquals(1, players.count());
      return world.get(players.first(), Pose.POSITION, new Vector3d());
    }

    List<Vector3d> ghosts() {
      int look = world.resource(Models.class).indexOf(Id.base("ghost-wren"));
      Query shown = world.query();
      var model = shown.reads(Visible.MODEL);
      var position = shown.reads(Visible.POSITION);
      List<Vector3d> ghosts = new ArrayList<>();
      shown.forEach(
          rows -> {
            for (int i = 0; i < rows.count(); i++) {
              if (model.get(i) == look) {
                ghosts.add(position.get(i, new Vector3d()));
              }
            }
          });
      return ghosts;
    }

    Recording finish() {
      director.close();
      return kept.getLast();
    }

    @Override
    public void close() {
      game.close();
    }
  }

  private static Recording flight(double seconds) {
    try (var sitting = new Sitting(ALOFT)) {
      sitting.fly(seconds);
      return sitting.finish();
    }
  }

  private static Recording remade(
      Recording made, Edition edition, byte[] snapshot, InputTape inputs) {
    return new Recording(
        edition, made.scene, made.ticks, snapshot, inputs, made.checks, made.stateHash, made.poses);
  }

  private static byte[] bytes(Recording recording) throws IOException {
    var out = new ByteArrayOutputStream();
    RecordingFile.write(recording, out);
    return out.toByteArray();
  }

  private static Recording read(byte[] bytes) throws Exception {
    return RecordingFile.read(new ByteArrayInputStream(bytes));
  }

  private static void assertReplays(Recording recording) throws Exception {
    try (World world = STAGE.app(5).headless().start()) {
      Recording filed = read(bytes(recording));
      assertTrue(Rerun.begin(world, filed, EDITION).orElseThrow().seek(filed.ticks()));
      assertEquals(recording.stateHash(), world.stateHash());
    }
  }

  @Test
  void aPlayedFlightReplaysToItsHashWithNoFramesOnOtherThreads() throws Exception {
    assertReplays(flight(25));
  }

  @Test
  void aWalkIsRecordedToo() throws Exception {
    try (var sitting = new Sitting(Start.parked(0, 0, 0))) {
      sitting.idle(1);
      // It is cut off in the middle of a tick, as the pilot steps out.
      sitting.input.set(DaytimeActions.TIME, 1);
      sitting.press(WalkingActions.BOARD);
      sitting.idle(2);
      sitting.input.set(WalkingActions.SIDESTEP, -1);
      sitting.idle(1);
      sitting.press(WalkingActions.BOARD);
      sitting.idle(3);
      sitting.input.set(FlyingActions.THROTTLE, 1);
      sitting.idle(14);
      sitting.input.set(FlyingActions.PITCH, 1);
      sitting.idle(10);
      assertReplays(sitting.finish());
    }
  }

  @Test
  void aRewindReturnsToTheVeryStateOfTenSecondsBeforeAndTheRecordingGoesOn() throws Exception {
    try (var sitting = new Sitting(ALOFT)) {
      sitting.fly(13);
      long then = sitting.world.stateHash();
      sitting.input.set(FlyingActions.ROLL, 1);
      sitting.game.lockstep(1200);
      assertNotEquals(then, sitting.world.stateHash());
      sitting.press(ReplayActions.REWIND);
      assertEquals(then, sitting.world.stateHash());
      assertEquals(then, sitting.world.snapshot().stateHash());
      sitting.fly(9);
      Recording whole = sitting.finish();
      assertEquals(22, whole.poses().seconds(), 0.3);
      assertEquals(whole.ticks() / 120.0, whole.poses().seconds(), PoseTrack.STEP_SECONDS);
      assertReplays(whole);
    }
  }

  @Test
  void aMissionCannotBeRewound() {
    try (var sitting = new Sitting(null)) {
      sitting.world.resource(Missions.class).begin(sitting.world, Id.base("circuit"));
      sitting.idle(2);
      long now = sitting.world.ticks();
      sitting.press(ReplayActions.REWIND);
      assertEquals(now, sitting.world.ticks());
    }
  }

  @Test
  void watchingShowsTheFlightAndLeavesItAsItWas() throws Exception {
    try (var sitting = new Sitting(ALOFT)) {
      sitting.fly(15);
      long live = sitting.world.stateHash();
      sitting.press(ReplayActions.WATCH);
      assertEquals(0, sitting.world.ticks());
      sitting.input.set(FlyingActions.PITCH, -1);
      sitting.idle(2);
      sitting.press(ReplayActions.SEEK);
      assertEquals(1440, (double) sitting.world.ticks(), 2);
      sitting.input.set(ReplayActions.SEEK, -1);
      sitting.input.set(ReplayActions.SEEK, 0);
      sitting.frame(0);
      assertEquals(240, (double) sitting.world.ticks(), 2);
      sitting.press(ReplayActions.PACE);
      sitting.idle(7);
      assertEquals(live, sitting.world.stateHash(), "at its end");
      sitting.press(ReplayActions.HOLD);
      sitting.idle(1);
      sitting.press(ReplayActions.WATCH);
      assertEquals(live, sitting.world.stateHash());
      sitting.fly(2);
      assertReplays(sitting.finish());
    }
  }

  @Test
  void theKeyThatResumesFromTheMenuDoesNotAlsoHoldAReplay() {
    try (var sitting = new Sitting(ALOFT)) {
      sitting.fly(2);
      sitting.press(ReplayActions.WATCH);
      sitting.press(MenuActions.PAUSE);
      sitting.input.tap(ReplayActions.HOLD);
      sitting.press(MenuActions.SELECT);
      assertFalse(sitting.world.resource(Session.class).paused());
      assertEquals(1, sitting.director.pace());
    }
  }

  @Test
  void eachRestartBeginsARecordingAndOneThatNeverFlewIsNotKept() throws Exception {
    try (var sitting = new Sitting(ALOFT)) {
      for (int flight = 0; flight < 2; flight++) {
        sitting.fly(3);
        sitting.press(FlyingActions.RESTART);
        sitting.idle(0.2);
      }
      sitting.director.close();
      assertEquals(2, sitting.kept.size());
      assertReplays(sitting.kept.getLast());
    }
  }

  @Test
  void aGhostFliesTheTrackAndDisturbsNothing() {
    Recording rival = flight(6);
    List<Long> hashes = new ArrayList<>();
    for (boolean haunted : new boolean[] {false, true}) {
      try (var sitting = new Sitting(Start.aloft(100, 1500, 0, 0))) {
        if (haunted) {
          sitting.world.resource(Ghost.class).race(rival.poses());
        }
        sitting.game.lockstep(1);
        sitting.game.lockstep(480);
        hashes.add(sitting.world.stateHash());

        List<Vector3d> ghosts = sitting.ghosts();
        assertEquals(haunted ? 1 : 0, ghosts.size());
        Vector3d due = rival.poses().at(4, new PoseTrack.Moment()).position;
        ghosts.forEach(ghost -> assertEquals(0, ghost.distance(due), 0.1));
      }
    }
    assertEquals(hashes.getFirst(), hashes.getLast());
  }

  @Test
  void aGhostIsWhereItWasAfterAReplayHasBeenWatched() {
    Recording rival = flight(6);
    try (var sitting = new Sitting(Start.aloft(100, 1500, 0, 0))) {
      sitting.world.resource(Ghost.class).race(rival.poses());
      sitting.game.lockstep(240);
      sitting.game.lockstep(240);
      Vector3d before = sitting.ghosts().getFirst();
      sitting.press(ReplayActions.WATCH);
      sitting.idle(0.5);
      sitting.press(ReplayActions.WATCH);
      sitting.frame(0);
      assertEquals(0, before.distance(sitting.ghosts().getFirst()), 1);
    }
  }

  @Test
  void aRecordingFromAnotherVersionPlaysItsPoses() {
    Recording made = flight(14);
    var otherContent = new Edition("0.0.1", "other", EDITION.code());
    var otherCode = new Edition("0.0.1", EDITION.content(), "other");
    for (Recording old :
        List.of(
            remade(made, otherContent, made.snapshot, made.inputs),
            remade(made, otherCode, new byte[40], made.inputs),
            // With other inputs it parts from the recording, as it would under other physics.
            remade(made, otherCode, made.snapshot, flight(1).inputs))) {
      try (var sitting = new Sitting(null)) {
        sitting.director.watch(old);
        sitting.game.lockstep(1440);
        assertEquals(
            0, sitting.player().distance(made.poses.at(12, new PoseTrack.Moment()).position), 0.01);
        sitting.press(ReplayActions.WATCH);
        assertTrue(sitting.world.resource(Session.class).quitting());
        Query left = sitting.world.query();
        left.with(Aircraft.AIRCRAFT);
        assertEquals(0, left.count());
      }
    }
  }

  /** The file is never to be made again: it stands for what players have kept. */
  @Test
  void aRecordingOfFormatOneOpensAndPlays() throws Exception {
    Recording old;
    try (var stream = DirectorTest.class.getResourceAsStream("format-1.flight")) {
      old = RecordingFile.read(stream);
    }
    assertEquals(Id.base("wren"), old.aircraft());
    assertEquals(3, old.poses().seconds(), 0.2);
    try (var sitting = new Sitting(null)) {
      sitting.director.watch(old);
      sitting.game.lockstep(240);
      assertEquals(
          0, sitting.player().distance(old.poses().at(2, new PoseTrack.Moment()).position), 0.01);
      assertTrue(sitting.player().distance(0, 1500, 0) > 80);
    }
  }

  @Test
  void everyCutAndEveryChangedByteIsRefusedWithItsCause() throws Exception {
    byte[] whole = bytes(flight(1.5));
    for (int length = 1; length < whole.length; length += length < 40 ? 1 : 97) {
      byte[] cut = Arrays.copyOf(whole, length);
      String why =
          assertThrows(RecordingFile.UnreadableException.class, () -> read(cut)).getMessage();
      assertTrue(why.contains("truncated"), why);
      byte[] changed = whole.clone();
      changed[length] ^= 0x10;
      assertThrows(RecordingFile.UnreadableException.class, () -> read(changed));
    }
    whole[7] = 2;
    String why =
        assertThrows(RecordingFile.UnreadableException.class, () -> read(whole)).getMessage();
    assertTrue(why.contains("format 2"), why);
    assertFalse(why.contains("damaged"), why);
  }
}
