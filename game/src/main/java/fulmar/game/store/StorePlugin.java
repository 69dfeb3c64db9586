package fulmar.game.store;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.game.publisher.Campaign;
import fulmar.game.publisher.Publisher;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Pictures;
import fulmar.systems.store.Storefront;

/**
 * Adds a publisher's store and adverts. All of it is presentation, so recordings do not depend on
 * it. Add it after the base game's plugins.
 */
public final class StorePlugin implements Plugin {
  /** The screen that shows an advert, and pays for it. */
  public static final String SPOT = "fulmar:spot";

  private final Publisher publisher;
  private final Storefront storefront;

  /** Creates the plugin. */
  public StorePlugin(Publisher publisher, Storefront storefront) {
    this.publisher = publisher;
    this.storefront = storefront;
  }

  @Override
  public void build(App app) {
    Screens screens = Screens.of(app);
    screens.register(Screens.STORE, access -> new StoreScreen(access, publisher, storefront));
    publisher.campaign().ifPresent(campaign -> advertise(app, campaign));
  }

  private static void advertise(App app, Campaign campaign) {
    Billboards.raise(app, campaign);
    if (campaign.spot().isPresent()) {
      int[] pictures = new int[campaign.adverts().size()];
      for (int i = 0; i < pictures.length; i++) {
        Id id = Id.base("advert-" + i);
        pictures[i] =
            campaign
                .adverts()
                .get(i)
                .picture()
                .map(image -> Pictures.of(app).register(id, () -> image))
                .orElse(-1);
      }
      Screens.of(app).register(SPOT, access -> new SpotScreen(access, campaign, pictures));
    }
  }
}
