package fulmar.systems.menu;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.present.Input;

/** Shows the open {@link Screens}. Add it after the HUD, which an open screen hides. */
public final class MenuPlugin implements Plugin {
  /** The PRESENT system that shows the top screen. What is drawn after it is never hidden. */
  public static final String SHOW = "fulmar:menus";

  /** Creates the plugin. */
  public MenuPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class)
        .declare(
            MenuActions.PAUSE,
            MenuActions.UP,
            MenuActions.DOWN,
            MenuActions.LEFT,
            MenuActions.RIGHT,
            MenuActions.SELECT,
            MenuActions.BACK,
            MenuActions.PREVIOUS,
            MenuActions.NEXT,
            MenuActions.SECOND,
            MenuActions.THIRD);
    Screens.of(app);
    app.system(SHOW, Phase.PRESENT, Usher::new);
  }
}
