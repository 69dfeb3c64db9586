package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Problem;
import fulmar.game.loop.Game;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.camera.CameraActions;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.Keymap;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.Stick;
import fulmar.systems.devices.internal.StickLayout;
import fulmar.systems.devices.internal.Sticks;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.Response;
import fulmar.systems.present.Response.Travel;
import fulmar.systems.present.StickControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BindingsFileTest {
  private static final List<Action> ACTIONS = Desk.STAGE.app(1).resource(Input.class).actions();
  private static final Action SMOKE =
      Action.button("airshow:smoke", InputContext.FLYING).bind(Key.SEMICOLON);

  private final List<Problem> problems = new ArrayList<>();
  private final List<String> log = new ArrayList<>();
  private final Path path;
  private Input input = new Input();
  private Sticks sticks = new Rig().sticks;

  BindingsFileTest(@TempDir Path folder) {
    path = folder.resolve("controls.toml");
  }

  private BindingsFile read(String text, Action... more) throws IOException {
    input = new Input();
    sticks = new Rig().sticks;
    ACTIONS.forEach(input::declare);
    input.declare(more);
    Files.writeString(path, text);
    var file = new BindingsFile(input, sticks);
    assertTrue(file.read(path, problems));
    return file;
  }

  private List<Control> keys(Action action) {
    return input.bindings(action).stream()
        .map(Binding::control)
        .filter(c -> c.family() == Control.Family.KEYBOARD)
        .toList();
  }

  @Test
  void aFileOfVersionOneAlwaysReads() throws IOException {
    read(
        """
        version = 1
        [keyboard]
        pitch = ["-i", "k"]
        gear = "Mouse-Wheel-Up"
        [gamepad]
        doors = ["left-shoulder + north"]
        [sticks]
        throttle-lever = ["stick2.axis3 whole inverted dead-zone=3% curve=20%"]
        look-up = ["-stick2.hat1-down", "stick2.button12"]
        [device.stick2]
        name = "Grip"
        usb = "044f:b10a"
        """);
    assertEquals(List.of(), problems);
    assertEquals(
        List.of(
            new Binding(Key.I, true),
            new Binding(Key.K, false),
            new Binding(PadAxis.LEFT_Y, false)),
        input.bindings(FlyingActions.PITCH));
    assertEquals(List.of(MouseButton.WHEEL_UP), keys(FlyingActions.GEAR));
    assertEquals(
        new Chord(PadButton.LEFT_SHOULDER, PadButton.NORTH),
        input.bindings(FlyingActions.DOORS).getLast().control());
    assertEquals(
        List.of(
            new Binding(
                new StickControl(2, StickControl.Part.AXIS, 3),
                false,
                new Response(Travel.WHOLE, true, 0.03f, 0.2f))),
        input.bindings(FlyingActions.THROTTLE_LEVER));
    assertTrue(
        input
            .bindings(CameraActions.LOOK_UP)
            .contains(new Binding(new StickControl(2, StickControl.Part.HAT_DOWN, 1), true)));
    assertEquals(
        List.of(new Sticks.Slot(2, new Stick("Grip", "044f:b10a", "", ""), null)), sticks.slots());
  }

  @Test
  void everyControlIsReadAsItIsWritten() {
    Stream.of(
            Stream.of(Key.values()),
            Stream.of(MouseButton.values()),
            Stream.of(PadButton.values()),
            Stream.of(PadAxis.values()).map(axis -> new Chord(PadButton.BACK, axis)),
            Stream.of(StickControl.Part.values()).map(part -> new StickControl(12, part, 104)))
        .<Control>flatMap(controls -> controls)
        .flatMap(control -> Stream.of(new Binding(control, true), new Binding(control, false)))
        .forEach(
            binding ->
                assertEquals(
                    binding,
                    BindingWords.read(BindingWords.write(binding), binding.control().family())));
  }

  @Test
  void theDefaultsInItsCommentsAreRightWhenTheMarksAreTakenAway() throws IOException {
    String text = read("").text();
    assertEquals(text, read(text.replaceAll("(?m)^# (?=\\S+ = )", "")).text());
    assertEquals(List.of(), problems);
  }

  @Test
  void eachMistakeIsNamedByItsLineAndEveryGoodLineIsKept() throws IOException {
    read(
        """
        [keyboard]
        flaps = ["5"]
        gear = ["spcae"]
        hook = ["6"
        # a comment
        lights = ["7"]
        dors = ["8"]
        belts = [
          "9",
          "nothing",
        ]
        reverse = ["-4"]
        menu-select = []
        engines = ["0"]
        [gamepda]
        engines = []
        [sticks]
        throttle-lever = ["stick1.axis3"]
        yaw = ["stick1.axis4 dead-zone=80%"]
        roll = ["stick1.axis1"]
        """);
    assertEquals(
        List.of(3, 4, 7, 8, 12, 13, 15, 18, 19), problems.stream().map(Problem::line).toList());
    assertTrue(problems.get(2).message().contains("did you mean \"doors\""), problems.toString());
    assertEquals(List.of(Key.DIGIT_5), keys(FlyingActions.FLAPS));
    assertEquals(List.of(Key.DIGIT_7), keys(FlyingActions.LIGHTS));
    assertEquals(List.of(Key.DIGIT_0), keys(FlyingActions.ENGINES));
    assertEquals(List.of(Key.G), keys(FlyingActions.GEAR));
    assertEquals(MenuActions.SELECT.bindings(), input.bindings(MenuActions.SELECT));
    assertEquals(1, Keymap.stickOf(input.bindings(FlyingActions.ROLL).getLast()));
  }

  @Test
  void theBindingsOfAModOrAStickThatIsAwayAreKept() throws IOException {
    BindingsFile file = read("", SMOKE);
    var stick = new Stick("Grip \"X\"", "0000:0001", "7", "\\\\?\\hid#vid");
    sticks.plug(stick, new StickLayout(StickLayout.Role.STICK, List.of(0f, 0f, 1f), 8, 1), input);
    input.rebind(SMOKE, List.of(new Binding(Key.HOME, false)));
    String text = file.text();

    file = read(text);
    new Keymap(input).reset(FlyingActions.PITCH, sticks);
    assertEquals(text, read(file.text(), SMOKE).text());
    assertEquals(List.of(Key.HOME), keys(SMOKE));
    assertEquals(stick, sticks.slots().getFirst().stick());
    assertEquals(List.of(), problems);
  }

  @Test
  void twinsAreKnownBySerialNumberThenByPort() {
    var layout = new StickLayout(StickLayout.Role.STICK, List.of(), 0, 0);
    sticks.remember(1, new Stick("Grip", "1:1", "", "left"));
    sticks.remember(2, new Stick("Grip", "1:1", "", "right"));
    sticks.remember(3, new Stick("Pro", "1:2", "A", "left"));
    sticks.remember(4, new Stick("Pro", "1:2", "B", "right"));
    assertEquals(2, sticks.plug(new Stick("Grip", "1:1", "", "right"), layout, input));
    assertEquals(1, sticks.plug(new Stick("Grip", "1:1", "", "hub"), layout, input));
    assertEquals(4, sticks.plug(new Stick("Pro", "1:2", "B", "left"), layout, input));
  }

  /** Plays for a moment, gives the gear a key, and returns the key of the bulletin shown. */
  private String play() {
    try (var keeper = new BindingsKeeper(path, log::add);
        var game = new Game(Desk.STAGE.app(1).add(keeper).start())) {
      input = game.world().resource(Input.class);
      game.advance(0.1);
      input.rebind(FlyingActions.GEAR, List.of(new Binding(Key.END, false)));
      var shown = game.world().resource(Bulletins.class).shown();
      return shown == null ? "" : shown.key();
    }
  }

  @Test
  void aChangeOutlastsTheGameAndAFileWithAMistakeIsSetAsideFirst() throws IOException {
    String mistaken = "[keyboard]\nflaps = [\"5\"]\nhook = 6\n";
    Files.writeString(path, mistaken);
    assertEquals("file.mistake", play());
    assertTrue(log.getFirst().contains("controls.toml:3:"), log.toString());
    assertEquals(mistaken, Files.readString(path.resolveSibling("controls.toml.old")));
    read(Files.readString(path));
    assertEquals(
        List.of(List.of(Key.END), List.of(Key.DIGIT_5)),
        List.of(keys(FlyingActions.GEAR), keys(FlyingActions.FLAPS)));
  }

  @Test
  void aNewerFileIsNeitherUsedNorChanged() throws IOException {
    String newer = "version = 2\n[keyboard]\nflaps = [\"5\"]\n[thought]\ngear = 1\n";
    Files.writeString(path, newer);
    assertEquals("file.unused", play());
    assertEquals(List.of(Key.F), keys(FlyingActions.FLAPS));
    assertEquals(newer, Files.readString(path));
  }

  @Test
  void noiseInPlaceOfTheFileLeavesTheDefaults() throws IOException {
    byte[] noise = new byte[4096];
    for (int seed = 0; seed < 3; seed++) {
      Files.write(path, noise);
      ACTIONS.forEach(input::declare);
      assertFalse(BindingsKeeper.check(path, input).isEmpty());
      assertEquals(0, input.rebindings());
      new Random(seed).nextBytes(noise);
    }
  }
}
