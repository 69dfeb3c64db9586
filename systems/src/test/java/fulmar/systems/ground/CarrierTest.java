package fulmar.systems.ground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Id;
import fulmar.ecs.Event;
import fulmar.ecs.Query;
import fulmar.ecs.Snapshot;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CarrierTest {
  private static final Id CARRIER = Id.base("carrier");
  private static final Id SKUA = Id.base("skua");

  /** Seconds after the start at which the ship is in its first turn. */
  private static final double TURNING = 480;

  private static Airport charted() {
    return Rig.island().airports().get(CARRIER);
  }

  private static Rig underWay(double seconds) {
    var rig = new Rig(Rig.island());
    rig.run(seconds);
    return rig;
  }

  private static Vector3d aboard(Rig rig) {
    return rig.world.resource(Airports.class).placement(CARRIER).toChart(rig.position());
  }

  private static Query listen(Rig rig, Event event) {
    Query query = rig.world.query();
    query.events(event);
    assertEquals(0, query.count());
    return query;
  }

  @Test
  void itSailsAClosedCourseSmoothlyFromWhereItIsCharted() {
    Ship ship = Rig.island().ships().getFirst();
    Deck deck = ship.airport().decks().getFirst();
    assertEquals(0, Math.hypot(deck.x() - 7500, deck.z() - 2500), 10);
    assertEquals(80, Math.toDegrees(deck.heading()), 1);
    var placement = new Placement();
    double turned = 0;
    for (int second = 0; second < ship.lap(); second++) {
      ship.place(second, placement);
      Vector3d at = placement.toWorld(new Vector3d(deck.x(), 0, deck.z()));
      Vector3d velocity = placement.velocityAt(at.x, at.z, new Vector3d());
      Vector3d bow = new Vector3d(0, 0, -ship.speed()).rotateY(-deck.heading() - placement.turn());
      assertEquals(0, velocity.distance(bow), 0.15);
      assertEquals(0, placement.turnRate(), Math.toRadians(0.6));
      turned += placement.turnRate();
    }
    assertEquals(Math.TAU, turned, 0.02);
    assertEquals(deck.x(), ship.place(ship.lap(), placement).worldX(deck.x(), deck.z()), 1e-3);
  }

  @ParameterizedTest
  @CsvSource({"skua, 0", "wren, 1", "pipit, 2", "albatross, 4"})
  void aChockedAircraftHoldsStillOnTheDeckThroughATurn(String type, double windFrom) {
    try (var rig = underWay(TURNING)) {
      rig.spawn(Id.base(type), Start.onRunway(charted().runways().getFirst()));
      Vector3d start = aboard(rig);
      Placement ship = rig.world.resource(Airports.class).placement(CARRIER);
      double before = ship.turn();
      for (int second = 0; second < 300; second++) {
        // Twenty knots over the deck, whatever the ship does.
        Vector3d wind = new Vector3d(0, 0, 20 * Rig.KNOT).rotateY(-windFrom).add(rig.velocity());
        rig.world.resource(Wind.class).set(Math.atan2(-wind.x, wind.z), Arrivals.level(wind));
        rig.run(1);
        assertEquals(0, Arrivals.level(aboard(rig).sub(start)), 0.05);
      }
      assertTrue(ship.turn() > before + 0.8);
      assertEquals(Crash.NONE, rig.log().crash());
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "480, 3, 1"})
  void theCatapultHoldsItBackThenThrowsItOffAtFlyingSpeed(
      double seconds, double aside, double flaps) {
    try (var rig = underWay(seconds)) {
      Query launches = listen(rig, GroundEvents.LAUNCH);
      Runway track = charted().catapults().getFirst();
      rig.spawn(
          SKUA, Start.parked(track.xAt(-aside, aside), track.zAt(-aside, aside), track.heading()));
      rig.set(Controls.FLAPS, flaps);
      rig.set(Controls.THROTTLE, 1);
      rig.run(12);
      assertEquals(0, Arrivals.level(aboard(rig).sub(track.x(), 0, track.z())), 0.2);
      assertEquals(0, launches.count());
      rig.set(Controls.BRAKES, 0);
      rig.runUntil(4, () -> !rig.onGround());
      assertEquals(1, launches.count());
      assertEquals(
          1.27, rig.get(Instruments.AIRSPEED) / Arrivals.model(rig).stallSpeed(flaps), 0.1);
      for (int tick = 0; tick < 8 * 120; tick++) {
        Arrivals.hold(rig, 0.2);
        assertTrue(rig.position().y > 14);
      }
      assertTrue(rig.position().y > 40);
    }
  }

  @Test
  void anAircraftWithNoHookRollsOverTheCatapult() {
    try (var rig = underWay(0)) {
      Query launches = listen(rig, GroundEvents.LAUNCH);
      rig.spawn(Rig.WREN, Start.onRunway(charted().catapults().getFirst()));
      Vector3d start = aboard(rig);
      rig.set(Controls.THROTTLE, 1);
      rig.set(Controls.BRAKES, 0);
      rig.run(5);
      assertEquals(0, launches.count());
      assertEquals(20, aboard(rig).distance(start), 15);
    }
  }

  private static void touchDown(Rig rig, double along, int hook) {
    Runway area = rig.world.resource(Airports.class).runways(CARRIER).getLast();
    var over = new Vector3d(area.xAt(along, 2), area.elevation(), area.zAt(along, 2));
    Arrivals.arrive(rig, SKUA, over, area.heading(), 4.5, true);
    rig.world.set(rig.aircraft, Controls.HOOK, hook);
    rig.set(Aircraft.HOOK_POSITION, hook);
  }

  @ParameterizedTest
  @CsvSource({"0, 30, 1", "0, 58, 2", "480, 70, 3", "480, 82, 4"})
  void aWireStopsItOnTheAngledDeckEvenAtFullPower(double seconds, double along, int wire) {
    try (var rig = underWay(seconds)) {
      Query traps = listen(rig, GroundEvents.TRAP);
      Query bolters = listen(rig, GroundEvents.BOLTER);
      touchDown(rig, along, 1);
      rig.set(Controls.THROTTLE, 1);
      FlightLog log = Arrivals.rollOut(rig);
      assertEquals(Optional.of(CARRIER), log.airport(), log::toString);
      assertEquals(wire, log.wire());
      assertEquals(along + 2, log.touchdownPoint(), 2);
      assertEquals(2, log.centrelineOffset(), 0.3);
      assertEquals(4.5, log.touchdownSink(), 0.4);
      assertEquals(1, traps.count());
      assertEquals(0, bolters.count());
      rig.run(3);
      assertTrue(charted().runways().getLast().contains(aboard(rig).x, aboard(rig).z));
      rig.set(Controls.THROTTLE, 0);
      rig.run(1);
      assertEquals(Tailhook.FREE, rig.world.get(rig.aircraft, Tailhook.STATE));
    }
  }

  @ParameterizedTest
  @CsvSource({"40, 0", "100, 1"})
  void withTheHookUpOrPastTheWiresItBoltersAndFliesOn(double along, int hook) {
    try (var rig = underWay(0)) {
      Query traps = listen(rig, GroundEvents.TRAP);
      Query bolters = listen(rig, GroundEvents.BOLTER);
      touchDown(rig, along, hook);
      rig.set(Controls.THROTTLE, 1);
      for (int tick = 0; tick < 10 * 120; tick++) {
        Arrivals.hold(rig, 0.16);
      }
      assertEquals(0, traps.count());
      assertEquals(1, bolters.count());
      assertTrue(rig.position().y > 30 && !rig.log().crashed(), rig.log()::toString);
    }
  }

  @Test
  void theHullIsHitWhereItIsAndNotWhereItWas() {
    try (var rig = underWay(TURNING)) {
      Runway now = rig.world.resource(Airports.class).runways(CARRIER).getFirst();
      for (Runway deck : List.of(now, charted().runways().getFirst())) {
        rig.spawn(
            Rig.WREN,
            Start.aloft(deck.xAt(150, -90), 12, deck.zAt(150, -90), deck.heading() + Math.PI / 2));
        rig.run(2.5);
        assertEquals(deck.equals(now) ? Crash.SHIP : Crash.NONE, rig.log().crash());
      }
    }
  }

  @Test
  void aWreckSailsWithTheShipAndARestartFindsIt() {
    try (var rig = underWay(0)) {
      rig.spawnPlayer(Start.onRunway(charted().runways().getFirst()));
      Vector3d start = aboard(rig);
      rig.world.set(rig.aircraft, Motion.VELOCITY, rig.velocity().add(0, -12, 0));
      assertTrue(rig.finish(1).crashed());
      rig.run(100);
      assertEquals(0, Arrivals.level(aboard(rig).sub(start)), 0.5);
      rig.input.tap(FlyingActions.RESTART);
      rig.run(2);
      assertFalse(rig.log().crashed());
      assertEquals(0, aboard(rig).distance(start), 0.05);
    }
  }

  @Test
  void aSnapshotPutsTheShipBack() {
    try (var rig = underWay(10)) {
      List<Stand> stands = rig.world.resource(Airports.class).stands(CARRIER);
      Snapshot saved = rig.world.snapshot();
      rig.run(10);
      assertNotEquals(stands, rig.world.resource(Airports.class).stands(CARRIER));
      rig.world.restore(saved);
      assertEquals(stands, rig.world.resource(Airports.class).stands(CARRIER));
    }
  }
}
