package fulmar.systems.saves;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Clock;
import fulmar.systems.economy.Shop;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Input;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Bookmark.Stance;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.walker.Walker;
import fulmar.systems.weather.Weather;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.LongConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The system that notes where the player is in each frame of real play. A save may come in a replay
 * or after the flight has gone, when the world can no longer say.
 */
final class Tracker implements Body {
  /** A place on a deck is kept as charted, since the ship will be elsewhere. */
  private final class Spot {
    final Vector3d at = new Vector3d();
    double heading;

    void chart() {
      if (floors.surface(at.x, at.y, at.z) != Surface.DECK) {
        return;
      }
      for (int i = 0; i < airports.size(); i++) {
        Placement ship = floors.placement(i);
        if (ship.equals(floors.charted(ship.chartX(at.x, at.z), ship.chartZ(at.x, at.z)))) {
          ship.toChart(at);
          heading -= ship.turn();
          return;
        }
      }
    }

    Bookmark.Place place() {
      return new Bookmark.Place(at.x, at.y, at.z, heading);
    }
  }

  private final Profile profile;
  private final Input input;
  private final Floors floors;
  private final Clock clock;
  private final Weather sky;
  private final Assists help;
  private final Run run;
  private final List<Id> types;
  private final List<Airport> airports;
  private final Query pilots;
  private final Query walkers;
  private final Body notePilot;
  private final Body noteWalker;

  private final Spot craft = new Spot();
  private final Spot pilot = new Spot();
  private int type = -1;
  private Stance stance = Stance.RESTING;
  private double fuel;
  private boolean onFoot;
  private @Nullable Id mission;
  private long day;
  private double timeOfDay;
  private Id weather;
  private boolean weatherChanges;
  private AssistLevel assists;
  private double secondsFlown;

  /** Whether there are notes that the profile lacks, and the profile's count of loads for them. */
  private boolean fresh;

  private int loads;

  Tracker(Access access) {
    profile = access.writesResource(Profile.class);
    input = access.resource(Input.class);
    floors = access.resource(Floors.class);
    clock = access.resource(Clock.class);
    sky = access.resource(Weather.class);
    help = access.resource(Assists.class);
    types = access.resource(Content.class).aircraft().ids();
    airports = access.resource(Landscape.class).airports().values();
    weather = sky.conditions();
    assists = help.level();
    run = access.resource(Run.class);
    noteScene();
    access.writesResource(Desk.class).catchUp = this::catchUp;

    LongConsumer noteAircraft = aircraftReader(access);
    pilots = access.query();
    pilots.with(Player.PLAYER);
    pilots.with(Aircraft.AIRCRAFT);
    notePilot = rows -> noteAircraft.accept(rows.entity(0));
    walkers = access.query();
    var left = walkers.reads(Walker.AIRCRAFT);
    var position = walkers.reads(Pose.POSITION);
    var orientation = walkers.reads(Pose.ORIENTATION);
    var turn = new Quaternionf();
    noteWalker =
        rows -> {
          noteAircraft.accept(left.get(0));
          position.get(0, pilot.at);
          orientation.get(0, turn);
          pilot.heading = Trig.wrap(-2 * Trig.atan2(turn.y, turn.w));
          pilot.chart();
        };
  }

  private LongConsumer aircraftReader(Access access) {
    var kinds = access.lookup(Aircraft.TYPE);
    var tanks = access.lookup(Aircraft.FUEL);
    var wrecks = access.lookup(Aircraft.CRASHED);
    var positions = access.lookup(Pose.POSITION);
    var headings = access.lookup(Instruments.HEADING);
    var onGround = access.lookup(Instruments.ON_GROUND);
    var shop = new Shop(access.resource(Content.class).aircraft(), profile);
    return aircraft -> {
      if (!kinds.has(aircraft)) {
        return;
      }
      type = kinds.get(aircraft);
      fuel = tanks.get(aircraft);
      stance =
          wrecks.has(aircraft)
              ? Stance.WRECKED
              : onGround.get(aircraft) != 0 ? Stance.RESTING : Stance.FLYING;
      positions.get(aircraft, craft.at);
      craft.heading = headings.get(aircraft);
      if (stance == Stance.RESTING) {
        craft.chart();
      }
      boolean won = run.status() == Run.Status.COMPLETED;
      mission = won || run.status() == Run.Status.NONE ? null : run.plan().spec().id();
      if (won && !shop.owns(type)) {
        // What was lent goes back, and the player's own waits at the nearest field.
        type = Math.max(0, types.indexOf(Career.FIRST_AIRCRAFT));
        stance = Stance.WRECKED;
      }
    };
  }

  @Override
  public void run(Rows rows) {
    forgetAnotherPlayer();
    if (input.isActive(ReplayActions.WATCHING)) {
      return;
    }
    if (pilots.count() + walkers.count() == 0) {
      catchUp();
      noteScene();
      return;
    }
    onFoot = walkers.count() > 0;
    pilots.forEach(notePilot);
    walkers.forEach(noteWalker);
    noteScene();
    assists = help.level();
    secondsFlown += stance == Stance.FLYING && !onFoot ? rows.dt() : 0;
    fresh = type >= 0 && craft.at.isFinite() && Double.isFinite(craft.heading + fuel);
  }

  /** A mission's hour and weather are its own, so a save keeps those that it took the place of. */
  private void noteScene() {
    if (run.status() == Run.Status.NONE) {
      day = clock.day();
      timeOfDay = clock.timeOfDay();
      weather = sky.conditions();
      weatherChanges = sky.changeable();
    }
  }

  private void forgetAnotherPlayer() {
    if (loads != profile.loads()) {
      loads = profile.loads();
      fresh = false;
      secondsFlown = 0;
    }
  }

  private void catchUp() {
    forgetAnotherPlayer();
    if (!fresh) {
      return;
    }
    fresh = false;
    if (secondsFlown > 0) {
      profile.log(new Totals(secondsFlown, 0, Double.POSITIVE_INFINITY));
      secondsFlown = 0;
    }
    var bookmark =
        new Bookmark(
            types.get(type),
            stance,
            craft.place(),
            nearestAirport(),
            fuel,
            onFoot ? pilot.place() : null,
            mission,
            day,
            timeOfDay,
            weather,
            weatherChanges,
            assists.name().toLowerCase(Locale.ROOT));
    if (!bookmark.equals(profile.bookmark())) {
      profile.setBookmark(bookmark);
    }
  }

  private Id nearestAirport() {
    return airports.stream()
        .min(Comparator.comparingDouble(each -> distance(each, craft.at.x, craft.at.z)))
        .map(Airport::id)
        .orElse(Id.base("none"));
  }

  /** Metres from a point to the nearest part of an airport's main runway, as charted. */
  static double distance(Airport airport, double x, double z) {
    Runway main = airport.runways().getFirst();
    double along = main.along(x, z);
    return StrictMath.hypot(along - Math.clamp(along, 0, main.length()), main.across(x, z));
  }
}
