package fulmar.game.audio;

import static fulmar.game.audio.Tape.decibels;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.Entity;
import fulmar.ecs.Prefab;
import fulmar.game.loop.Stage;
import fulmar.systems.body.Pose;
import fulmar.systems.camera.Cameras;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Session;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Setting;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Pure tones through the whole path, from a plugin's cue to OpenAL's output. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MixerTest {
  private final Stage stage = Stage.bare(Content.load(Mods.base()));
  private Studio studio;
  private int low;
  private int high;

  @BeforeEach
  void start() {
    studio = new Studio(stage).solo(GameSettings.EFFECTS_VOLUME);
    low = studio.sounds.indexOf(Studio.LOW);
    high = studio.sounds.indexOf(Studio.HIGH);
  }

  @AfterEach
  void close() {
    studio.close();
  }

  @Test
  void aSoundIsOnItsOwnSideOfTheCameraHoweverFarFromTheOrigin() {
    double far = 5e6;
    studio.script = sounds -> sounds.cue(low).at(far + 60, 100, 0).loop(Entity.NONE, 0);
    studio.camera.place(far, 100, 0, 0, 0);
    assertTrue(studio.settled(0.1).balance() > 8);
    studio.camera.place(far, 100, 0, (float) Math.PI, 0);
    assertTrue(studio.settled(0.1).balance() < -8);
    studio.camera.place(far, 100, 0, (float) Math.PI / 2, 0);
    assertEquals(0, studio.settled(0.1).balance(), 0.3);
  }

  @Test
  void whatComesIsHigherAndWhatGoesIsLowerByDopplersLaw() {
    var velocity = new Vector3f(0, 0, 60);
    studio.script =
        sounds -> sounds.cue(low).at(0, 100, -200).moving(velocity).loop(Entity.NONE, 0);
    assertEquals(500 * 343.3 / (343.3 - 60), studio.settled(0.5).strongest(100, 4000), 3);
    velocity.z = -60;
    assertEquals(500 * 343.3 / (343.3 + 60), studio.settled(0.5).strongest(100, 4000), 3);
    velocity.z = 400;
    assertTrue(studio.settled(0.5).strongest(100, 20_000) < 850, "A supersonic pass screams.");
  }

  @Test
  void aCameraThatMovesShiftsThePitchButOneThatCutsDoesNot() {
    studio.script = sounds -> sounds.cue(low).at(0, 100, -400).loop(Entity.NONE, 0);
    studio.record(0.3);
    studio.camera.place(0, 100, -200, 0, 0);
    Tape cut = studio.record(0.2);
    assertTrue(cut.band(530, 4000) < 0.05 * cut.band(470, 530));

    var place = new Vector3f(0, 100, 0);
    studio.script =
        studio.script.andThen(
            _ -> studio.camera.place(0, 100, place.z -= 50 * (float) Studio.FRAME, 0, 0));
    assertEquals(500 * 343.3 / (343.3 - 50), studio.settled(0.5).strongest(100, 4000), 3);
  }

  @Test
  void distanceAndACockpitTakeMoreOfTheTrebleThanOfTheBass() {
    var metres = new double[] {1};
    studio.script =
        sounds -> {
          sounds.cue(low).at(0, 100, -metres[0]).loop(Entity.NONE, 0);
          sounds.cue(high).at(0, 100, -metres[0]).loop(Entity.NONE, 0);
        };
    metres[0] = 100;
    Tape near = studio.settled(0.2);
    metres[0] = 1500;
    Tape far = studio.settled(0.2);
    assertEquals(-21, decibels(far.band(400, 600) / near.band(400, 600)), 2);
    assertTrue(decibels(far.band(5900, 6100) / near.band(5900, 6100)) < -30);

    studio.fly("swift", Start.aloft(0, 100, 0, 0));
    studio.script = sounds -> sounds.cue(high).outside().loop(Entity.NONE, 0);
    double outside = studio.settled(0.2).band(5990, 6010);
    studio.world.resource(Cameras.class).setView(Cameras.View.COCKPIT);
    assertTrue(decibels(studio.settled(0.2).band(5990, 6010) / outside) < -25);
  }

  @Test
  void eachVolumeTurnsItsOwnChannelAloneAtOnceAndWithoutAClick() {
    Map<SoundChannel, Setting.Range> volumes =
        Map.of(
            SoundChannel.ENGINES, GameSettings.ENGINE_VOLUME,
            SoundChannel.EFFECTS, GameSettings.EFFECTS_VOLUME,
            SoundChannel.AMBIENCE, GameSettings.AMBIENCE_VOLUME,
            SoundChannel.MUSIC, GameSettings.MUSIC_VOLUME,
            SoundChannel.MENU, GameSettings.MENU_VOLUME);
    volumes.values().forEach(volume -> studio.set(volume, 0));
    volumes.forEach(
        (channel, volume) -> {
          studio.script = sounds -> sounds.cue(low).on(channel).loop(Entity.NONE, 0);
          studio.set(volume, 100);
          double full = studio.settled(0.1).band(480, 520);
          studio.set(volume, 50);
          assertEquals(-12, decibels(studio.settled(0.1).band(480, 520) / full), 0.3);
          studio.set(volume, 0);
          assertEquals(0, studio.settled(0.1).peak());
        });

    studio.script = sounds -> sounds.cue(low).pitch(0.2).loop(Entity.NONE, 0);
    studio.set(GameSettings.EFFECTS_VOLUME, 100);
    Tape steady = studio.settled(0.1);
    studio.set(GameSettings.MASTER_VOLUME, 0);
    Tape falling = studio.record(0.6);
    assertTrue(falling.sharpest() < 0.004 * steady.peak(), "It bends by " + falling.sharpest());
    assertEquals(0, falling.between(0.5, 0.6).peak());
  }

  @Test
  void aPauseSinksTheWorldButNotTheMenusAndASlowReplayLowersIt() {
    studio.script =
        sounds -> {
          sounds.cue(low).loop(Entity.NONE, 0);
          sounds.cue(high).on(SoundChannel.MENU).loop(Entity.NONE, 0);
        };
    Tape playing = studio.settled(0.2);
    studio.game.setPace(0.25);
    Tape slow = studio.settled(0.5);
    assertEquals(315, slow.strongest(100, 2000), 3);
    assertEquals(6000, slow.strongest(2000, 9000), 3);
    studio.game.setPace(1);
    studio.world.resource(Session.class).setPaused(true);
    Tape paused = studio.settled(0.2);
    assertEquals(-16, decibels(paused.band(480, 520) / playing.band(480, 520)), 1);
    assertEquals(0, decibels(paused.band(5980, 6020) / playing.band(5980, 6020)), 0.2);
  }

  @Test
  void aCrowdOfLoudSoundsNeitherClipsNorKeepsAWarningOut() {
    studio.set(GameSettings.MASTER_VOLUME, 100);
    studio.script =
        sounds -> {
          for (int i = 0; i < 200; i++) {
            sounds.cue(low).at(i - 100, 100, -20).gain(3).pitch(1 + i / 300.0).loop(Entity.NONE, i);
          }
        };
    Tape crowd = studio.record(0.6);
    assertTrue(crowd.rms() > 0.15, "It is only " + crowd.rms());
    assertEquals(1, crowd.peak(), 1 / 32_768.0, "The limiter holds it at full scale.");
    assertTrue(crowd.sharpest() < 0.1, "A clipped wave has corners: " + crowd.sharpest());
    studio.sounds.cue(high).play();
    assertTrue(studio.record(0.2).band(5900, 6100) > 20 * crowd.band(5900, 6100));
  }

  @Test
  void anOwnersSoundsGoWithItEvenThoseThatWait() {
    long mission = studio.world.spawn(Prefab.named("test:mission").with(Pose.POSE));
    studio.record(0.04);
    studio.sounds.cue(low).play(mission);
    studio.sounds.cue(high).after(0.4).play(mission);
    assertTrue(studio.record(0.2).rms() > 0.05);
    studio.world.despawn(mission);
    assertEquals(0, studio.record(0.6).between(0.4, 0.6).peak());
  }

  @Test
  void aOneShotSoundsOnceAndOnTime() {
    studio.record(0.04);
    studio.sounds.cue(low).after(0.3).play();
    Tape tape = studio.record(2);
    assertEquals(0, tape.between(0, 0.27).peak());
    assertTrue(tape.between(0.33, 0.35).rms() > 0.05 && tape.between(1.2, 1.25).rms() > 0.05);
    assertTrue(tape.between(1.4, 2).peak() < 1e-4);
  }

  @Test
  void aRewindDropsWhatWaitsAndWhatItsOwnFrameWouldPlay() {
    var then = studio.world.snapshot();
    studio.record(1.5);
    studio.sounds.cue(low).after(0.2).play();
    studio.world.restore(then);
    studio.script = sounds -> sounds.cue(high).play();
    assertEquals(0, studio.record(Studio.FRAME).peak());
    studio.script = _ -> {};
    assertEquals(0, studio.record(0.5).peak());
  }

  @Test
  void mistakesAreNamed() {
    var sounds = studio.sounds;
    var unknown =
        assertThrows(IllegalArgumentException.class, () -> sounds.indexOf(Id.parse("a:b")));
    assertEquals("No plugin has registered the sound a:b", unknown.getMessage());
    assertThrows(IllegalArgumentException.class, () -> sounds.cue(-1));
    assertThrows(IllegalArgumentException.class, () -> sounds.cue(low).at(0, Double.NaN, 0));
    assertThrows(IllegalStateException.class, () -> sounds.register(Studio.tone(Studio.LOW)));
    studio.script = _ -> sounds.cue(low).gain(Double.NaN).pitch(Double.NaN).loop(Entity.NONE, 0);
    assertEquals(0, studio.record(0.1).peak());
  }
}
