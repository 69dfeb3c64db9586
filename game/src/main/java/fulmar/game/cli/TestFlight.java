package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.content.Id;
import fulmar.systems.trials.Reading;
import fulmar.systems.trials.Trials;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The results of all the test cards for one aircraft. */
record TestFlight(
    AircraftSpec spec,
    Reading stall,
    Reading flapStall,
    Optional<Reading> cruise,
    Optional<Reading> climb,
    Optional<Reading> takeOff,
    Optional<Reading> landing,
    Reading glide,
    Reading roll) {

  static TestFlight of(Content content, Id type, int threads) {
    try (var trials = new Trials(content, type, threads)) {
      return new TestFlight(
          content.aircraft().get(type),
          trials.stall(false),
          trials.stall(true),
          trials.cruise(),
          trials.climb(),
          trials.takeOff(),
          trials.landing(),
          trials.glide(),
          trials.roll());
    }
  }

  boolean powered() {
    return spec.engines().kind() != EngineKind.NONE;
  }

  Fields fields() {
    return new Fields()
        .put("name", spec.name())
        .put("stall_m_s", stall.value())
        .put("stall_flaps_m_s", flapStall.value())
        .put("cruise_m_s", value(cruise))
        .put("climb_m_s", value(climb))
        .put("takeoff_roll_m", value(takeOff))
        .put("landing_roll_m", value(landing))
        .put("glide_ratio", glide.value())
        .put("climb_speed_m_s", climb.map(best -> best.at().x()).orElse(null))
        .put("glide_speed_m_s", glide.at().x())
        .put("roll_deg_s", Math.toDegrees(roll.value()));
  }

  /** Says which cards that apply could not be flown, and what to change. */
  List<String> failures() {
    List<String> failures = new ArrayList<>();
    if (powered() && cruise.isEmpty()) {
      failures.add("It cannot hold its height at cruise power: lower cruise_altitude.");
    }
    if (powered() && takeOff.isEmpty()) {
      failures.add("It did not take off: give it more power, less mass or a lower stall speed.");
    }
    if (landing.isEmpty()) {
      failures.add("It did not land and stop in one piece: check its stall speed and its shape.");
    }
    return failures;
  }

  private static @Nullable Double value(Optional<Reading> reading) {
    return reading.map(Reading::value).orElse(null);
  }
}
