package fulmar.systems.weather;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.ecs.App;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.present.Input;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WeatherTest {
  private static final Catalog<Conditions> KINDS = Rig.CONTENT.weather();
  private static final int SECOND = 120;

  private final World world = new App().add(new WeatherPlugin(KINDS)).start();
  private final Weather weather = world.resource(Weather.class);
  private final Wind wind = world.resource(Wind.class);

  @AfterEach
  void close() {
    world.close();
  }

  private void run(double seconds, Runnable eachTick) {
    for (int i = 0; i < seconds * SECOND; i++) {
      world.resource(Input.class).beginTick();
      world.tick();
      eachTick.run();
    }
  }

  private void run(double seconds) {
    run(seconds, () -> {});
  }

  @Test
  void everyPairOfKindsBlendsWithoutAStepOrAnOvershoot() {
    for (Conditions from : KINDS.values()) {
      for (Conditions to : KINDS.values()) {
        weather.set(from);
        weather.blendTo(to, 5);
        Map<Element, Double> last = new EnumMap<>(Element.class);
        run(
            5.1,
            () -> {
              for (Element element : Element.values()) {
                double now = weather.get(element);
                double whole = to.get(element) - from.get(element);
                double step = now - last.getOrDefault(element, from.get(element));
                assertTrue(step * whole >= -1e-12, element.name());
                assertEquals(0, step, Math.abs(whole) / 150 + 1e-12, element.name());
                last.put(element, now);
              }
            });
        last.forEach((element, value) -> assertEquals(to.get(element), value));
      }
    }
  }

  @Test
  void aBlendThatIsInterruptedGoesOnFromWhereItWas() {
    weather.blendTo(KINDS.get("storm"), 10);
    run(5);
    double cover = weather.get(Element.CLOUD_COVER);
    weather.blendTo(KINDS.get("clear"), 10);
    assertEquals(0.5, cover, 0.01);
    assertEquals(cover, weather.get(Element.CLOUD_COVER));
  }

  @Test
  void rainComesAfterItsCloudsAndTheGroundDriesAfterIt() {
    weather.set(KINDS.get("clear"));
    weather.blendTo(KINDS.get("storm"), 60);
    run(30);
    assertTrue(weather.get(Element.RAIN) < weather.get(Element.CLOUD_COVER) / 3);
    run(60);
    assertEquals(1, weather.wetness(), 1e-9);
    weather.blendTo(KINDS.get("clear"), 0);
    run(30);
    assertEquals(0.8, weather.wetness(), 0.01);
    run(130);
    assertEquals(0, weather.wetness());
  }

  @Test
  void aStormsWindGustsSmoothlyAboutItsMeanAndDrivesItsClouds() {
    Conditions storm = KINDS.get("storm");
    weather.set(storm);
    run(1);
    var speeds = new DoubleSummaryStatistics();
    var sum = new Vector3d();
    var last = new Vector3d(wind.velocity());
    run(
        600,
        () -> {
          assertTrue(last.distance(wind.velocity()) < 0.1);
          sum.add(last.set(wind.velocity()));
          speeds.accept(last.length());
        });
    double mean = storm.get(Element.WIND_SPEED);
    assertEquals(mean, sum.length() / (600 * SECOND), 1);
    assertEquals(storm.get(Element.WIND_FROM), Math.atan2(-sum.x, sum.z), 0.05);
    assertEquals(mean + 0.85 * storm.get(Element.GUSTS), speeds.getMax(), 2);
    assertEquals(Math.atan2(sum.x, sum.z), Math.atan2(weather.driftX(), weather.driftZ()), 0.05);
  }

  @Test
  void aWindThatWasSetHoldsThroughAStormUntilItIsReleased() {
    weather.set(KINDS.get("storm"));
    wind.set(0, 3);
    run(1);
    assertEquals(0, wind.velocity().distance(0, 0, 3), 1e-12);
    wind.release();
    run(1);
    assertTrue(wind.velocity().x() < -5);
  }

  @Test
  void aStormFlashesAtItsRateAndNeverMoreThanThriceInASecond() {
    weather.set(KINDS.get("storm"));
    Lightning lightning = world.resource(Lightning.class);
    List<Long> flashes = new ArrayList<>();
    float[] last = {0};
    run(
        1200,
        () -> {
          world.present(1f / SECOND, 0);
          if (lightning.flash() > last[0]) {
            flashes.add(world.ticks());
          }
          last[0] = lightning.flash();
        });
    assertEquals(160, weather.strokes(), 35);
    assertEquals(2 * lightning.count(), flashes.size(), 1);
    for (int i = 3; i < flashes.size(); i++) {
      assertTrue(flashes.get(i) - flashes.get(i - 3) > SECOND);
    }
  }

  @Test
  void changeableWeatherMeetsEveryKindByStepsAndIsMostlyGood() {
    weather.set(KINDS.get("fair"));
    run(400);
    assertEquals(Id.base("fair"), weather.conditions());
    weather.setChangeable(true);
    List<Conditions> spells = new ArrayList<>(List.of(KINDS.get("fair")));
    for (int spell = 0; spell < 3000; spell++) {
      weather.advance(400);
      run(1.0 / SECOND);
      Conditions next = KINDS.get(weather.conditions());
      assertEquals(spells.getLast().severity(), next.severity(), 0.351);
      spells.add(next);
    }
    assertEquals(Set.copyOf(KINDS.values()), Set.copyOf(spells));
    assertTrue(spells.stream().filter(kind -> kind.severity() < 0.3).count() > 1800);
  }

  @Test
  void thePlayersKeyGoesThroughEveryKind() {
    Set<Id> met = new HashSet<>();
    for (int press = 0; press < KINDS.size(); press++) {
      world.resource(Input.class).tap(WeatherPlugin.NEXT);
      run(0.1);
      met.add(weather.conditions());
    }
    assertEquals(Set.copyOf(KINDS.ids()), met);
  }

  @Test
  void aSnapshotInTheMiddleOfABlendGoesOnTheSame() {
    weather.blendTo(KINDS.get("storm"), 20);
    run(8);
    Snapshot middle = world.snapshot();
    run(30);
    long hash = world.stateHash();
    weather.set(KINDS.get("fog"));
    assertNotEquals(hash, world.stateHash());
    world.restore(middle);
    run(30);
    assertEquals(hash, world.stateHash());
  }

  @Test
  void brakingTakesLongerInRainAndLongerStillOnSnow() {
    double dry = stoppingDistance("fair");
    double wet = stoppingDistance("rain");
    assertTrue(wet > 1.1 * dry, wet + " against " + dry);
    assertTrue(stoppingDistance("snow") > 1.2 * wet);
  }

  @Test
  void aStormsWavesReachAnAircraftThatAFairDaysDoNot() {
    assertFalse(hitsTheSeaAtTwoMetres("fair"));
    assertTrue(hitsTheSeaAtTwoMetres("storm"));
  }

  private static boolean hitsTheSeaAtTwoMetres(String kind) {
    try (var rig = new Rig(Rig.island())) {
      rig.world.resource(Weather.class).set(KINDS.get(kind));
      rig.spawn(Rig.WREN, Start.aloft(0, 2, 20_000, Math.PI / 2));
      for (int tick = 0; tick < 20 * SECOND && !rig.log().crashed(); tick++) {
        rig.world.set(rig.aircraft, Pose.POSITION, 0.4 * tick, 2, 20_000);
        rig.world.set(rig.aircraft, Pose.ORIENTATION, new Quaternionf());
        rig.world.set(rig.aircraft, Motion.VELOCITY, 0, 0, -48);
        rig.tick();
      }
      return rig.log().crash() == Crash.SEA;
    }
  }

  private static double stoppingDistance(String kind) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.world.resource(Weather.class).set(KINDS.get(kind));
      rig.spawn(Rig.WREN, Start.onRunway(Rig.RUNWAY));
      double start = rig.position().x;
      rig.world.set(rig.aircraft, Motion.VELOCITY, 20, 0, 0);
      rig.runUntil(60, () -> rig.velocity().length() < 0.1);
      return rig.position().x - start;
    }
  }
}
