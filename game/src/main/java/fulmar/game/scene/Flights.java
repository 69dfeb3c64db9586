package fulmar.game.scene;

import static fulmar.game.scene.Actor.SECOND;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.sound.Sound;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.hud.HudActions;
import fulmar.systems.map.MapPlugin;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.pilot.Pilot;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Action;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Sounds;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The scripts of the screens that are reached by flying. */
final class Flights {
  /** Metres above the ground. */
  private static final double LOWEST_START = 40;

  private static final int LONGEST_DIVE_SECONDS = 120;
  private static final int LONGEST_CIRCUIT_SECONDS = 900;

  /** The stick's pull in each stretch of a replayed flight, which gives the timeline a hill. */
  private static final List<Float> PULLS = List.of(0.3f, 0.3f, 0f, -0.2f, 0f, 0.2f);

  private static final int STRETCH_SECONDS = 4;
  private static final int ZOOMING_FRAMES = 4;

  private Flights() {}

  /** Begins a mission on a runway. */
  static void lineUp(Actor actor) {
    Id mission = Id.base("circuit");
    actor.world.resource(Missions.class).begin(actor.world, mission, actor.aircraft);
    actor.play(1);
  }

  static void cruise(Actor actor) {
    launch(actor, actor.place.y());
    actor.play(2);
  }

  static void cruiseWith(Actor actor, Consumer<World> device) {
    device.accept(actor.world);
    cruise(actor);
  }

  static void cruiseAndPress(Actor actor, Action action) {
    cruise(actor);
    actor.input.tap(action);
    actor.redraw();
  }

  static void pause(Actor actor) {
    cruiseAndPress(actor, MenuActions.PAUSE);
    actor.redraw();
  }

  static void map(Actor actor) {
    cruiseAndPress(actor, HudActions.MAP);
    actor.redraw();
  }

  /** Zooms the map in on the nearest field, and sets the waypoint there. */
  static void mapOfField(Actor actor) {
    map(actor);
    actor.input.tap(MenuActions.NEXT);
    actor.redraw();
    actor.input.tap(MenuActions.SELECT);
    actor.input.set(MapPlugin.ZOOM, 1);
    actor.settle(ZOOMING_FRAMES);
    actor.input.set(MapPlugin.ZOOM, 0);
    actor.settle(ZOOMING_FRAMES);
  }

  /** Works the flaps, with thunder to one side. */
  static void subtitles(Actor actor) {
    cruise(actor);
    World world = actor.world;
    world.resource(Settings.class).set(GameSettings.SUBTITLES, true);
    actor.input.tap(FlyingActions.FLAPS);
    Camera camera = world.resource(Camera.class);
    Vector3d left = camera.orientation().transform(new Vector3d(-1500, 0, 0));
    world.resource(Sounds.class).cue(Sound.THUNDER_NEAR).at(left.add(camera.position())).play();
    for (int frame = 0; frame < 10; frame++) {
      actor.game.lockstep(SECOND / 10);
    }
  }

  /** Flies for a while, then watches that, and holds it ten seconds in. */
  static void replay(Actor actor) {
    cruise(actor);
    Edition edition = Edition.of(actor.world.resource(Content.class));
    var director = new Director(actor.world, edition, _ -> {});
    actor.game.tickWith(director::tick);
    for (float pull : PULLS) {
      actor.input.setAnalog(FlyingActions.PITCH, pull);
      actor.game.lockstep(STRETCH_SECONDS * SECOND);
    }
    for (Action action : List.of(ReplayActions.WATCH, ReplayActions.SEEK, ReplayActions.HOLD)) {
      actor.input.tap(action);
      actor.game.lockstep(2);
      director.update();
    }
    actor.afterFrame(director::update);
  }

  static void crash(Actor actor) {
    long aircraft = launch(actor, 0);
    actor.input.set(FlyingActions.PITCH, -1);
    for (int i = 0; i < LONGEST_DIVE_SECONDS && !actor.world.has(aircraft, Aircraft.CRASHED); i++) {
      actor.play(1);
    }
    actor.play(2);
  }

  /** Has the novice fly a circuit from the aircraft's home, up to its arrival or its crash. */
  static void land(Actor actor) {
    World world = actor.world;
    AircraftSpec spec = world.resource(Content.class).aircraft().get(actor.aircraft);
    Airport field = fieldFor(spec, world.resource(Landscape.class).airports());
    Start start = Start.at(field, spec, world.resource(Wind.class));
    long aircraft = world.resource(Fleet.class).spawnPlayer(world, actor.aircraft, start);
    var novice = new Pilot(world, aircraft, Skill.NOVICE, guide -> guide.land(field));
    for (int tick = 0;
        tick < LONGEST_CIRCUIT_SECONDS * SECOND
            && world.get(aircraft, Cabin.ARRIVED) == 0
            && !world.has(aircraft, Aircraft.CRASHED);
        tick++) {
      novice.tick();
      actor.input.beginTick();
      world.tick();
    }
    actor.play(3);
  }

  static void report(Actor actor) {
    land(actor);
    actor.input.tap(HudActions.CONTROLS);
    actor.play(1);
  }

  private static Airport fieldFor(AircraftSpec spec, Catalog<Airport> airports) {
    return spec.home()
        .map(airports::get)
        .or(
            () ->
                airports.values().stream()
                    .filter(each -> Start.objection(each, spec).isEmpty())
                    .findFirst())
        .orElseThrow(
            () -> new Scene.UnplayableException("No airport suits the " + spec.name() + "."));
  }

  /** Puts the player in the air at an altitude, or higher if that is too near the ground. */
  private static long launch(Actor actor, double altitude) {
    Vector3dc at = actor.place;
    double ground = actor.world.resource(Landscape.class).terrain().height(at.x(), at.z());
    double y = Math.max(altitude, Math.max(0, ground) + LOWEST_START);
    return actor
        .world
        .resource(Fleet.class)
        .spawnPlayer(actor.world, actor.aircraft, Start.aloft(at.x(), y, at.z(), actor.heading));
  }
}
