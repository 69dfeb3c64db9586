package fulmar.systems.saves;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Career;
import fulmar.systems.saves.internal.Card;
import fulmar.systems.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A profile drawn as a pilot's licence: who it is, what they have, and where they left off. */
final class Licence {
  static final float HEIGHT = 540;

  private static final float PADDING = 36;
  private static final float HEAD = 176;
  private static final float FIGURE_HEIGHT = 116;
  private static final float FOOT = 84;
  private static final int PAPER = 0x11263AFF;

  private static final List<Integer> COLOURS =
      List.of(0x4FB4F0FF, 0xFFB04AFF, 0xF27C8CFF, 0x8FD46AFF, 0xB79CF5FF, 0xF2DA5AFF);

  private final Settings settings;
  private final int fleet;
  private final Map<Id, String> aircraftNames = new HashMap<>();
  private final Map<Id, String> airportKeys = new HashMap<>();

  Licence(Access access) {
    settings = access.resource(Settings.class);
    Content content = access.resource(Content.class);
    fleet = content.aircraft().size();
    for (Id type : content.aircraft().ids()) {
      aircraftNames.put(type, content.aircraft().get(type).name());
    }
    for (Id airport : content.world().airports().ids()) {
      String key = "airport." + airport.toString().replace(':', '.');
      if (content.translations().has(key)) {
        airportKeys.put(airport, key);
      }
    }
  }

  /** Draws a profile's name in the canvas's style. */
  static void name(Canvas canvas, Card card, float x, float y) {
    if (card.career().name().isEmpty()) {
      canvas.text("profiles.unnamed", x, y);
    } else {
      canvas.literal(card.career().name(), x, y);
    }
  }

  /** A disc in the profile's own colour. */
  static void badge(Canvas canvas, Card card, float x, float y, float radius) {
    canvas.colour(colour(card)).disc(x, y, radius);
    canvas.colour(Theme.INK).icon(Icon.PERSON, x, y, 1.15f * radius);
  }

  private static int colour(Card card) {
    return COLOURS.get(Math.floorMod(card.id().hashCode() - "1".hashCode(), COLOURS.size()));
  }

  void draw(Canvas canvas, Card card, boolean current, float x, float y, float width) {
    canvas.colour(PAPER).rectangle(x, y, width, HEIGHT, Theme.RADIUS);
    int tint = colour(card);
    canvas.colour(tint, 0.3f).gradientDown(x, y, width, HEAD + 40, Theme.RADIUS, tint & ~0xFF);
    canvas.colour(Theme.TEXT, 0.07f).icon(Icon.PLANE, x + width - 110, y + HEAD / 2, 150, 0.8f);
    badge(canvas, card, x + PADDING + 54, y + HEAD / 2, 54);
    float text = x + PADDING + 136;
    float room = x + width - PADDING - text;
    canvas.colour(Theme.LABEL).size(Theme.LABEL_SIZE).bold(true).box(room, 1);
    canvas.text("profiles.licence", text, y + 46);
    name(canvas.colour(Theme.TEXT).size(42), card, text, y + 88);
    boolean ready = card.state() == Card.State.READY;
    if (current || !ready) {
      canvas.colour(ready ? Theme.ACCENT : Theme.CAUTION).bold(false).size(21);
      canvas.text(stateKey(card.state()), text, y + 134);
    }
    if (ready || card.state() == Card.State.IN_USE) {
      figures(canvas, card.career(), x + PADDING, y + HEAD + 22, width - 2 * PADDING);
      whereabouts(canvas, card.career(), x + PADDING, y + HEIGHT - FOOT, width - 2 * PADDING);
    } else {
      String help =
          card.state() == Card.State.NEWER ? "save.newer.text" : "profiles.unreadable-help";
      canvas.colour(Theme.LABEL).size(23).box(width - 2 * PADDING, 4);
      canvas.text(help, x + PADDING, y + HEAD + 40);
    }
  }

  /** What stands in a licence's place while the row that makes one has the focus. */
  void drawBlank(Canvas canvas, float x, float y, float width) {
    float middle = x + width / 2;
    canvas.colour(Theme.TRACK).outline(x, y, width, HEIGHT, Theme.RADIUS, 2);
    canvas.disc(middle, y + 190, 54);
    canvas.colour(Theme.TEXT).icon(Icon.PLUS, middle, y + 190, 52);
    canvas.align(Align.CENTRE).bold(true).size(34).box(width - 2 * PADDING, 1);
    canvas.text("profiles.new", middle, y + 296);
    canvas.colour(Theme.LABEL).bold(false).size(23).box(Math.min(640, width - 2 * PADDING), 3);
    canvas.text("profiles.new-help", middle, y + 348);
  }

  private static String stateKey(Card.State state) {
    return switch (state) {
      case READY -> "profiles.current";
      case IN_USE -> "profiles.in-use";
      case NEWER -> "profiles.newer";
      case UNREADABLE -> "profiles.unreadable";
    };
  }

  private void figures(Canvas canvas, Career career, float x, float y, float width) {
    float each = width / 4;
    int owned = career.aircraft().size();
    figure(canvas, "profiles.coins", x, y, each).colour(Theme.CAUTION).arg((double) career.coins());
    value(canvas, "profiles.coin-count", x, y);
    figure(canvas, "profiles.stars", x + each, y, each)
        .colour(Theme.CAUTION)
        .arg((double) career.stars());
    value(canvas, "profiles.star-count", x + each, y);
    figure(canvas, "profiles.aircraft", x + 2 * each, y, each).arg(owned);
    value(canvas.arg(Math.max(owned, fleet)), "profiles.share", x + 2 * each, y);
    figure(canvas, "profiles.missions", x + 3 * each, y, each).arg(career.missions().size());
    value(canvas, "profiles.count", x + 3 * each, y);

    y += FIGURE_HEIGHT;
    double minutes = Math.floor(career.totals().seconds() / 60);
    figure(canvas, "profiles.flown", x, y, each).arg(Math.floor(minutes / 60)).arg(minutes % 60);
    value(canvas, "profiles.hours", x, y);
    figure(canvas, "profiles.landings", x + each, y, each).arg((double) career.totals().landings());
    value(canvas, "profiles.count", x + each, y);
    figure(canvas, "profiles.softest", x + 2 * each, y, 2 * each);
    if (Double.isFinite(career.totals().softestLanding())) {
      Units.of(settings).climb(canvas, career.totals().softestLanding());
      value(canvas, Units.ALONE, x + 2 * each, y);
    } else {
      value(canvas, "profiles.none", x + 2 * each, y);
    }
  }

  /** Draws a figure's name, and returns the canvas in the style of its value. */
  private static Canvas figure(Canvas canvas, String key, float x, float y, float width) {
    canvas.colour(Theme.LABEL).bold(false).size(20).box(width - 14, 1).text(key, x, y + 14);
    return canvas.colour(Theme.TEXT).bold(true).size(32);
  }

  private static void value(Canvas canvas, String key, float x, float y) {
    canvas.text(key, x, y + 56);
  }

  private void whereabouts(Canvas canvas, Career career, float x, float y, float width) {
    canvas.colour(Theme.TRACK).rectangle(x, y, width, 1.5f, 0);
    float middle = y + FOOT / 2;
    canvas.colour(Theme.ACCENT).icon(Icon.PIN, x + 12, middle, 26);
    canvas.colour(Theme.LABEL).bold(false).size(23).box(width - 40, 1);
    Bookmark bookmark = career.bookmark();
    if (bookmark == null) {
      canvas.text("profiles.not-flown", x + 40, middle);
      return;
    }
    canvas.argLiteral(aircraftNames.getOrDefault(bookmark.aircraft(), bookmark.aircraft().name()));
    canvas.arg(airportKeys.getOrDefault(bookmark.airport(), "profiles.somewhere"));
    boolean flying = bookmark.stance() == Bookmark.Stance.FLYING;
    canvas.text(flying ? "profiles.left-flying" : "profiles.left", x + 40, middle);
  }
}
