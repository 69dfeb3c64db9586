package fulmar.game.cli;

import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.game.scene.Scene;
import fulmar.systems.camera.Cameras;
import org.jspecify.annotations.Nullable;

/**
 * What one picture shows.
 *
 * @param timeOfDay seconds after midnight
 * @param aircraft the one before the camera, or the one flown to the screen; null for none
 * @param screen null for the scene alone
 * @param from the camera through which the player's aircraft is seen; null for the place's own
 * @param angle the side from which an aircraft before the camera is seen
 */
record Shot(
    CameraPlace place,
    double timeOfDay,
    Conditions weather,
    @Nullable Id aircraft,
    @Nullable Scene screen,
    Cameras.@Nullable View from,
    Portrait.Angle angle,
    boolean greyscale) {

  /** The scene alone. */
  static Shot of(CameraPlace place, double timeOfDay, Conditions weather) {
    return new Shot(place, timeOfDay, weather, null, null, null, Portrait.Angle.FRONT, false);
  }

  Shot showing(@Nullable Id type, @Nullable Scene which) {
    return new Shot(place, timeOfDay, weather, type, which, from, angle, greyscale);
  }

  Shot seenFrom(Cameras.@Nullable View camera) {
    return new Shot(place, timeOfDay, weather, aircraft, screen, camera, angle, greyscale);
  }

  Shot at(Portrait.Angle side) {
    return new Shot(place, timeOfDay, weather, aircraft, screen, from, side, greyscale);
  }

  Shot inGreyscale(boolean grey) {
    return new Shot(place, timeOfDay, weather, aircraft, screen, from, angle, grey);
  }
}
