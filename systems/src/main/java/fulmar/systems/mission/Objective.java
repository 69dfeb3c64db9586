package fulmar.systems.mission;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.ObjectField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.MissionState.News;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** The system that shows the player's mission: what to do next, where, and what just happened. */
final class Objective implements Body {
  private static final double TICKS_PER_SECOND = 120;
  private static final double NEWS_SECONDS = 2.5;
  private static final float WIDTH = 372;
  private static final float HEIGHT = 104;
  private static final float NEWS_Y = 232;
  private static final float RESULT_WIDTH = 540;
  private static final float RESULT_TOP = 200;

  private final Missions missions;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Settings settings;
  private final Query player;
  private final ObjectField.Reader<MissionState> states;
  private final FloatField.Reader sink;
  private final Marker goal = new Marker("mission.goal", Palette.USUAL.goal());
  private final Body show = this::show;
  private long tick;

  Objective(Access access) {
    missions = access.resource(Missions.class);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    settings = access.resource(Settings.class);
    access.writesResource(Markers.class).add(goal);
    player = access.query();
    player.with(Player.PLAYER);
    player.without(Aircraft.CRASHED);
    states = player.objects(MissionState.class);
    sink = player.reads(Logbook.TOUCHDOWN_SINK);
  }

  @Override
  public void run(Rows rows) {
    tick = rows.tick();
    goal.hide();
    player.forEach(show);
  }

  private void show(Rows rows) {
    MissionState state = states.get(0);
    Course course = missions.course(state.mission());
    if (state.over()) {
      drawResult(state, course, sink.get(0));
      return;
    }
    placeGoal(state, course);
    if (!settings.get(GameSettings.HUD).equals("off")) {
      drawTask(state, course);
    }
    drawNews(state, (tick - state.newsTick()) / TICKS_PER_SECOND);
  }

  private void placeGoal(MissionState state, Course course) {
    if (state.nextRing() < course.gates().size()) {
      Gate gate = course.gates().get(state.nextRing());
      goal.place(gate.x(), gate.y(), gate.z());
      goal.lead(gate.radius());
    } else {
      goal.place(course.touchdown().x(), course.touchdown().y(), course.touchdown().z());
      goal.lead(0);
    }
  }

  private void drawTask(MissionState state, Course course) {
    int rings = course.gates().size();
    int colour = Palette.of(settings).goal();
    boolean landing = state.nextRing() >= rings;
    float left = -Overlay.side(canvas);
    float top = overlay.stack(HEIGHT);
    canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(colour).icon(Icon.FLAG, left + 28, top + 26, 20);
    canvas.size(18).bold(true).box(WIDTH - 64, 1).text(course.titleKey(), left + 46, top + 26);
    canvas.colour(Theme.TEXT).size(landing ? 19 : 22).bold(false).box(WIDTH - 36, landing ? 2 : 1);
    if (landing) {
      canvas.text("mission.land", left + 18, top + 55);
      return;
    }
    canvas.arg(state.nextRing() + 1).arg(rings).text("mission.fly-through", left + 18, top + 58);
    float each = (WIDTH - 32) / rings;
    for (int ring = 0; ring < rings; ring++) {
      canvas.colour(ring < state.nextRing() ? colour : Theme.TRACK);
      canvas.rectangle(left + 18 + ring * each, top + HEIGHT - 21, Math.max(1, each - 4), 5, 2.5f);
    }
  }

  private void drawNews(MissionState state, double age) {
    if (state.news() == News.STARTED || age > NEWS_SECONDS) {
      return;
    }
    boolean passed = state.news() == News.RING;
    float opacity = (float) Math.min(1, 2 * (NEWS_SECONDS - age));
    Palette palette = Palette.of(settings);
    int plate = passed ? Theme.GLASS : palette.danger();
    canvas.at(Anchor.TOP).align(Align.CENTRE).bold(true).size(30).box(RESULT_WIDTH, 1);
    canvas.colour(passed ? palette.goal() : Theme.TEXT, opacity);
    canvas.plate((plate & ~0xFF) | (int) ((plate & 0xFF) * opacity));
    canvas.text(passed ? "mission.ring" : "mission.missed", 0, NEWS_Y);
  }

  private void drawResult(MissionState state, Course course, float touchdownSink) {
    boolean completed = state.news() == News.COMPLETED;
    double seconds = Math.rint((state.newsTick() - state.startTick()) / TICKS_PER_SECOND);
    Palette palette = Palette.of(settings);
    canvas.at(Anchor.TOP).colour(Theme.CARD);
    canvas.rectangle(-RESULT_WIDTH / 2, RESULT_TOP, RESULT_WIDTH, 244, 22);
    canvas.colour(completed ? palette.goal() : palette.danger());
    canvas.icon(completed ? Icon.FLAG : Icon.CROSS, 0, RESULT_TOP + 38, 34);
    canvas.align(Align.CENTRE).box(RESULT_WIDTH - 40, 1).bold(true).size(completed ? 38 : 30);
    canvas.colour(Theme.TEXT).arg(course.spec().ringsNeeded());
    canvas.text(completed ? "mission.completed" : "mission.failed", 0, RESULT_TOP + 86);
    canvas.colour(Theme.LABEL).bold(false).size(21).box(RESULT_WIDTH - 40, 2);
    canvas.arg(state.ringsPassed()).arg(course.gates().size());
    canvas.arg(Math.floor(seconds / 60)).arg(seconds % 60);
    Units.of(settings).climb(canvas, touchdownSink).text("mission.result", 0, RESULT_TOP + 134);
    canvas.colour(Theme.TEXT).size(23).box(RESULT_WIDTH - 40, 1);
    canvas.text("mission.again", 0, RESULT_TOP + 208);
  }
}
