package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.weather.Conditions;
import fulmar.ecs.App;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.World;
import fulmar.game.input.Prompts;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Action;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.Session;
import fulmar.systems.present.Visible;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GameTest {
  private static final Stage STAGE = Stage.bare(Content.load(Mods.base()));
  private static final int TICKS = 2400;

  private static long spawn(World world, Start start) {
    return world.resource(Fleet.class).spawnPlayer(world, Id.base("wren"), start);
  }

  /** The state after each tick of a flight whose keys depend on the tick alone. */
  private static List<String> states(IntToDoubleFunction frameSeconds) {
    List<String> states = new ArrayList<>();
    App app = STAGE.app(2);
    app.system(
        "test:keys",
        Phase.REACT,
        access -> {
          Input input = access.writesResource(Input.class);
          access.with(Player.PLAYER);
          var position = access.reads(Pose.POSITION);
          var orientation = access.reads(Pose.ORIENTATION);
          return rows -> {
            input.set(FlyingActions.ROLL, (int) rows.tick() / 200 % 3 - 1);
            input.set(FlyingActions.PITCH, (int) rows.tick() / 310 % 2);
            states.add(
                position.x(0) + " " + position.y(0) + " " + position.z(0) + " " + orientation.w(0));
          };
        });
    try (Game game = new Game(app.start())) {
      spawn(game.world(), Start.aloft(0, 500, 0, 0));
      for (int frame = 0; game.world().ticks() < TICKS; frame++) {
        game.advance(frameSeconds.applyAsDouble(frame));
      }
    }
    return states.subList(0, TICKS);
  }

  @Test
  void theSameKeysGiveTheSameStateEachTickAtAnyFrameRateAndAcrossAHitch() {
    List<String> expected = states(_ -> 1.0 / 60);
    assertEquals(TICKS, Set.copyOf(expected).size());
    assertEquals(expected, states(_ -> 1.0 / 15));
    assertEquals(expected, states(_ -> 1.0 / 240));
    assertEquals(expected, states(frame -> frame == 100 ? 2 : 1.0 / 144));
  }

  @Test
  void catchingUpIsCappedAndAPauseHoldsTheTicks() {
    try (Game game = new Game(STAGE.app(1).start())) {
      game.advance(10);
      assertEquals(30, (double) game.world().ticks(), 1);
      long ticks = game.world().ticks();
      game.world().resource(Session.class).setPaused(true);
      game.advance(0.1);
      assertEquals(ticks, game.world().ticks());
    }
  }

  @Test
  void framesBetweenTicksShowEvenMotionAndARestartShowsNoSmear() {
    try (Game game = new Game(STAGE.app(1).start())) {
      World world = game.world();
      long aircraft = spawn(world, Start.aloft(0, 500, 0, 0));
      game.advance(0.25);
      double last = world.get(aircraft, Visible.POSITION, new Vector3d()).z;
      double speed = world.get(aircraft, Motion.VELOCITY, new Vector3f()).z;
      for (int frame = 0; frame < 100; frame++) {
        game.advance(1.0 / 165);
        double shown = world.get(aircraft, Visible.POSITION, new Vector3d()).z;
        assertEquals(speed / 165, shown - last, 0.005);
        last = shown;
      }
      world.resource(Input.class).tap(FlyingActions.RESTART);
      for (int frame = 0; frame < 20; frame++) {
        game.advance(1.0 / 500);
        double shown = world.get(aircraft, Visible.POSITION, new Vector3d()).z;
        assertTrue(shown < last || Math.abs(shown) < 3, "shown at " + shown);
      }
      assertEquals(0, world.get(aircraft, Visible.POSITION, new Vector3d()).z, 3);
    }
  }

  @Test
  void aModelIsPlacedTheSameBeforeTheCameraAtTheOriginAnd100KmOut() {
    List<Vector3f> places = new ArrayList<>();
    for (double offset : new double[] {0, 100_000.37}) {
      try (Game game = new Game(STAGE.app(1).start())) {
        // In any weather the air differs from place to place.
        game.world().resource(Weather.class).set(Conditions.calm());
        spawn(game.world(), Start.aloft(offset, 500, offset, 1));
        Screen screen =
            new Screen(game, STAGE.content().translations(), Prompts.US_KEYBOARD, Quality.LOW);
        game.lockstep(60);
        RenderFrame frame = screen.frame(1280, 720);
        // The others are the airports' windsocks.
        List<Vector3f> near =
            IntStream.range(0, frame.meshes.count())
                .mapToObj(
                    i -> frame.meshes.matrix(i, new Matrix4f()).getTranslation(new Vector3f()))
                .filter(place -> place.length() < 400)
                .toList();
        assertEquals(1, near.size());
        places.addAll(near);
      }
    }
    assertEquals(14, places.getFirst().length(), 1);
    assertEquals(0, places.getFirst().distance(places.getLast()), 1e-4);
  }

  /** A mod as its author would write it, against the public API alone. */
  @Test
  void aPluginCanExtendAircraftDeclareAnActionAndDrawOnTheHud() {
    FloatField litres = Component.named("fuel:tank").saved().floatField("litres", 120);
    Action dump = Action.button("fuel:dump", InputContext.FLYING).bind(Key.J);
    Plugin mod =
        app -> {
          app.resource(Input.class).declare(dump);
          app.extend(Aircraft.PREFAB).with((Component) litres.schema());
          app.system(
                  "fuel:burn",
                  Phase.SIMULATE,
                  access -> {
                    var input = access.resource(Input.class);
                    var tank = access.writes(litres);
                    return _ -> tank.set(0, input.pressed(dump) ? 0 : tank.get(0));
                  })
              .before(Aircraft.FORCES)
              .parallel();
          app.system(
              "fuel:gauge",
              Phase.PRESENT,
              access -> {
                var canvas = access.writesResource(Canvas.class);
                var tank = access.reads(litres);
                return _ -> canvas.at(Anchor.TOP_RIGHT).number(tank.get(0), -200, 200);
              });
        };
    try (Game game = new Game(STAGE.app(2).add(mod).start())) {
      World world = game.world();
      long aircraft =
          world.resource(Fleet.class).spawn(world, Id.base("wren"), Start.parked(0, 0, 0));
      Screen screen =
          new Screen(game, STAGE.content().translations(), Prompts.US_KEYBOARD, Quality.LOW);
      game.lockstep(1);
      int threeDigits = screen.frame(1280, 720).ui.count();
      world.resource(Input.class).tap(dump);
      game.lockstep(1);
      assertEquals(0, world.get(aircraft, litres));
      assertEquals(threeDigits, 3 * screen.frame(1280, 720).ui.count());
      assertTrue(threeDigits > 0);
    }
  }
}
