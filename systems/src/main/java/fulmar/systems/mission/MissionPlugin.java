package fulmar.systems.mission;

import fulmar.assets.Content;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.MissionState.News;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Models;
import fulmar.systems.present.PresentPlugin;
import org.joml.Vector3d;

/** Runs checkpoint missions, and provides {@link Missions}. Add it after the camera's plugin. */
public final class MissionPlugin implements Plugin {
  /** The REACT system that judges rings and the landing. */
  public static final String JUDGE = "fulmar:judge-mission";

  private static final String SHOW_RINGS = "fulmar:rings";

  /** Creates the plugin. */
  public MissionPlugin() {}

  @Override
  public void build(App app) {
    var rings = new Rings(Models.of(app));
    var airports = app.resource(Landscape.class).airports();
    app.provide(
        Missions.class,
        new Missions(
            app.resource(Content.class).missions(), airports, app.resource(Fleet.class), rings));
    app.resource(Canvas.class, Canvas::new);
    Markers.of(app);

    app.system(JUDGE, Phase.REACT, MissionPlugin::judge).after(GroundPlugin.LOG).parallel();
    app.system(SHOW_RINGS, Phase.REACT, rings::follow).after(JUDGE);
    app.system("fulmar:restart-mission", Phase.REACT, Restart::new).after(SHOW_RINGS);
    app.system("fulmar:ring-colours", Phase.PRESENT, Rings::tint);
    app.system("fulmar:mission-hud", Phase.PRESENT, Objective::new)
        .after(PresentPlugin.INTERPOLATE);
  }

  private static Body judge(Access access) {
    access.without(Aircraft.CRASHED);
    var missions = access.resource(Missions.class);
    var states = access.writesObjects(MissionState.class);
    var position = access.reads(Pose.POSITION);
    var previous = access.reads(Pose.PREVIOUS_POSITION);
    var continuous = access.reads(Pose.CONTINUOUS);
    var landedAt = access.reads(Logbook.LANDED_AT);
    var from = new Vector3d();
    var to = new Vector3d();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        MissionState state = states.get(i);
        Course course = missions.course(state.mission());
        if (state.over() || continuous.get(i) == 0) {
          continue;
        }
        // Landing with every ring still ahead is only a false start.
        if (landedAt.get(i) == course.airportIndex() && state.nextRing() > 0) {
          boolean enough = state.ringsPassed() >= course.spec().ringsNeeded();
          states.set(i, state.after(enough ? News.COMPLETED : News.FAILED, rows.tick()));
        } else if (state.nextRing() < course.gates().size()) {
          Gate.Crossing crossing =
              course
                  .gates()
                  .get(state.nextRing())
                  .cross(previous.get(i, from), position.get(i, to));
          if (crossing != Gate.Crossing.NONE) {
            states.set(
                i,
                state.after(
                    crossing == Gate.Crossing.THROUGH ? News.RING : News.MISSED, rows.tick()));
          }
        }
      }
    };
  }
}
