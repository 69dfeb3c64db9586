package fulmar.assets.airports.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.airports.Windsock;
import fulmar.assets.content.Table;
import fulmar.assets.internal.Curves;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Yard;
import java.util.ArrayList;
import java.util.List;

/** Reads all that a file places around its runways, and adds what every airport has. */
final class Layout {
  /** Metres from the first runway's threshold within which everything must lie. */
  private static final double FARTHEST = 8000;

  /** A sealed runway of this many metres has a blast pad at each end. */
  private static final double LONG_RUNWAY = 1800;

  private static final double OVERRUN = 60;

  /** Metres of hard ground around a building. */
  private static final double FORECOURT = 7;

  final List<Pavement> paved = new ArrayList<>();
  final List<Yard> yards = new ArrayList<>();
  final List<Stand> stands = new ArrayList<>();
  final List<Stand> bridged = new ArrayList<>();
  final List<Deck> decks = new ArrayList<>();
  final List<Site> sites = new ArrayList<>();

  private final List<Runway> runways;
  private final Runway main;
  private final Taxiways taxiways;

  Layout(Table file, List<Runway> runways) {
    this.runways = runways;
    main = runways.getFirst();
    taxiways = new Taxiways(runways);
    boolean land = main.surface() != Surface.WATER;
    for (String key : List.of("taxiway", "apron", "stands")) {
      if (!land && file.has(key)) {
        throw file.problem(key, "a dock has no paving: give it a jetty, and a [[yard]]");
      }
    }
    runways.forEach(this::overruns);
    file.tables("apron").forEach(this::apron);
    file.tables("taxiway").forEach(this::taxiway);
    file.tables("building").forEach(this::building);
    file.tables("yard").forEach(this::yard);
    file.tables("stands").forEach(this::stands);
    paved.addAll(taxiways.pave());
    if (main.surface().sealed()) {
      yards.addAll(0, Drives.to(sites, paved, yards));
    }
    if (land && sites.stream().noneMatch(site -> site.structure() == Structure.WINDSOCK)) {
      Siting.windsocks(runways, paved, sites).forEach(this::add);
    }
  }

  private void overruns(Runway runway) {
    if (runway.surface().sealed() && runway.length() >= LONG_RUNWAY) {
      for (Runway end : List.of(runway, runway.reciprocal())) {
        double away = end.heading() + Math.PI;
        paved.add(
            new Pavement(
                Pavement.Use.OVERRUN, end.x(), end.z(), away, OVERRUN, end.width(), end.surface()));
      }
    }
  }

  private void apron(Table table) {
    Surface surface = RunwayFile.surface(table, apronSurface());
    paved.add(strip(table, Pavement.Use.APRON, point(table, "from"), point(table, "to"), surface));
  }

  private Surface apronSurface() {
    return main.surface().sealed() ? Surface.CONCRETE : main.surface();
  }

  private void taxiway(Table table) {
    double[] via = table.has("via") ? table.numbers("via") : new double[0];
    if (via.length % 2 != 0) {
      throw table.problem("via", "give pairs of numbers: along, across, along, across");
    }
    Surface surface = RunwayFile.surface(table, axes(table).surface());
    double[] from = point(table, "from");
    for (int i = 0; i <= via.length; i += 2) {
      double[] to = i < via.length ? near(table, "via", via[i], via[i + 1]) : point(table, "to");
      taxiways.add(strip(table, Pavement.Use.TAXIWAY, from, to, surface));
      from = to;
    }
  }

  private void yard(Table table) {
    Footprint area =
        Footprint.of(
            strip(
                table,
                Pavement.Use.APRON,
                point(table, "from"),
                point(table, "to"),
                main.surface()));
    yards.add(
        new Yard(
            table.choice("kind", Yard.Kind.CAR_PARK),
            area.x(),
            area.z(),
            StrictMath.atan2(area.east(), -area.south()),
            2 * area.halfLength(),
            2 * area.halfWidth()));
  }

  private void building(Table table) {
    Structure kind = table.choice("kind", Structure.class);
    double[] at = point(table, "at");
    Runway axes = axes(table);
    double towardsRunway = axes.heading() + Math.copySign(Math.PI / 2, -at[1]);
    var site =
        new Site(
            kind,
            axes.xAt(at[0], at[1]),
            axes.zAt(at[0], at[1]),
            table.quantity("heading", ANGLE, 0, Math.TAU, towardsRunway),
            table.quantity("width", LENGTH, kind.width / 3, 3 * kind.width, kind.width),
            table.quantity("depth", LENGTH, kind.depth / 3, 3 * kind.depth, kind.depth),
            table.quantity("height", LENGTH, kind.height / 2, 3 * kind.height, kind.height));
    for (Runway runway : runways) {
      if (Footprint.of(runway.pavement()).overlaps(site.footprint())) {
        throw table.problem("at", "the building would stand on a runway: move it to the side");
      }
    }
    add(site);
  }

  private void add(Site site) {
    sites.add(site);
    if (site.structure() == Structure.JETTY) {
      decks.add(Berths.deck(site));
      stands.addAll(Berths.stands(site));
    } else if (!site.structure().waterside() && !isOnDeck(site)) {
      boolean small = site.width() < 15;
      double margin = 2 * (site.structure() == Structure.WINDSOCK ? 0 : small ? 2 : FORECOURT);
      Yard.Kind kind = main.surface().sealed() && !small ? Yard.Kind.CONCRETE : Yard.Kind.GRAVEL;
      yards.add(
          new Yard(
              kind,
              site.x(),
              site.z(),
              site.heading(),
              site.depth() + margin,
              site.width() + margin));
    }
  }

  private boolean isOnDeck(Site site) {
    return decks.stream().anyMatch(deck -> deck.contains(site.x(), site.z()));
  }

  private void stands(Table table) {
    double[] from = point(table, "from");
    double[] to = table.has("to") ? point(table, "to") : from;
    int count = table.integer("count", table.has("to") ? 2 : 1);
    double span = table.quantity("span", LENGTH, 6, 90);
    double row = Curves.length(to[0] - from[0], to[1] - from[1]);
    if (count < 1 || (count - 1) * span > row + 0.5) {
      throw table.problem(
          "count", "from 1 to " + ((int) (row / span) + 1) + " stands of that span fit in the row");
    }
    Runway axes = axes(table);
    double away = axes.heading() + Math.copySign(Math.PI / 2, from[1]);
    double heading = table.quantity("heading", ANGLE, 0, Math.TAU, away);
    for (int i = 0; i < count; i++) {
      double share = (double) i / Math.max(count - 1, 1);
      double along = Curves.mix(from[0], to[0], share);
      double across = Curves.mix(from[1], to[1], share);
      var stand = new Stand(axes.xAt(along, across), axes.zAt(along, across), heading, span);
      stands.add(stand);
      if (table.flag("bridges", false)) {
        if (Siting.toBuilding(stand, sites) >= Siting.BRIDGE_REACH) {
          throw table.problem("bridges", "a jet bridge needs a building within 90 m ahead");
        }
        bridged.add(stand);
      }
      mark(stand);
    }
  }

  private void mark(Stand stand) {
    if (main.surface().sealed()) {
      taxiways.leadInto(stand, apronSurface());
    }
    Footprint box = Footprint.of(stand.x(), stand.z(), stand.heading(), 0, 0);
    double half = 0.56 * stand.span();
    paved.add(
        new Pavement(
            Pavement.Use.STAND,
            box.xAt(-half, 0),
            box.zAt(-half, 0),
            stand.heading(),
            2 * half,
            stand.span(),
            apronSurface()));
  }

  List<Windsock> windsocks() {
    return sites.stream()
        .filter(site -> site.structure() == Structure.WINDSOCK)
        .map(site -> new Windsock(site.x(), footing(site), site.z()))
        .toList();
  }

  private double footing(Site site) {
    return decks.stream()
        .filter(deck -> deck.contains(site.x(), site.z()))
        .mapToDouble(Deck::elevation)
        .max()
        .orElse(main.elevationAt(main.along(site.x(), site.z())));
  }

  /** Returns the runway in whose axes a table gives its points. */
  private Runway axes(Table table) {
    int number = table.integer("runway", 1);
    if (number < 1 || number > runways.size()) {
      throw table.problem(
          "runway", "give the place of a [[runway]] in this file, from 1 to " + runways.size());
    }
    return runways.get(number - 1);
  }

  private static double[] point(Table table, String key) {
    double[] at = table.numbers(key, 2);
    return near(table, key, at[0], at[1]);
  }

  private static double[] near(Table table, String key, double along, double across) {
    if (Curves.length(along, across) > FARTHEST) {
      throw table.problem(key, "this is far off: give metres along the runway, and to its right");
    }
    return new double[] {along, across};
  }

  private Pavement strip(
      Table table, Pavement.Use use, double[] from, double[] to, Surface surface) {
    double length = Curves.length(to[0] - from[0], to[1] - from[1]);
    if (length < 1) {
      throw table.problem("to", "each point must lie at least 1 m from the one before");
    }
    Runway axes = axes(table);
    return new Pavement(
        use,
        axes.xAt(from[0], from[1]),
        axes.zAt(from[0], from[1]),
        axes.heading() + StrictMath.atan2(to[1] - from[1], to[0] - from[0]),
        length,
        table.quantity("width", LENGTH, 3, 500),
        surface);
  }
}
