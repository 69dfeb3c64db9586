package fulmar.systems.autopilot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.FlightLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3d;

/** Flights that are flown all at once in one world, which takes no longer than the longest. */
final class Sorties {
  private record Sortie(long aircraft, Id type, Airport from, Airport to) {}

  private final Rig rig;
  private final List<Sortie> flying = new ArrayList<>();

  Sorties(Rig rig) {
    this.rig = rig;
  }

  /** Adds a flight, which must not be refused. */
  void add(Id type, Airport from, Airport to) {
    assertEquals(Optional.empty(), Autopilot.objection(rig.world, type, from, to));
    launch(type, from, to);
  }

  /** Adds a share of all the flights of a type that are not refused. */
  void addAllowed(Id type, SplittableRandom random, double share) {
    List<Airport> airports = rig.world.resource(Landscape.class).airports().values();
    for (Airport from : airports) {
      for (Airport to : airports) {
        if (random.nextDouble() < share
            && Autopilot.objection(rig.world, type, from, to).isEmpty()) {
          launch(type, from, to);
        }
      }
    }
  }

  private void launch(Id type, Airport from, Airport to) {
    AircraftSpec spec = rig.world.resource(Content.class).aircraft().get(type);
    rig.spawn(type, Start.at(from, spec, rig.world.resource(Wind.class)));
    Autopilot.flyTo(rig.world, rig.aircraft, to.id());
    flying.add(new Sortie(rig.aircraft, type, from, to));
  }

  /** Each must touch gently, near the centreline and in the first half, and stop on the runway. */
  void assertAllLandWell() {
    assertFalse(flying.isEmpty());
    var faults = new ArrayList<String>();
    for (int second = 0; second < 2400 && !flying.isEmpty(); second++) {
      rig.run(1);
      for (Sortie sortie : List.copyOf(flying)) {
        rig.aircraft = sortie.aircraft();
        if (rig.log().finished()) {
          if (!landedWell(sortie.to())) {
            faults.add(describe(sortie));
          }
          flying.remove(sortie);
          rig.world.despawn(sortie.aircraft());
        }
      }
    }
    flying.forEach(sortie -> faults.add(describe(sortie)));
    assertEquals(List.of(), faults, "in a wind of " + rig.world.resource(Wind.class).velocity());
  }

  private boolean landedWell(Airport to) {
    FlightLog log = rig.log();
    Vector3d at = rig.position();
    boolean deck = to.kind() == Airport.Kind.CARRIER;
    return log.landed()
        && log.airport().equals(Optional.of(to.id()))
        && log.touchdownSink() < (deck ? 3.5 : 1.5)
        && log.centrelineOffset() < 4
        && log.touchdownPoint() > 0
        && (log.wire() > 0) == deck
        && rig.world.resource(Airports.class).runways(to.id()).stream()
            .anyMatch(
                runway ->
                    runway.contains(at.x, at.z) && log.touchdownPoint() < runway.length() / 2);
  }

  private String describe(Sortie sortie) {
    return "%s from %s to %s: %s"
        .formatted(
            sortie.type(),
            sortie.from().id(),
            sortie.to().id(),
            FlightLog.of(rig.world, sortie.aircraft()));
  }
}
