package fulmar.systems.devices;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Input;
import fulmar.systems.present.Rumble;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** Adds the screens for bindings, the controls on screen, and rumble. Add it after the HUD. */
public final class DevicesPlugin implements Plugin {
  static final String BINDING = "fulmar:binding";
  static final String AXIS = "fulmar:axis";

  /** Seconds for which a new strength of rumble is felt. */
  private static final float SAMPLE_SECONDS = 0.4f;

  /** Creates the plugin. */
  public DevicesPlugin() {}

  @Override
  public void build(App app) {
    Rig.of(app);
    Rumble.of(app);
    var choice = new Choice();
    Screens screens = Screens.of(app);
    screens.register(Screens.BINDINGS, access -> new BindingsScreen(access, choice));
    screens.register(BINDING, access -> new BindingScreen(access, choice));
    screens.register(AXIS, access -> new AxisScreen(access, choice));
    app.system("fulmar:device-settings", Phase.PRESENT, DevicesPlugin::followSettings);
    app.system("fulmar:rumble", Phase.PRESENT, Tremors::new);
    app.system("fulmar:touch-controls", Phase.PRESENT, TouchOverlay::new);
    app.system("fulmar:yoke-cue", Phase.PRESENT, YokeCue::new);
    app.system("fulmar:pause-button", Phase.PRESENT, PauseButton::new);
    app.system("fulmar:chord-card", Phase.PRESENT, ChordCard::new);
  }

  private static Body followSettings(Access access) {
    Input input = access.writesResource(Input.class);
    Settings settings = access.resource(Settings.class);
    Rumble rumble = access.writesResource(Rumble.class);
    Screens screens = access.resource(Screens.class);
    double[] strength = {0};
    return _ -> {
      input.invert(FlyingActions.PITCH, settings.get(GameSettings.INVERT_PITCH));
      if (strength[0] != settings.get(GameSettings.RUMBLE) && screens.isOnTop(Screens.SETTINGS)) {
        rumble.jolt(1, 1, SAMPLE_SECONDS);
      }
      strength[0] = settings.get(GameSettings.RUMBLE);
    };
  }
}
