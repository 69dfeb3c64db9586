package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.text.Translations;
import fulmar.ecs.World;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Game;
import fulmar.game.ui.Ui;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.UiQuads;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Line;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Every mission's words fit their boxes in every language, on the canvas with the least room. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MissionTextTest {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 800;
  private static final int LARGEST_SCALE = 125;

  /** A line is not painted until it has begun to fade in. */
  private static final int FADING_TICKS = 2;

  private final Content content = Islands.STAGE.content();
  private final Game game = new Game(Islands.STAGE.app(1).start());
  private final World world = game.world();
  private final Run run = world.resource(Run.class);
  private final Screens screens = world.resource(Screens.class);
  private final Settings settings = world.resource(Settings.class);
  private final Canvas canvas = world.resource(Canvas.class);
  private final Ui ui =
      new Ui(content.translations(), world.resource(Input.class), Prompts.US_KEYBOARD);
  private final UiQuads quads = new RenderFrame().ui;
  private final Set<String> faults = new TreeSet<>();

  @BeforeEach
  void start() {
    faults.clear();
    screens.closeAll();
    settings.set(GameSettings.UI_SCALE, LARGEST_SCALE);
    game.fit(WIDTH, HEIGHT);
  }

  @AfterAll
  void close() {
    game.close();
  }

  private void proofread(String wanted) {
    for (String language : content.translations().languages()) {
      settings.set(GameSettings.LANGUAGE, language);
      game.advance(0);
      quads.clear();
      ui.speak(language);
      ui.paint(canvas, WIDTH, HEIGHT, quads);
      ui.faults(canvas).forEach(fault -> faults.add(fault + " in " + language));
    }
    assertTrue(
        IntStream.range(0, canvas.markCount()).anyMatch(i -> canvas.mark(i).name.equals(wanted)),
        wanted + " does not show");
  }

  private void assertNoFaults() {
    assertEquals("", String.join("\n", faults));
  }

  /** Has the attempt stand as if it had been flown to its end, which would take minutes. */
  private void declareCompleted() throws IOException {
    var bytes = new ByteArrayOutputStream();
    run.write(new DataOutputStream(bytes));
    String state =
        bytes.toString(StandardCharsets.ISO_8859_1).replaceFirst("UNDER_WAY", "COMPLETED");
    run.read(
        new DataInputStream(new ByteArrayInputStream(state.getBytes(StandardCharsets.ISO_8859_1))));
  }

  private void say(String speaker, String key) throws IOException {
    var silence = new ByteArrayOutputStream();
    run.write(new DataOutputStream(silence));
    run.say(List.of(new Line(speaker, key, 1)));
    for (int tick = 0; tick < FADING_TICKS; tick++) {
      world.tick();
    }
    Set<String> before = Set.copyOf(faults);
    proofread(key);
    // The rest of this frame is none that a player would see.
    faults.removeIf(fault -> !before.contains(fault) && !fault.contains(key));
    run.read(new DataInputStream(new ByteArrayInputStream(silence.toByteArray())));
  }

  @Test
  void briefingsTasksDebriefsAndLinesFit() throws IOException {
    Campaign campaign = world.resource(Campaign.class);
    List<String> keys = content.translations().keys();
    for (MissionSpec spec : content.missions().values()) {
      Listing mission = campaign.listing(spec);
      world.resource(Missions.class).begin(world, spec.id());
      screens.closeAll();
      proofread(mission.title());
      campaign.brief(screens, mission);
      proofread(mission.briefing());
      screens.closeAll();
      screens.open(Screens.PAUSE);
      proofread(run.plan().stars().getLast().text());

      declareCompleted();
      screens.closeAll();
      screens.open(Screens.RESULTS);
      proofread(mission.debrief());
      screens.closeAll();

      world.resource(Missions.class).retry(world);
      // A failure silences the radio.
      run.fail("failure.time");
      String own = spec.textKey("");
      for (String key : keys.stream().filter(each -> each.startsWith(own)).toList()) {
        String[] name = key.substring(own.length()).split("\\.", 2);
        if (name.length == 2 && content.translations().has("character." + name[0])) {
          say(name[0], key);
        }
      }
    }
    assertNoFaults();
  }

  @Test
  void aLineThatIsTooLongIsFound() throws IOException {
    Listing first = world.resource(Campaign.class).story().getFirst();
    world.resource(Missions.class).begin(world, first.id());
    run.fail("failure.time");
    Translations english = content.translations();
    say(
        "tam",
        Collections.max(
            english.keys(), Comparator.comparingInt(key -> english.text(key).length())));
    assertFalse(faults.isEmpty());
  }

  /** Only a flight shows which texts are tasks, prompts and gauges, so the quick run takes one. */
  @Test
  void whatTheBotIsShownOnTheWayFits() {
    for (Id id : Islands.FULL ? content.missions().ids() : List.of(Id.base("first-solo"))) {
      screens.closeAll();
      game.advance(0);
      var attempt = new Attempt(world, id, Skill.BOT);
      Objective objective = run.objective();
      Set<List<Object>> seen = new HashSet<>();
      String title = run.plan().spec().textKey("title");
      while (attempt.goesOn()) {
        attempt.tick();
        var shown =
            List.<Object>of(
                objective.task(),
                objective.prompt(),
                objective.advice(),
                objective.gauges(),
                run.radio().notice());
        if (run.underWay() && seen.add(shown)) {
          game.lockstep(0);
          proofread(title);
        }
      }
      attempt.steer();
    }
    assertNoFaults();
  }
}
