package fulmar.game.sortie;

import static fulmar.game.sortie.Sitting.STAGE;
import static fulmar.game.sortie.Sitting.flight;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.InputContext;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.traffic.AirTraffic;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.WalkingActions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortiesTest {
  private static final int SECOND = 120;

  private final Sitting sitting = new Sitting();
  private final World world = sitting.world;

  @AfterEach
  void close() {
    sitting.close();
  }

  private List<Long> aircraft() {
    return Census.of(world, Aircraft.AIRCRAFT);
  }

  @Test
  void clearingLeavesNothingOfAMissionOrOfAPilotOnFoot() {
    int before = world.entityCount();
    world.resource(Missions.class).begin(world, Id.base("circuit"));
    sitting.ticks(2);
    sitting.input.tap(WalkingActions.BOARD);
    sitting.ticks(3);
    assertEquals(1, Census.of(world, Walker.ON_FOOT).size());

    Sorties.clear(world);
    assertEquals(before, world.entityCount());
    assertTrue(sitting.input.isActive(InputContext.FLYING));
    assertFalse(sitting.input.isActive(WalkingActions.ON_FOOT));
  }

  @Test
  void anAircraftBorrowedFromItsStandIsReplaced() {
    AirTraffic.park(world);
    int parked = aircraft().size();
    long borrowed = aircraft().getFirst();
    world.add(borrowed, Player.PLAYER);
    sitting.ticks(2);
    Sorties.clear(world);
    assertFalse(world.isAlive(borrowed));
    assertEquals(parked, aircraft().size());
  }

  @Test
  void onFootThePilotStandsByAColdAircraftAndCanBoardIt() {
    long plane = Sorties.begin(world, flight("wren", "aloe").from(FreeFlight.Outset.STAND));
    sitting.ticks(SECOND);
    long pilot = Census.of(world, Walker.ON_FOOT).getFirst();
    assertTrue(sitting.position(pilot).distance(sitting.position(plane)) < 4);
    assertFalse(sitting.isOnRunwayAt("aloe"));
    assertEquals(0, world.get(plane, Aircraft.RUNNING));
    sitting.input.tap(WalkingActions.BOARD);
    sitting.ticks(3 * SECOND);
    assertTrue(world.has(plane, Player.PLAYER));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void trafficOnTheRunwayGivesWayAndItsServiceGoesOn(boolean mission) {
    AirTraffic.start(world);
    int count = aircraft().size();
    long other =
        aircraft().stream()
            .filter(each -> world.get(each, Instruments.ON_GROUND) == 0)
            .findFirst()
            .orElseThrow();
    Runway runway = STAGE.landscape().airports().get("aloe").runways().getFirst();
    world.set(other, Pose.POSITION, runway.xAt(900, 0), runway.elevation() + 2, runway.zAt(900, 0));

    if (mission) {
      world.resource(Missions.class).begin(world, Id.base("circuit"));
    } else {
      Sorties.begin(world, flight("wren", "aloe"));
    }
    assertFalse(world.isAlive(other));
    if (mission) {
      // A mission holds all flights until the next flight takes its place.
      Sorties.begin(world, flight("wren", "aloe"));
    }
    assertEquals(count + 1, aircraft().size());
  }

  @Test
  void everyFlightThatIsOfferedBeginsUnharmedAmongTheTraffic() {
    AirTraffic.start(world);
    int count = aircraft().size();
    List<String> harmed = new ArrayList<>();
    int turn = 0;
    for (Id type : STAGE.content().aircraft().ids()) {
      for (Airport field : STAGE.landscape().airports().values()) {
        for (FreeFlight.Outset outset : FreeFlight.Outset.values()) {
          AircraftSpec spec = STAGE.content().aircraft().get(type);
          boolean offered =
              outset == FreeFlight.Outset.AIR || Start.objection(field, spec).isEmpty();
          if (offered && (turn++ % 17 == 0 || Sitting.FULL)) {
            long plane = Sorties.begin(world, FreeFlight.of(type, field.id()).from(outset));
            sitting.ticks(2 * SECOND);
            boolean onFoot = !Census.of(world, Walker.ON_FOOT).isEmpty();
            if (world.has(plane, Aircraft.CRASHED)
                || onFoot != (outset == FreeFlight.Outset.STAND)) {
              harmed.add(type + " " + field.id() + " " + outset);
            }
          }
        }
      }
    }
    assertEquals(List.of(), harmed);
    Sorties.clear(world);
    assertEquals(count, aircraft().size());
  }

  @Test
  void aFieldThatCannotHoldItIsRefusedWithNothingChanged() {
    Sorties.begin(world, flight("wren", "aloe"));
    long state = world.stateHash();
    assertThrows(
        IllegalArgumentException.class, () -> Sorties.begin(world, flight("teal", "aloe")));
    assertThrows(IllegalArgumentException.class, () -> Sorties.travel(world, Id.base("aloe-dock")));
    assertEquals(state, world.stateHash());
  }

  @Test
  void aLoadAndAFailureOutlastARestart() {
    float usual = world.get(Sorties.begin(world, flight("puffin", "aloe")), Aircraft.PAYLOAD);
    long plane =
        Sorties.begin(
            world,
            new FreeFlight(
                Id.base("puffin"),
                Id.base("aloe"),
                FreeFlight.Outset.AIR,
                0,
                Id.base("clear"),
                false,
                FreeFlight.Breeze.CALM,
                AssistLevel.ARCADE,
                FreeFlight.Load.HEAVY,
                true));
    for (int attempt = 0; attempt < 2; attempt++) {
      sitting.ticks(59 * SECOND);
      assertEquals(2 * usual, world.get(plane, Aircraft.PAYLOAD));
      assertEquals(0, world.get(plane, Aircraft.FAILED_ENGINES));
      sitting.ticks(2 * SECOND);
      assertEquals(1, world.get(plane, Aircraft.FAILED_ENGINES));
      sitting.input.tap(FlyingActions.RESTART);
    }
  }

  @Test
  void everyAircraftSuitsItsHomeAndTheSwanNoMountainStrip() {
    Catalog<Airport> fields = STAGE.landscape().airports();
    Catalog<AircraftSpec> types = STAGE.content().aircraft();
    for (int type = 0; type < types.size(); type++) {
      FlightModel model = world.resource(FlightModels.class).get(type);
      Airport home = fields.get(model.spec().home().orElseThrow());
      assertEquals(
          FieldFit.Verdict.SUITS,
          FieldFit.of(model, model.mass(), fields, home, new Wind()).verdict(),
          model.spec().name());
    }
    FlightModel swan = world.resource(FlightModels.class).get(types.indexOf(Id.base("swan")));
    assertEquals(
        FieldFit.Verdict.SHORT,
        FieldFit.of(swan, swan.mass(), fields, fields.get("bracken-ridge"), new Wind()).verdict());
  }
}
