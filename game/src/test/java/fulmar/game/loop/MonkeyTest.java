package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.game.record.Recording;
import fulmar.game.record.Rerun;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Effects;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Session;
import fulmar.systems.present.Staging;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.traffic.AirTraffic;
import fulmar.systems.walker.WalkingActions;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Presses buttons at random, through the menus, replays, photo mode and the title. */
class MonkeyTest {
  private static final int PRESSES = Boolean.getBoolean("fulmar.full") ? 6000 : 700;
  private static final Edition EDITION = new Edition("", "", "");

  private static final FreeFlight FLIGHT = FreeFlight.of(Id.base("wren"), Id.base("aloe"));

  /** What leads from one mode to another, and so is pressed as often as all the rest. */
  private static final List<Action> DOORS =
      List.of(
          MenuActions.PAUSE,
          MenuActions.SELECT,
          MenuActions.DOWN,
          MenuActions.BACK,
          MenuActions.SECOND,
          HudActions.MAP,
          PhotoActions.PHOTO,
          ReplayActions.WATCH,
          ReplayActions.REWIND,
          WalkingActions.BOARD);

  private final Stage stage = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);
  private final SplittableRandom random = new SplittableRandom(7);

  @Test
  void noOrderOfPressesStrandsThePlayerOrSpoilsARecording() {
    List<Recording> flights = new ArrayList<>();
    try (Game game = new Game(stage.app(1).onStart(AirTraffic::start).start());
        var director = new Director(game.world(), EDITION, flights::add)) {
      game.tickWith(director::tick);
      game.beforeChange(director::cut);
      World world = game.world();
      Query players = world.query();
      players.with(Player.PLAYER);
      Sorties.begin(world, FLIGHT.from(FreeFlight.Outset.AIR));
      game.lockstep(240);
      world.resource(Session.class).setPaused(true);
      for (int press = 0; press < PRESSES; press++) {
        meddle(world);
        for (int frame = 0; frame < 3; frame++) {
          game.setPace(director.pace());
          game.advance(0.04);
          director.update();
        }
        assertPlayable(world, players.count(), "after press " + press);
      }
    }

    assertFalse(flights.isEmpty());
    try (World fresh = stage.app(1).headless().start()) {
      for (Recording flight : flights) {
        assertTrue(Rerun.begin(fresh, flight, EDITION).orElseThrow().seek(flight.ticks()));
      }
    }
  }

  private void meddle(World world) {
    Input input = world.resource(Input.class);
    Session session = world.resource(Session.class);
    int dice = random.nextInt(200);
    if (dice < 2) {
      // As when a gamepad is unplugged.
      session.setPaused(true);
    } else if (dice < 5) {
      // As a mod's screen might, in any mode.
      var outset = List.of(FreeFlight.Outset.values()).get(random.nextInt(3));
      var flight = FLIGHT.from(outset);
      session.change(between -> Sorties.begin(between, flight));
      world.resource(Screens.class).closeAll();
    } else if (dice < 10) {
      input.setAnalog(FlyingActions.PITCH, (float) random.nextDouble(-1, 1));
    } else {
      List<Action> apt =
          (dice < 110 ? DOORS : input.actions())
              .stream().filter(action -> input.applies(action.context())).toList();
      input.tap(apt.isEmpty() ? PhotoActions.LEAVE : apt.get(random.nextInt(apt.size())));
    }
  }

  private static void assertPlayable(World world, int players, String when) {
    Input input = world.resource(Input.class);
    Session session = world.resource(Session.class);
    Screens screens = world.resource(Screens.class);
    boolean title = screens.isOpen(Screens.TITLE);
    boolean framing = input.isActive(PhotoActions.FRAMING);
    assertEquals(title ? 0 : 1, players, when);
    assertEquals(screens.anyOpen(), input.isActive(InputContext.MENU), when);
    assertEquals(screens.anyOpen() && !title, session.paused(), when);
    assertEquals(framing, session.frozen(), when);
    assertFalse(title && (framing || input.isActive(ReplayActions.WATCHING)), when);
    assertTrue(screens.anyOpen() || world.resource(Staging.class).weather() == null, when);
    Effects effects = world.resource(Effects.class);
    assertTrue(framing || (effects.greyscale() == 0 && effects.exposureStops() == 0), when);
  }
}
