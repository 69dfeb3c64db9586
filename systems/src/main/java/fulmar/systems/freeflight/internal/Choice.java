package fulmar.systems.freeflight.internal;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;
import fulmar.systems.sortie.FreeFlight;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The resource that holds the free flight that is being chosen. It is kept in the profile, by name,
 * and what the content no longer has falls back to the usual.
 */
public final class Choice {
  public static final Id USUAL_WEATHER = Id.base("fair");
  private static final double USUAL_TIME = 9 * 3600;

  /** Indices into the catalogs. */
  public int aircraft;

  public int field;
  public int weather;

  public double timeOfDay;
  public boolean changeable;
  public boolean failure;
  public FreeFlight.Outset outset = FreeFlight.Outset.RUNWAY;
  public FreeFlight.Breeze breeze = FreeFlight.Breeze.WEATHER;
  public FreeFlight.Load load = FreeFlight.Load.USUAL;
  public AssistLevel assists = AssistLevel.ARCADE;

  private final SavedState saved;
  private final Content content;
  private final Catalog<Airport> fields;
  private final FlightModels models;

  private Choice(App app) {
    saved = Profile.of(app).state(Id.base("free-flight"));
    content = app.resource(Content.class);
    fields = app.resource(Landscape.class).airports();
    models = app.resource(FlightModels.class);
  }

  public static Choice of(App app) {
    return app.resource(Choice.class, () -> new Choice(app));
  }

  /** Takes what the profile has. */
  public void recall() {
    aircraft = index(content.aircraft(), "aircraft", Career.FIRST_AIRCRAFT);
    Id home = content.aircraft().get(aircraft).home().orElse(Id.base("aloe"));
    field = index(fields, "field", home);
    weather = index(content.weather(), "weather", USUAL_WEATHER);
    double seconds = saved.number("time", USUAL_TIME);
    timeOfDay = seconds >= 0 && seconds < Clock.DAY ? seconds : USUAL_TIME;
    changeable = saved.flag("changeable", true);
    failure = saved.flag("failure", false);
    outset = word("start", FreeFlight.Outset.RUNWAY);
    breeze = word("wind", FreeFlight.Breeze.WEATHER);
    load = word("load", FreeFlight.Load.USUAL);
    assists = word("assists", AssistLevel.ARCADE);
  }

  /** Takes a flight, and puts it in the profile. */
  public void take(FreeFlight flight) {
    aircraft = content.aircraft().indexOf(flight.aircraft());
    field = fields.indexOf(flight.field());
    weather = content.weather().indexOf(flight.weather());
    timeOfDay = flight.timeOfDay();
    changeable = flight.changeable();
    failure = flight.failure();
    outset = flight.outset();
    breeze = flight.breeze();
    load = flight.load();
    assists = flight.assists();
    keep();
  }

  /** Puts it in the profile. */
  public void keep() {
    FreeFlight flight = flight();
    saved.set("aircraft", flight.aircraft().qualified());
    saved.set("field", flight.field().qualified());
    saved.set("weather", flight.weather().qualified());
    saved.set("time", timeOfDay);
    saved.set("changeable", changeable);
    saved.set("failure", failure);
    saved.set("start", word(outset));
    saved.set("wind", word(breeze));
    saved.set("load", word(load));
    saved.set("assists", word(assists));
  }

  public FreeFlight flight() {
    return new FreeFlight(
        content.aircraft().ids().get(aircraft),
        fields.ids().get(field),
        outset,
        timeOfDay,
        content.weather().ids().get(weather),
        changeable,
        breeze,
        assists,
        load,
        failure);
  }

  /** Returns how a field would suit this flight. */
  public FieldFit fit(int airport) {
    FlightModel model = models.get(aircraft);
    var wind = new Wind();
    flight().blow(wind, fields.get(airport), content.weather().get(weather));
    double mass = model.mass() + (load.payloads() - 1) * model.payload();
    return FieldFit.of(model, mass, fields, fields.get(airport), wind);
  }

  /** Returns the field that suits best: of equals the chosen one, and then the aircraft's home. */
  public int bestField() {
    Optional<Id> home = content.aircraft().get(aircraft).home();
    return IntStream.range(0, fields.size())
        .boxed()
        .max(
            Comparator.comparing((Integer each) -> fit(each).verdict())
                .thenComparing(each -> each == field)
                .thenComparing(each -> home.equals(Optional.of(fields.ids().get(each)))))
        .orElse(field);
  }

  public static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  private <E extends Enum<E>> E word(String key, E usual) {
    return Stream.of(usual.getDeclaringClass().getEnumConstants())
        .filter(each -> word(each).equals(saved.text(key, "")))
        .findFirst()
        .orElse(usual);
  }

  private int index(Catalog<?> catalog, String key, Id usual) {
    List<String> names = catalog.ids().stream().map(Id::qualified).toList();
    int kept = names.indexOf(saved.text(key, ""));
    return kept >= 0 ? kept : Math.max(0, names.indexOf(usual.qualified()));
  }
}
