package fulmar.systems.jobs;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.systems.economy.Shop;
import fulmar.systems.economy.internal.Ledger;
import fulmar.systems.progress.Profile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What one field offers a profile. */
final class Board {
  private final Broker broker;
  private final Airport field;
  private final Ledger ledger;

  /** The owned types that can leave the field, the dearest first. */
  private final List<Id> types;

  Board(Broker broker, Content content, Profile profile, Airport field) {
    this.broker = broker;
    this.field = field;
    ledger = new Ledger(profile, Broker.MOD);
    Catalog<AircraftSpec> fleet = content.aircraft();
    var shop = new Shop(fleet, profile);
    types =
        fleet.ids().stream()
            .filter(type -> shop.owns(fleet.indexOf(type)) && broker.canLeave(field, type))
            .sorted(Comparator.comparingInt(type -> -fleet.get(type).price().coins()))
            .toList();
  }

  /** Returns the job on a pin. The types take turns, and one with nowhere to go is passed over. */
  Optional<Job> job(int pin) {
    int number = ledger.pinned(field.id(), pin);
    int turn = pin + number / Ledger.PINS;
    return IntStream.range(0, types.size())
        .mapToObj(skipped -> broker.draw(field, types.get((turn + skipped) % types.size()), number))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** Takes a job down unpaid, so that another comes. */
  void decline(Job job) {
    ledger.strike(field.id(), job.number());
  }
}
