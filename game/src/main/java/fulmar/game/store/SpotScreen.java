package fulmar.game.store;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.game.publisher.Advert;
import fulmar.game.publisher.Campaign;
import fulmar.game.publisher.Ledger;
import fulmar.game.publisher.SpotCap;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.Saves;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** An advert that the player has asked for. It pays at its end, and leaving early costs nothing. */
final class SpotScreen implements Screen {
  /** The most seconds that one frame counts for, so that a machine put to sleep watches nothing. */
  private static final float LONGEST_FRAME = 0.25f;

  /** Seconds in which its words slide in. */
  private static final float ENTRANCE = 0.6f;

  private final Campaign campaign;
  private final Campaign.Terms terms;
  private final int[] pictures;
  private final SpotCap cap;
  private final Ledger ledger;
  private final Session session;
  private final Saves saves;
  private final Sounds sounds;
  private final Settings settings;
  private int shown;
  private double seconds;
  private boolean paid;

  SpotScreen(Access access, Campaign campaign, int[] pictures) {
    this.campaign = campaign;
    this.pictures = pictures;
    terms = campaign.spot().orElseThrow();
    Profile profile = access.writesResource(Profile.class);
    cap = new SpotCap(profile, terms);
    ledger = new Ledger(profile);
    session = access.resource(Session.class);
    saves = access.writesResource(Saves.class);
    sounds = access.writesResource(Sounds.class);
    settings = access.resource(Settings.class);
  }

  @Override
  public void opened() {
    shown = Math.floorMod(cap.watched(), pictures.length);
    seconds = 0;
    paid = false;
  }

  @Override
  public void show(Widgets ui) {
    if (!paid && (cap.secondsToWait() > 0 || !ledger.showsAdverts())) {
      ui.screens().back();
      return;
    }
    seconds += Math.min(session.frameSeconds(), LONGEST_FRAME);
    if (!paid && seconds >= terms.seconds() && cap.pay()) {
      paid = true;
      saves.saveNow();
      sounds.play(Sound.COIN);
    }
    ui.page("store.advert");
    float height = Math.min(ui.height() - 100, ui.width() / Hoarding.ASPECT);
    poster(ui, campaign.adverts().get(shown), height);
    float bar = ui.top() + height + 28;
    float share = (float) Math.min(1, seconds / terms.seconds());
    ui.canvas().colour(Theme.TRACK).rectangle(ui.left(), bar, ui.width(), 10, 5);
    ui.canvas().colour(Theme.ACCENT).rectangle(ui.left(), bar, share * ui.width(), 10, 5);
    Canvas canvas = ui.canvas().colour(paid ? Theme.CAUTION : Theme.LABEL).bold(paid).size(25);
    canvas.align(Align.CENTRE).box(ui.width(), 1).arg(terms.coins());
    canvas.arg(Math.ceil(terms.seconds() - seconds));
    canvas.text(paid ? "store.paid" : "store.counting", ui.left() + ui.width() / 2, bar + 46);
  }

  private void poster(Widgets ui, Advert advert, float height) {
    String language = settings.get(GameSettings.LANGUAGE);
    float margin = 0.1f * height;
    float side = height - 2 * margin;
    ui.canvas()
        .colour(advert.paper() << 8 | 0xFF)
        .rectangle(ui.left(), ui.top(), ui.width(), height, Theme.RADIUS);
    float left = ui.left() + margin;
    if (pictures[shown] >= 0) {
      ui.canvas().picture(pictures[shown], left, ui.top() + margin, side, side);
      left += side + margin;
    }
    float room = ui.left() + ui.width() - margin - left;
    float in = (float) Math.min(1, seconds / ENTRANCE);
    float middle = ui.top() + height / 2 + 0.1f * height * (1 - in) * (1 - in);
    int ink = advert.ink() << 8 | 0xFF;
    Canvas canvas = ui.canvas().colour(ink, in).halo(0).align(Align.CENTRE);
    canvas.bold(true).size(room / 12).box(room, 1);
    canvas.literal(advert.headline().in(language), left + room / 2, middle - 0.1f * height);
    canvas.bold(false).size(room / 22).box(room, 2);
    canvas.literal(advert.slogan().in(language), left + room / 2, middle + 0.12f * height);
  }
}
