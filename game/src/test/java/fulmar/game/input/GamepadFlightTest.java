package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.game.window.EventQueue;
import fulmar.systems.body.Motion;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import java.util.function.IntConsumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;

class GamepadFlightTest {
  @Test
  void aGamepadAloneTakesOffTurnsAndAfterBeingUnpluggedQuits() {
    Content content = Content.load(Mods.base());
    Stage stage = Stage.load(content, Folders.of(System.getenv()), 2);
    World world = stage.app(1).start();
    Session session = world.resource(Session.class);
    try (Game game = new Game(world);
        EventQueue events = new EventQueue();
        Devices devices = new Devices(world.resource(Input.class), session)) {
      IntConsumer play =
          seconds -> {
            for (int frame = 0; frame < 10 * seconds; frame++) {
              events.drain(devices);
              game.advance(0.1);
            }
          };
      Start start = Start.onRunway(stage.landscape().airports().get("aloe").runways().getFirst());
      long wren =
          world.resource(Fleet.class).spawnPlayer(world, content.aircraft().resolve("wren"), start);
      VirtualGamepad pad = new VirtualGamepad();
      play.accept(2);
      assertEquals(0, world.get(wren, Motion.VELOCITY, new Vector3f()).length(), 0.1);

      pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
      pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, 0.8f);
      play.accept(40);
      assertTrue(world.get(wren, Instruments.HEIGHT) > 30);

      float heading = world.get(wren, Instruments.HEADING);
      pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, 0);
      pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 1);
      play.accept(4);
      assertTrue(Math.sin(world.get(wren, Instruments.HEADING) - heading) > 0.2, "It turns right");
      assertFalse(world.has(wren, Aircraft.CRASHED));

      long ticks = world.ticks();
      pad.unplug();
      pad = new VirtualGamepad();
      play.accept(1);
      assertEquals(ticks, world.ticks());
      pad.press(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, true);
      events.drain(devices);
      pad.press(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, false);
      play.accept(1);
      pad.press(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
      play.accept(1);
      assertTrue(session.quitting());
    }
  }
}
