package fulmar.game.audio;

import static fulmar.game.audio.Tape.decibels;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.sound.EngineVoice;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Entity;
import fulmar.game.loop.Stage;
import fulmar.systems.body.Motion;
import fulmar.systems.camera.Cameras;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.walker.WalkingActions;
import fulmar.systems.weather.Lightning;
import fulmar.systems.weather.Weather;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What a flight over a bare plain sounds like. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FlightSoundTest {
  private final Stage stage = Stage.bare(Content.load(Mods.base()));
  private Studio studio;
  private Input input;

  @BeforeEach
  void start() {
    studio = new Studio(stage);
    input = studio.world.resource(Input.class);
  }

  @AfterEach
  void close() {
    studio.close();
  }

  private List<String> tap(Action action, double seconds) {
    input.tap(action);
    studio.record(seconds);
    return List.copyOf(studio.begun);
  }

  private List<String> captions() {
    Canvas canvas = studio.world.resource(Canvas.class);
    return IntStream.range(0, canvas.markCount())
        .mapToObj(canvas::mark)
        .filter(mark -> mark.argumentCount > 0 && mark.name.startsWith("subtitle."))
        .map(mark -> mark.name + " " + mark.keys[0])
        .toList();
  }

  @Test
  void theEnginesPitchFollowsItsSpeed() {
    studio.solo(GameSettings.ENGINE_VOLUME);
    long wren = studio.world.resource(Fleet.class).spawn(studio.world, Id.base("wren"), parked());
    studio.camera.place(0, 3, 20, 0, 0);
    EngineVoice voice = EngineVoice.of(stage.content().aircraft().get("wren")).orElseThrow();
    double quieter = 0;
    for (float throttle : new float[] {0.1f, 0.3f, 0.6f}) {
      studio.world.set(wren, Controls.THROTTLE, throttle);
      studio.world.set(wren, Aircraft.POWER, throttle);
      Tape tape = studio.settled(1);
      // Four cylinders fire twice in a turn.
      double beat = voice.rpm(throttle) / 30;
      assertEquals(beat, tape.strongest(0.7 * beat, 1.3 * beat), 0.03 * beat);
      assertTrue(tape.rms() > quieter, throttle + ": " + tape.rms() + " after " + quieter);
      quieter = tape.rms();
    }
  }

  @Test
  void aPassingAircraftFallsInPitchAndCrossesFromLeftToRight() {
    studio.solo(GameSettings.ENGINE_VOLUME);
    Start east = Start.aloft(-170, 100, -30, Math.PI / 2);
    studio.world.resource(Fleet.class).spawn(studio.world, Id.base("wren"), east);
    Tape pass = studio.record(7);
    Tape coming = pass.between(0.3, 1.5);
    Tape going = pass.between(5.5, 7);
    assertTrue(coming.balance() < -6 && going.balance() > 6);
    assertEquals(1.35, coming.strongest(60, 120) / going.strongest(45, 90), 0.1);
  }

  @Test
  void theWindGrowsWithSpeedAndTheHornSoundsAtTheStallButNotInAPause() {
    studio.solo(GameSettings.EFFECTS_VOLUME);
    long skua = studio.fly("skua", Start.aloft(0, 900, 0, 0));
    double fast = studio.settled(0.3).rms();
    studio.world.despawn(skua);
    studio.fly("wren", Start.aloft(0, 900, 0, 0));
    assertTrue(decibels(fast / studio.settled(0.3).rms()) > 4);

    assertFalse(studio.loops().contains("stall-horn"));
    tap(FlyingActions.ASSISTS, 0.04);
    tap(FlyingActions.ASSISTS, 0.04);
    input.set(FlyingActions.PITCH, 1);
    for (int i = 0; i < 500 && !studio.loops().contains("stall-horn"); i++) {
      studio.game.advance(Studio.FRAME);
    }
    assertTrue(studio.loops().contains("stall-horn"));
    tap(MenuActions.PAUSE, 0.1);
    assertFalse(studio.loops().contains("stall-horn"));
  }

  @Test
  void theGearFlapsAndBeltsAreHeardAsTheyMoveButNotWhenARestartPutsThemBack() {
    studio.fly("merlin", Start.aloft(0, 900, 0, 0));
    studio.record(0.1);
    assertTrue(tap(FlyingActions.BELTS, 0.1).contains("belt-chime"));
    assertTrue(tap(FlyingActions.FLAPS, 0.1).contains("flap-motor"));
    List<String> gear = tap(FlyingActions.GEAR, 5.3);
    assertEquals(1, Collections.frequency(gear, "gear-motor"), gear.toString());
    assertEquals(1, Collections.frequency(gear, "gear-lock"), gear.toString());
    assertFalse(studio.loops().contains("gear-motor"));
    List<String> restart = tap(FlyingActions.RESTART, 0.3);
    assertTrue(Collections.disjoint(restart, List.of("gear-lock", "belt-chime", "gear-motor")));
  }

  @Test
  void steppingOutStopsTheEngineAndThePilotsFeetAreHeard() {
    studio.fly("wren", parked());
    studio.record(0.2);
    List<String> leaving = tap(WalkingActions.BOARD, 4);
    assertTrue(leaving.containsAll(List.of("door-open", "flat-four-stop--3")), leaving.toString());
    assertTrue(studio.loops().stream().noneMatch(name -> name.startsWith("flat-four")));
    input.set(WalkingActions.WALK, -1);
    studio.record(3);
    assertEquals(6, Collections.frequency(studio.begun, "step-grass"), 1.5, studio.begun::toString);
  }

  @Test
  void thunderComesAsLateAsItsStrokeIsFarAndIsSubtitled() {
    studio.world.resource(Settings.class).set(GameSettings.SUBTITLES, true);
    studio.world.resource(Weather.class).strike();
    int frames = 0;
    while (captions().isEmpty() && frames < 1000) {
      studio.game.advance(Studio.FRAME);
      frames++;
    }
    Lightning stroke = studio.world.resource(Lightning.class);
    assertEquals(Math.hypot(stroke.x(), stroke.z()) / 343, frames * Studio.FRAME, 0.4);
    assertEquals(List.of("subtitle.ahead subtitle.thunder"), captions());
    studio.script = sounds -> sounds.cue(Sound.FIRE).at(-30, 100, 0).loop(Entity.NONE, 0);
    studio.record(0.1);
    assertEquals("subtitle.left subtitle.fire", captions().getLast());
    studio.world.resource(Settings.class).set(GameSettings.SUBTITLES, false);
    studio.game.advance(Studio.FRAME);
    assertEquals(List.of(), captions());
  }

  @Test
  void everySubtitleHasItsText() {
    var text = stage.content().translations();
    for (var kind : studio.sounds.kinds()) {
      assertTrue(kind.subtitle().isEmpty() || text.has(kind.subtitle()), kind.subtitle());
    }
  }

  @Test
  void theMenusAnswerEachPressOnce() {
    studio.fly("wren", parked());
    studio.record(0.1);
    assertEquals(List.of("menu-select"), tap(MenuActions.PAUSE, 0.1));
    assertEquals(List.of("menu-move"), tap(MenuActions.DOWN, 0.1));
    studio.world.resource(Screens.class).open(Screens.SETTINGS);
    studio.record(0.1);
    assertEquals(List.of(), studio.begun);
    assertEquals(List.of("menu-tick"), tap(MenuActions.NEXT, 0.1));
    assertEquals(List.of("menu-back"), tap(MenuActions.BACK, 0.1));
  }

  @Test
  void theLoudestSceneDoesNotClip() {
    studio.set(GameSettings.MASTER_VOLUME, 100);
    studio.world.resource(Weather.class).set(stage.content().weather().get("storm"));
    Fleet fleet = studio.world.resource(Fleet.class);
    for (int i = 1; i <= 5; i++) {
      long fighter = fleet.spawn(studio.world, Id.base("skua"), Start.aloft(25 * i, 45, 0, 0));
      studio.world.set(fighter, Controls.THROTTLE, 1);
      studio.world.set(fighter, Aircraft.POWER, 1);
    }
    long player = studio.fly("skua", Start.aloft(0, 30, 0, 0));
    studio.record(0.3);
    studio.world.set(player, Motion.VELOCITY, 0, -90, -120);
    Tape crash = studio.record(2);
    assertTrue(studio.begun.containsAll(List.of("crash", "explosion", "fire")));
    assertTrue(crash.peak() > 0.5 && crash.peak() < 1 + 1e-6, "It peaks at " + crash.peak());
  }

  @Test
  void aWarmFrameAllocatesNothingFromTheCuesToOpenAl() {
    studio.world.resource(Settings.class).set(GameSettings.SUBTITLES, true);
    studio.world.resource(Weather.class).set(stage.content().weather().get("rain"));
    studio.world.resource(Cameras.class).setView(Cameras.View.COCKPIT);
    studio.fly("wren", Start.aloft(0, 200, 0, 0));
    studio.script = sounds -> sounds.music("day", 0);
    studio.record(1);
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 20 && least > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 12; frame++) {
        studio.game.advance(Studio.FRAME);
        studio.microphone.record(Studio.FRAME);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
  }

  private static Start parked() {
    return Start.parked(0, 0, 0);
  }
}
