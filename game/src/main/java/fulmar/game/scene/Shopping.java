package fulmar.game.scene;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.systems.economy.Shop;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.progress.Profile;
import java.util.List;
import java.util.stream.IntStream;

/** The scripts of the screens on which coins are earned and spent. */
final class Shopping {
  private Shopping() {}

  /** Asks to buy an aircraft that is not owned, with just over its price in coins. */
  static void ask(Actor actor) {
    Profile profile = actor.world.resource(Profile.class);
    Catalog<AircraftSpec> fleet = actor.world.resource(Content.class).aircraft();
    var shop = new Shop(fleet, profile);
    int type =
        IntStream.concat(
                IntStream.of(fleet.indexOf(actor.aircraft)), IntStream.range(0, fleet.size()))
            .filter(each -> !shop.owns(each))
            .findFirst()
            .orElseThrow();
    profile.earn(shop.price(type).coins() * 5L / 4, shop.price(type).stars() / 2);
    Front.choose(actor, Screens.HANGAR, fleet.ids().get(type));
    actor.press(MenuActions.SELECT);
    actor.settle(2);
  }

  /** The first board, for a player who has bought the aircraft that was asked for, and two more. */
  static void jobs(Actor actor) {
    Profile profile = actor.world.resource(Profile.class);
    for (Id type : List.of(actor.aircraft, Id.base("puffin"), Id.base("heron"))) {
      profile.buy(type, 0, 0);
    }
    Front.open(actor, Screens.JOBS);
    actor.settle(6);
  }

  static void buy(Actor actor) {
    ask(actor);
    actor.press(MenuActions.SELECT);
    actor.settle(9);
  }
}
