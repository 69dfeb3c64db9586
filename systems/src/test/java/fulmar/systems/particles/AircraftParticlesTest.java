package fulmar.systems.particles;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Visible;
import fulmar.systems.present.internal.Emission;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AircraftParticlesTest {
  @Test
  void aFailedEnginesPropellerRunsDownAlone() {
    try (var show = new Show(Rig.PLAIN)) {
      World world = show.world;
      long condor =
          world.resource(Fleet.class).spawn(world, Id.base("condor"), Start.aloft(0, 4000, 0, 0));
      show.run(0.5);
      world.set(condor, Aircraft.FAILED_ENGINES, 1 << 1);
      show.run(1);
      assertTrue(world.get(condor, Visible.CHANNELS, Channels.propellerBlur(1)) > 0.2);
      show.run(5);
      float stopped = world.get(condor, Visible.CHANNELS, Channels.propellerAngle(1));
      show.run(0.5);

      assertEquals(stopped, world.get(condor, Visible.CHANNELS, Channels.propellerAngle(1)));
      for (int engine = 0; engine < 4; engine++) {
        float blur = world.get(condor, Visible.CHANNELS, Channels.propellerBlur(engine));
        assertEquals(engine == 1, blur == 0, "engine " + engine);
      }
    }
  }

  private static final double EAST = Math.PI / 2;
  private static final Landscape SEA = Landscape.of(Terrain.flat(-30));

  private static Landscape strip(Surface surface) {
    var runway = new Runway(0, 0, EAST, 3000, 45, 10, surface);
    return Landscape.of(Terrain.flat(10), Rig.airport("strip", runway));
  }

  private static Set<String> named(String kinds) {
    return kinds.isEmpty() ? Set.of() : Set.of(kinds.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "ASPHALT, clear, 15, ''",
    "ASPHALT, rain, 15, wheel-spray",
    "ASPHALT, snow, 15, powder-snow",
    "GRASS, clear, 15, grass",
    "DIRT, clear, 15, dust",
    "DIRT, rain, 15, wheel-spray",
    "SNOW, clear, 15, powder-snow",
    "DIRT, clear, 0, ''"
  })
  void rollingWheelsThrowUpWhatLiesThere(Surface surface, String weather, int speed, String kinds) {
    try (var show = new Show(strip(surface)).in(weather).with(Start.parked(100, 0, EAST))) {
      show.world.set(show.aircraft, Controls.BRAKES, 0);
      show.world.set(show.aircraft, Motion.VELOCITY, (float) speed, 0, 0);
      assertEquals(named(kinds), show.run(0.5).kinds());
    }
  }

  @ParameterizedTest
  @CsvSource({"DIRT, 0.8, dust exhaust", "ASPHALT, 0.8, exhaust", "DIRT, 0.05, ''"})
  void openingTheThrottleSmokesAndBlowsDust(Surface surface, float throttle, String kinds) {
    try (var show = new Show(strip(surface)).with(Start.parked(100, 0, EAST))) {
      show.world.set(show.aircraft, Controls.THROTTLE, throttle);
      assertEquals(named(kinds), show.run(1.2).kinds());
    }
  }

  @ParameterizedTest
  @CsvSource({"clear, 2", "rain, 0"})
  void eachMainTyreSmokesAtTouchdownOnADryRunway(String weather, int puffs) {
    try (var show = new Show(Rig.PLAIN).in(weather).with(Start.aloft(100, 11.6, 0, EAST))) {
      show.world.set(show.aircraft, Motion.VELOCITY, 26, -1, 0);
      assertEquals(List.of(), show.run(0.02).of("tyre-smoke"));
      for (int i = 0; i < 200 && show.world.get(show.aircraft, Instruments.ON_GROUND) == 0; i++) {
        show.run(1 / 60.0);
      }
      assertEquals(1, show.world.get(show.aircraft, Instruments.ON_GROUND));
      assertEquals(puffs, show.of("tyre-smoke").size());
      show.of("tyre-smoke").forEach(puff -> assertEquals(10, puff.from().position().y(), 0.1));
    }
  }

  @ParameterizedTest
  @CsvSource({"4, spray", "30, ''", "2000, ''", "3500, contrail"})
  void levelFlightLeavesSprayRightDownAndAContrailRightUp(double height, String kinds) {
    try (var show = new Show(SEA).with(Start.aloft(0, height, 0, EAST))) {
      show.world.set(show.aircraft, Controls.THROTTLE, 0.5f);
      show.world.set(show.aircraft, Aircraft.POWER, 0.5f);
      assertEquals(named(kinds), show.run(0.5).kinds());
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "0.1, 0"})
  void onlyAHardPullDrawsVapourFromTheTips(float stick, int tips) {
    try (var show = new Show(SEA).with(Start.aloft(0, 500, 0, EAST))) {
      show.world.set(show.aircraft, Controls.PITCH, stick);
      List<Emission> vapour = show.run(1).of("wingtip-vapour");
      assertEquals(tips, vapour.stream().map(Emission::seed).distinct().count());
      vapour.forEach(tip -> assertEquals(5.3, Math.abs(tip.to().position().z()), 0.5));
    }
  }

  private static Show crash(Landscape landscape) {
    var show = new Show(landscape).with(Start.aloft(0, 40, 500, EAST)).run(0.05);
    show.world.set(
        show.aircraft, Pose.POSITION, 0, landscape.terrain().height(0, 0) > 0 ? 14 : 4, 500);
    show.world.set(show.aircraft, Motion.VELOCITY, 30, -40, 0);
    show.run(0.3);
    assertTrue(show.world.has(show.aircraft, Aircraft.CRASHED));
    return show;
  }

  @Test
  void aWreckBlowsUpThenBurnsAndGivesLightUntilItIsRestarted() {
    try (var show = crash(Rig.PLAIN)) {
      assertTrue(show.kinds().containsAll(named("debris fireball fire")), show.kinds().toString());
      assertEquals(named("fire"), show.run(10).kinds());
      assertEquals(1, show.world.resource(Lights.class).count());

      show.world.set(show.world.send(Aircraft.RESTART), Aircraft.RESTARTED, show.aircraft);
      assertEquals(Set.of(), show.run(0.1).kinds());
      assertEquals(0, show.world.resource(Lights.class).count());
    }
  }

  @Test
  void aDitchingSplashesOnceAndNothingBurns() {
    try (var show = crash(SEA)) {
      assertEquals(1, show.of("splash").size());
      assertEquals(List.of(), show.of("fire"));
      assertEquals(Set.of(), show.run(10).kinds());
    }
  }

  private static void busy(World world) {
    Fleet fleet = world.resource(Fleet.class);
    fleet.spawn(world, Rig.WREN, Start.aloft(0, 3600, 0, EAST));
    world.set(fleet.spawn(world, Rig.WREN, Start.parked(0, 200, EAST)), Controls.THROTTLE, 1);
    world.set(fleet.spawn(world, Rig.WREN, Start.aloft(0, 300, 0, EAST)), Controls.PITCH, 1);
    world.set(fleet.spawn(world, Rig.WREN, Start.aloft(0, 20, 99, EAST)), Controls.PITCH, -1);
  }

  @Test
  void particlesLeaveTheSimulationsHashAlone() {
    try (var show = new Show(Rig.PLAIN);
        World bare = Show.flying(Rig.PLAIN).headless().start()) {
      busy(show.world);
      busy(bare);
      for (int tick = 0; tick < 360; tick++) {
        bare.tick();
      }
      assertTrue(show.run(3).kinds().containsAll(named("contrail grass fire")));
      assertEquals(bare.stateHash(), show.world.stateHash());
    }
  }

  @Test
  void framesAllocateNothingOnceWarm() {
    try (var show = new Show(Rig.PLAIN)) {
      busy(show.world);
      var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      long least = Long.MAX_VALUE;
      show.run(2);
      // The JIT itself allocates now and then, but a fault would show in every round.
      for (int round = 0; round < 6; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        show.run(2);
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertTrue(show.kinds().containsAll(named("contrail grass fire")));
      assertEquals(0, least);
    }
  }
}
