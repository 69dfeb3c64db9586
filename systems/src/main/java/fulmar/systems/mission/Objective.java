package fulmar.systems.mission;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.ObjectField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.MissionState.News;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Visible;
import org.joml.Vector3d;

/** The system that draws the player's mission: what to do next, where, and what just happened. */
final class Objective implements Body {
  static final int GOLD = 0xFFB020FF;
  static final int WHITE = 0xFFFFFFFF;
  private static final int RED = 0xFF7A66FF;
  static final int PLATE = 0x0A1826C4;

  private static final double TICKS_PER_SECOND = 120;
  private static final double NEWS_SECONDS = 2.5;
  private static final float MARGIN = 48;
  private static final float TASK_Y = 100;
  private static final float NEWS_Y = -355;

  private final Missions missions;
  private final Canvas canvas;
  private final Camera camera;
  private final ObjectField.Reader<MissionState> states;
  private final Vec3dField.Reader position;
  private final FloatField.Reader sink;
  private final Marker marker = new Marker();
  private final Vector3d target = new Vector3d();

  Objective(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    missions = access.resource(Missions.class);
    canvas = access.writesResource(Canvas.class);
    camera = access.resource(Camera.class);
    states = access.objects(MissionState.class);
    position = access.reads(Visible.POSITION);
    sink = access.reads(Logbook.TOUCHDOWN_SINK);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      MissionState state = states.get(i);
      Course course = missions.course(state.mission());
      if (state.over()) {
        drawResult(state, course, sink.get(i));
      } else {
        drawTask(state, course);
        drawMarker(state, course, i);
        drawNews(state, (rows.tick() - state.newsTick()) / TICKS_PER_SECOND);
      }
    }
  }

  private void drawTask(MissionState state, Course course) {
    int rings = course.gates().size();
    canvas
        .at(Anchor.TOP)
        .align(Align.CENTRE)
        .plate(PLATE)
        .size(20)
        .bold(true)
        .colour(GOLD)
        .text(course.titleKey(), 0, MARGIN);
    canvas.size(26).bold(false).colour(WHITE);
    if (state.nextRing() < rings) {
      canvas.arg(state.nextRing() + 1).arg(rings).text("mission.fly-through", 0, TASK_Y);
    } else {
      canvas.text("mission.land", 0, TASK_Y);
    }
  }

  private void drawMarker(MissionState state, Course course, int row) {
    double radius = 0;
    target.set(course.touchdown());
    if (state.nextRing() < course.gates().size()) {
      Gate gate = course.gates().get(state.nextRing());
      target.set(gate.x(), gate.y(), gate.z());
      radius = gate.radius();
    }
    marker.draw(
        canvas,
        camera,
        target,
        radius,
        target.distance(position.x(row), position.y(row), position.z(row)));
  }

  private void drawNews(MissionState state, double age) {
    if (state.news() == News.STARTED || age > NEWS_SECONDS) {
      return;
    }
    boolean passed = state.news() == News.RING;
    float opacity = (float) (2 * (NEWS_SECONDS - age));
    canvas
        .at(Anchor.CENTRE)
        .align(Align.CENTRE)
        .bold(true)
        .size(38)
        .colour(passed ? GOLD : RED, opacity);
    canvas.plate((PLATE & ~0xFF) | (int) ((PLATE & 0xFF) * Math.min(1, opacity)));
    canvas.text(passed ? "mission.ring" : "mission.missed", 0, NEWS_Y);
  }

  private void drawResult(MissionState state, Course course, float touchdownSink) {
    boolean completed = state.news() == News.COMPLETED;
    double seconds = Math.rint((state.newsTick() - state.startTick()) / TICKS_PER_SECOND);
    canvas.at(Anchor.CENTRE).colour(PLATE).rectangle(-380, NEWS_Y - 60, 760, 210, 18);
    canvas.align(Align.CENTRE).box(720, 1).bold(true).size(48).colour(completed ? GOLD : RED);
    canvas
        .arg(course.spec().ringsNeeded())
        .text(completed ? "mission.completed" : "mission.failed", 0, NEWS_Y);
    canvas.bold(false).size(26).colour(WHITE).arg(state.ringsPassed()).arg(course.gates().size());
    canvas
        .arg(Math.floor(seconds / 60))
        .arg(seconds % 60)
        .arg(touchdownSink)
        .text("mission.result", 0, NEWS_Y + 58);
    canvas.text("mission.again", 0, NEWS_Y + 108);
  }
}
