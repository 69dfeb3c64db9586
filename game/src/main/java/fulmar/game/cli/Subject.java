package fulmar.game.cli;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Element;
import fulmar.game.loop.Game;
import fulmar.game.scene.Actor;
import fulmar.game.scene.Scene;
import fulmar.game.scene.Scenes;
import fulmar.systems.camera.Cameras;
import fulmar.systems.present.Canvas;
import fulmar.systems.weather.Weather;
import org.joml.Vector3d;

/**
 * What {@code shot} puts before its camera: an aircraft to admire, or a screen as a player meets
 * it.
 */
final class Subject {
  /** The view that is shown unless another is asked for. */
  static final String USUAL_VIEW = "aloe-coast";

  /** The aircraft that is flown to a screen unless another is asked for. */
  static final String USUAL_AIRCRAFT = "wren";

  private Subject() {}

  /** The screens, by their ids. */
  static Catalog<Scene> screens() {
    return Scenes.all();
  }

  /**
   * Brings a game that has just started to the moment of the picture, and returns what draws that
   * moment again.
   */
  static Runnable show(Game game, Shot shot, Size size) {
    game.fit(size.width(), size.height());
    if (shot.from() != null) {
      game.world().resource(Cameras.class).setView(shot.from());
    }
    Runnable redraw = () -> game.advance(0);
    if (shot.aircraft() == null) {
      game.lockstep(1);
    } else if (shot.screen() != null) {
      redraw = play(game, shot.screen(), shot.aircraft(), shot.place())::redraw;
    } else if (shot.from() != null) {
      Ride.show(game, shot.aircraft(), shot.place());
    } else {
      Portrait.show(
          game, shot.aircraft(), shot.place(), shot.angle(), (double) size.width() / size.height());
    }
    // A photographer would wait for a stroke of lightning.
    Weather weather = game.world().resource(Weather.class);
    if (weather.get(Element.LIGHTNING) > 0) {
      weather.strike();
      redraw.run();
    }
    if (shot.screen() == null) {
      game.world().resource(Canvas.class).clear();
    }
    return redraw;
  }

  private static Actor play(Game game, Scene scene, Id type, CameraPlace from) {
    var actor = new Actor(game, type, new Vector3d(from.x(), from.y(), from.z()), from.heading());
    try {
      scene.script().accept(actor);
    } catch (Scene.UnplayableException e) {
      throw new CommandException(ExitStatus.USAGE, String.valueOf(e.getMessage()), e);
    }
    return actor;
  }
}
