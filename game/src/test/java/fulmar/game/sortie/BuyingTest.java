package fulmar.game.sortie;

import static fulmar.systems.menu.MenuActions.BACK;
import static fulmar.systems.menu.MenuActions.DOWN;
import static fulmar.systems.menu.MenuActions.LEFT;
import static fulmar.systems.menu.MenuActions.SELECT;
import static fulmar.systems.menu.MenuActions.THIRD;
import static fulmar.systems.menu.MenuActions.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.Price;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.ecs.Entity;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.Screens;
import fulmar.systems.progress.Profile;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.WalkingActions;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a player can and cannot fly, and buying in the hangar. */
class BuyingTest {
  private static final Id SWIFT = Id.base("swift");
  private static final Price PRICE = Sitting.STAGE.content().aircraft().get(SWIFT).price();

  private final Sitting sitting = new Sitting();
  private final World world = sitting.world;
  private final Profile profile = world.resource(Profile.class);

  @AfterEach
  void close() {
    sitting.close();
  }

  @Test
  void freeFlightLeadsToBuyingAndThenFlies() {
    profile.earn(PRICE.coins() - 1, PRICE.stars() + 1);
    sitting.open(Screens.FREE_FLIGHT);
    sitting.tap(DOWN, LEFT);
    assertTrue(sitting.shows("shop.go") && sitting.shows("shop.locked"));
    sitting.tap(THIRD);
    assertEquals(Entity.NONE, sitting.aircraft());
    assertTrue(sitting.shows("shop.buy") && sitting.shows("aircraft.swift.about"));

    sitting.tap(SELECT, BACK);
    assertFalse(profile.owns(SWIFT));
    sitting.tap(SELECT, UP, SELECT);
    assertFalse(profile.owns(SWIFT), "a coin short");
    sitting.tap(DOWN, SELECT, SELECT);
    assertTrue(profile.owns(SWIFT) && sitting.shows("shop.sold"));
    assertEquals(List.of(PRICE.coins() - 1L, 1L), List.of(profile.coins(), profile.stars()));
    assertEquals(0, sitting.allocation());

    sitting.tap(SELECT, SELECT, SELECT);
    assertEquals("swift", sitting.type());
  }

  /** Stands the pilot by a Swift that is somebody else's, and returns that. */
  private long standByASwift() {
    long own = Sorties.begin(world, Sitting.flight("wren", "aloe"));
    Runway runway = Sitting.STAGE.landscape().airports().get("aloe").runways().getFirst();
    var feet = new Vector3d(runway.xAt(300, 6), runway.elevation(), runway.zAt(300, 6));
    Walker.standAt(world, own, feet, 0);
    var stand = Start.parked(runway.xAt(300, 0), runway.zAt(300, 0), 0);
    long swift = world.resource(Fleet.class).spawn(world, SWIFT, stand);
    sitting.frames(10);
    return swift;
  }

  private boolean boards(long aircraft) {
    sitting.tap(WalkingActions.BOARD);
    sitting.frames(60);
    return world.has(aircraft, Player.PLAYER);
  }

  @Test
  void thePilotBoardsAParkedTypeOnlyOnceItIsBought() {
    long swift = standByASwift();
    assertFalse(boards(swift));
    assertTrue(sitting.shows("walker.barred"));
    profile.buy(SWIFT, 0, 0);
    sitting.frames(2);
    assertTrue(sitting.shows("walker.board"));
    assertTrue(boards(swift));
  }

  @Test
  void aRecordedBoardingReplaysOnAProfileThatLacksTheAircraft() {
    profile.buy(SWIFT, 0, 0);
    long swift = standByASwift();
    Snapshot start = world.snapshot();
    sitting.input.tap(WalkingActions.BOARD);
    sitting.ticks(360);
    assertTrue(world.has(swift, Player.PLAYER));

    try (var other = new Sitting()) {
      other.world.restore(start);
      other.ticks(1);
      other.world.restore(start);
      other.input.tap(WalkingActions.BOARD);
      other.ticks(360);
      assertEquals(world.stateHash(), other.world.stateHash());
    }
  }

  @Test
  void aLentAircraftCanBeLeftAndBoardedAgain() {
    long lent = Sorties.begin(world, Sitting.flight("swift", "aloe"));
    sitting.frames(2);
    assertFalse(boards(lent));
    assertTrue(boards(lent));
  }
}
