package fulmar.systems.hangar;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.freeflight.internal.Choice;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.Models;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.Pictures;
import fulmar.systems.saves.Saves;
import java.util.List;

/**
 * Registers the hangar. Add it after the walker's and the free flight's plugins, and before what
 * reads the camera.
 */
public final class HangarPlugin implements Plugin {
  /** Turns the turntable. */
  public static final Action TURN =
      Action.axis("fulmar:turntable", InputContext.MENU).bind(Key.Z, Key.X).bind(PadAxis.RIGHT_X);

  /** Raises or lowers the eye. */
  public static final Action RISE =
      Action.axis("fulmar:hangar-view", InputContext.MENU)
          .bind(Key.PAGE_DOWN, Key.PAGE_UP)
          .bindInverted(PadAxis.RIGHT_Y);

  /** Creates the plugin. */
  public HangarPlugin() {}

  @Override
  public void build(App app) {
    Choice.of(app);
    app.resource(Input.class).declare(TURN, RISE);
    app.provide(Turntable.class, new Turntable());
    List<Exhibit> exhibits = Exhibit.all(app);
    var silhouettes = new Silhouettes(Pictures.of(app), exhibits);
    Screens.of(app)
        .register(Screens.HANGAR, access -> new HangarScreen(access, exhibits, silhouettes));
    Saves.of(app);
    Screens.of(app).register(PurchaseScreen.ID, access -> new PurchaseScreen(access, exhibits));
    Models models = Models.of(app);
    var looks =
        new Showroom.Looks(
            models.register(Id.base("hangar"), Hall::model),
            models.register(Id.base("turntable"), Furniture::turntable),
            models.register(Id.base("cradle"), Furniture::cradle),
            models.register(Id.base("tool-chest"), Furniture::tools),
            models.indexOf(Id.base("pilot")));
    app.onStart(Showroom::spawn);
    app.system("fulmar:showroom", Phase.PRESENT, access -> new Showroom(access, exhibits, looks));
  }
}
