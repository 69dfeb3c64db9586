package fulmar.systems.sortie;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Entity;
import fulmar.ecs.World;
import fulmar.systems.assist.Assists;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Session;
import fulmar.systems.traffic.AirTraffic;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.WalkingActions;
import fulmar.systems.weather.Weather;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Ends and begins the player's flight, in a world with the {@link SortiePlugin}. Call these between
 * ticks: from a screen, within {@link Session#change}.
 */
public final class Sorties {
  private Sorties() {}

  /**
   * Has a plugin take away its own things at each {@link #clear}, while the player is still there.
   */
  public static void onClear(App app, Consumer<World> listener) {
    Clearing.of(app).listeners.add(listener);
  }

  /**
   * Takes away the player, every aircraft that the player has left, a mission and a ghost. What was
   * borrowed from the other traffic is replaced.
   */
  public static void clear(World world) {
    world.resource(Clearing.class).listeners.forEach(listener -> listener.accept(world));
    for (long body : Census.of(world, Player.PLAYER)) {
      AirTraffic.withdraw(world, body);
    }
    for (long aircraft : Census.of(world, Walker.LEFT_BEHIND)) {
      AirTraffic.withdraw(world, aircraft);
    }
    AirTraffic.refillStands(world);
    world.resource(Ghost.class).dismiss();
    Input input = world.resource(Input.class);
    input.setActive(WalkingActions.ON_FOOT, false);
    input.setActive(InputContext.FLYING, true);
  }

  /**
   * Begins a free flight in place of whatever was flown, and returns its aircraft.
   *
   * @throws IllegalArgumentException if the aircraft cannot stand at the field, with nothing
   *     changed
   */
  public static long begin(World world, FreeFlight flight) {
    AircraftSpec type = world.resource(Content.class).aircraft().get(flight.aircraft());
    Airport field = world.resource(Landscape.class).airports().get(flight.field());
    if (flight.outset() != FreeFlight.Outset.AIR) {
      requireFooting(field, type);
    }
    clear(world);
    setScene(world, flight);
    world.resource(Assists.class).set(flight.assists());
    long aircraft = new Lineup(world, flight.aircraft(), field).spawn(flight.outset());
    Handicap.give(world, aircraft, flight.load(), flight.failure());
    return aircraft;
  }

  /**
   * Puts the player at a field, in place of whatever was flown, and returns the aircraft. The time
   * and the weather stay.
   *
   * @throws IllegalArgumentException if the aircraft cannot stand there, with nothing changed
   */
  public static long lineUp(World world, Id type, Id airport, FreeFlight.Outset outset) {
    Airport field = world.resource(Landscape.class).airports().get(airport);
    if (outset != FreeFlight.Outset.AIR) {
      requireFooting(field, world.resource(Content.class).aircraft().get(type));
    }
    clear(world);
    return new Lineup(world, type, field).spawn(outset);
  }

  private static void setScene(World world, FreeFlight flight) {
    Conditions conditions = world.resource(Content.class).weather().get(flight.weather());
    Airport field = world.resource(Landscape.class).airports().get(flight.field());
    Weather weather = world.resource(Weather.class);
    weather.set(conditions);
    weather.setChangeable(flight.changeable());
    world.resource(Clock.class).setTimeOfDay(flight.timeOfDay());
    Breezes.blow(world.resource(Wind.class), flight.breeze(), conditions, field);
  }

  /**
   * Puts the player in an aircraft at any start, in place of whatever was flown, and returns it.
   * Other traffic makes room.
   */
  public static long beginAt(World world, Id type, Start start) {
    clear(world);
    return Lineup.spawnAt(world, type, start);
  }

  /**
   * Lines the player up at a field, in a fresh aircraft of the same type and with the same load,
   * and returns it. The time and the weather stay.
   *
   * @throws IllegalArgumentException if the aircraft cannot stand at the field, with nothing
   *     changed
   * @throws IllegalStateException if the player has no aircraft
   */
  public static long travel(World world, Id airport) {
    long old = aircraft(world);
    if (old == Entity.NONE) {
      throw new IllegalStateException("The player has no aircraft to travel in. Begin a flight.");
    }
    Catalog<AircraftSpec> types = world.resource(Content.class).aircraft();
    Id type = types.ids().get(world.get(old, Aircraft.TYPE));
    FreeFlight.Load load = Handicap.load(world, old);
    long aircraft = lineUp(world, type, airport, FreeFlight.Outset.RUNWAY);
    Handicap.give(world, aircraft, load, false);
    return aircraft;
  }

  /** Returns the aircraft that the player flies or last left, or {@link Entity#NONE}. */
  public static long aircraft(World world) {
    for (long body : Census.of(world, Player.PLAYER)) {
      long aircraft = world.has(body, Walker.ON_FOOT) ? world.get(body, Walker.AIRCRAFT) : body;
      if (world.has(aircraft, Aircraft.AIRCRAFT)) {
        return aircraft;
      }
    }
    return Entity.NONE;
  }

  private static void requireFooting(Airport field, AircraftSpec type) {
    Optional<String> objection = Start.objection(field, type);
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
  }
}
