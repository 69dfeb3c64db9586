package fulmar.game.store;

import fulmar.assets.content.Id;
import fulmar.assets.mission.Spot;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.game.publisher.Advert;
import fulmar.game.publisher.Campaign;
import fulmar.game.publisher.Ledger;
import fulmar.game.publisher.Words;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import fulmar.systems.progress.Profile;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.joml.Quaternionf;

/** The system that shows a campaign's billboards, in the player's language, or hides them all. */
final class Billboards implements Body {
  private static final Component BILLBOARD = Component.named("fulmar:billboard").presentation();

  /** An index into the sites. */
  private static final IntField SITE = BILLBOARD.intField("site", 0);

  private static final Prefab PREFAB =
      Prefab.named("fulmar:billboard").presentation().with(Visible.LOOK, Visible.SHOWN, BILLBOARD);

  /** A billboard that this landscape has a place for, with its model for each language. */
  private record Site(Spot spot, float width, Map<String, Integer> models) {}

  private final List<Site> sites;
  private final Ledger ledger;
  private final Settings settings;
  private final IntField.Reader site;
  private final IntField.Writer model;
  private final FloatField.Writer scale;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final Quaternionf attitude = new Quaternionf();

  private Billboards(Access access, List<Site> sites) {
    this.sites = sites;
    ledger = new Ledger(access.resource(Profile.class));
    settings = access.resource(Settings.class);
    access.presentationOnly();
    site = access.reads(SITE);
    model = access.writes(Visible.MODEL);
    scale = access.writes(Visible.SCALE);
    position = access.writes(Visible.POSITION);
    orientation = access.writes(Visible.ORIENTATION);
  }

  static void raise(App app, Campaign campaign) {
    List<Site> sites = new ArrayList<>();
    for (Campaign.Billboard board : campaign.billboards()) {
      Map<String, Integer> models = models(app, campaign, board.advert());
      board
          .place()
          .locate(app.resource(Landscape.class))
          .ifPresent(spot -> sites.add(new Site(spot, (float) board.width(), models)));
    }
    app.declare(BILLBOARD);
    app.onStart(
        world -> {
          for (int i = 0; i < sites.size(); i++) {
            world.set(world.spawn(PREFAB), SITE, i);
          }
        });
    app.system("fulmar:billboards", Phase.PRESENT, access -> new Billboards(access, sites));
  }

  private static Map<String, Integer> models(App app, Campaign campaign, int index) {
    Advert advert = campaign.adverts().get(index);
    Map<String, Integer> models = new HashMap<>();
    for (Words words : List.of(advert.headline(), advert.slogan())) {
      for (String language : new TreeSet<>(words.byLanguage().keySet())) {
        Id id = Id.base("billboard-" + index + "-" + language.toLowerCase(Locale.ROOT));
        models.put(language, Models.of(app).register(id, () -> Hoarding.model(advert, language)));
      }
    }
    return models;
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      Site here = sites.get(site.get(i));
      Integer english = Objects.requireNonNull(here.models().get(Translations.ENGLISH));
      int look = here.models().getOrDefault(settings.get(GameSettings.LANGUAGE), english);
      model.set(i, ledger.showsAdverts() ? look : -1);
      scale.set(i, here.width() / Hoarding.WIDTH);
      position.set(i, here.spot().x(), here.spot().y(), here.spot().z());
      // The poster is on the model's back.
      orientation.set(i, attitude.rotationY((float) (Math.PI - here.spot().heading())));
    }
  }
}
