package fulmar.systems.jobs;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.mission.Errand;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.autopilot.Itinerary;
import fulmar.systems.economy.internal.Ledger;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes up jobs. Each is drawn from its id alone, {@code job:FIELD-AIRCRAFT-NUMBER}, and is one for
 * which the autopilot has found runways that suit and a way over the terrain.
 */
final class Broker {
  static final String MOD = "job";

  /** Its number stays well under those that a {@link Ledger} can strike off. */
  private static final Pattern NAME = Pattern.compile("(.+)-(0|[1-9]\\d{0,7})");

  private static final double KNOT = 1852.0 / 3600;
  private static final int MOST_WIND_KNOTS = 11;

  /** Kilograms: a passenger with a bag. */
  private static final int PERSON = 90;

  /** The least share of an aircraft's usual payload that a load takes. */
  private static final double LIGHTEST = 0.45;

  /** Planned seconds beyond which a flight would be a chore. */
  private static final double LONGEST = 420;

  // Coins: for any job; for each planned minute; and more a minute for each tenfold of a tonne.
  private static final double CALL_OUT = 30;
  private static final double A_MINUTE = 37;
  private static final double FOR_SIZE = 25;

  // Multiples of the pay.
  private static final double FOUL_WEATHER = 1.15;
  private static final double SHORT_STRIP = 1.25;
  private static final double SHORT_STRIP_METRES = 800;

  /** Each is drawn as often as it is named. */
  private static final List<String> WEATHERS =
      List.of(
          "clear", "clear", "clear", "fair", "fair", "fair", "fair", "overcast", "rain", "rain");

  /** Those with no seat beside the pilot's, or with only a hold. */
  private static final Set<Hull.Family> CARGO_ONLY =
      EnumSet.of(
          Hull.Family.DUSTER,
          Hull.Family.AEROBATIC,
          Hull.Family.WARBIRD,
          Hull.Family.FIGHTER,
          Hull.Family.FREIGHTER);

  private final Itinerary.Office office;
  private final FlightModels models;
  private final Content content;
  private final Catalog<Airport> fields;

  Broker(World world) {
    office = new Itinerary.Office(world);
    models = world.resource(FlightModels.class);
    content = world.resource(Content.class);
    fields = world.resource(Landscape.class).airports();
  }

  /** A ship has no board, and takes no deliveries. */
  static boolean hasBoard(Airport field) {
    return field.kind() != Airport.Kind.CARRIER;
  }

  private static String stem(Id field, Id type) {
    return (field + "-" + type).replace(':', '_');
  }

  Optional<Job> find(Id id) {
    Matcher name = NAME.matcher(id.name());
    if (!id.mod().equals(MOD) || !name.matches()) {
      return Optional.empty();
    }
    for (Airport field : fields.values()) {
      for (Id type : content.aircraft().ids()) {
        if (stem(field.id(), type).equals(name.group(1))) {
          return draw(field, type, Integer.parseInt(name.group(2)));
        }
      }
    }
    return Optional.empty();
  }

  /** Whether a field's runway suits a type. Only then can there be jobs, and nearly always are. */
  boolean canLeave(Airport field, Id type) {
    FlightModel model = model(type);
    return !model.glider()
        && FieldFit.of(model, model.mass(), fields, field, new Wind()).verdict().canLeave();
  }

  private FlightModel model(Id type) {
    return models.get(content.aircraft().indexOf(type));
  }

  Optional<Job> draw(Airport from, Id type, int number) {
    FlightModel model = model(type);
    Errand errand = errand(from, model, number);
    if (!hasBoard(from) || errand == null) {
      return Optional.empty();
    }
    var id = new Id(MOD, stem(from.id(), type) + "-" + number);
    var random = new SplittableRandom(id.name().hashCode());
    double share = random.nextDouble(LIGHTEST, 1);
    int seats = (int) (model.payload() / PERSON);
    int passengers = Math.min(errand.passengers(), (int) Math.ceil(share * seats));
    double cargo = Math.ceil(share * Math.min(errand.load(), model.payload()));
    int minute = 5 * (int) (12 * random.nextDouble(errand.earliest(), errand.latest()));
    Conditions sky = weather(random);
    int windFrom = 10 * random.nextInt(36);
    int breeze = random.nextInt(MOST_WIND_KNOTS + 1);
    List<Airport> others = destinations(from, random);
    for (int knots : new int[] {breeze, 0}) {
      var wind = new Wind();
      wind.set(Math.toRadians(windFrom), knots * KNOT);
      for (Airport to : others) {
        Optional<Itinerary> route = office.plan(type, wind, sky.get(Element.GUSTS), from, to);
        if (route.isPresent() && route.get().seconds() <= LONGEST) {
          return Optional.of(
              new Job(
                  id,
                  number,
                  errand,
                  type,
                  from,
                  to,
                  route.get(),
                  passengers,
                  passengers > 0 ? passengers * PERSON : (int) cargo,
                  minute,
                  sky.id(),
                  windFrom,
                  knots,
                  pay(errand, model, route.get(), sky)));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Each pin is dealt its own share of the errands, so that a board seldom shows one twice. They
   * are dealt afresh after every other job.
   */
  private @Nullable Errand errand(Airport field, FlightModel model, int number) {
    int round = number / Ledger.PINS;
    List<Errand> pack = new ArrayList<>(content.errands().values());
    Collections.shuffle(pack, new SplittableRandom((field.id() + "-" + round / 2).hashCode()));
    List<Errand> hand =
        IntStream.iterate(number % Ledger.PINS, i -> i < pack.size(), i -> i + Ledger.PINS)
            .mapToObj(pack::get)
            .filter(errand -> fits(errand, model))
            .toList();
    if (hand.size() > round % 2) {
      return hand.get(round % 2);
    }
    pack.removeIf(errand -> !fits(errand, model));
    return pack.isEmpty() ? null : pack.reversed().get(number % pack.size());
  }

  private static boolean fits(Errand errand, FlightModel model) {
    boolean seated =
        model.payload() >= PERSON && !CARGO_ONLY.contains(model.airframe().hull().family());
    return (errand.passengers() == 0 || seated)
        && errand.smallest() <= model.payload()
        && model.payload() <= errand.largest();
  }

  private Conditions weather(SplittableRandom random) {
    return content.weather().get(WEATHERS.get(random.nextInt(WEATHERS.size())));
  }

  private List<Airport> destinations(Airport from, SplittableRandom random) {
    List<Airport> others = new ArrayList<>(fields.values());
    others.removeIf(field -> !hasBoard(field) || field.id().equals(from.id()));
    Collections.shuffle(others, random);
    return others;
  }

  private static int pay(Errand errand, FlightModel model, Itinerary route, Conditions sky) {
    double rate = A_MINUTE + FOR_SIZE * Math.max(0, StrictMath.log10(model.mass() / 1000));
    double coins = errand.pay() * (CALL_OUT + rate * route.seconds() / 60);
    coins *= sky.id().name().equals("rain") ? FOUL_WEATHER : 1;
    coins *= route.landing().length() < SHORT_STRIP_METRES ? SHORT_STRIP : 1;
    return 5 * (int) Math.round(coins / 5);
  }
}
