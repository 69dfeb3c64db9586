package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Image;
import fulmar.game.photo.Album;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.flight.Start;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.photo.Shutter;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Effects;
import fulmar.systems.present.Session;
import fulmar.systems.present.internal.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhotoModeTest {
  private static Seat framing() {
    var seat = new Seat("wren", Start.aloft(0, 600, 0, 0));
    seat.tap(PhotoActions.PHOTO);
    return seat;
  }

  @Test
  void thePanelIsWorkedByButtonsAndByThePointerAndLeavesNothingBehind() {
    try (var seat = framing()) {
      Effects effects = seat.world.resource(Effects.class);
      Camera camera = seat.world.resource(Camera.class);
      long hash = seat.world.stateHash();
      float fov = camera.verticalFov();
      seat.push(PhotoActions.ADJUST, -1);
      seat.push(PhotoActions.CHOOSE, 1);
      seat.push(PhotoActions.CHOOSE, 1);
      seat.push(PhotoActions.ADJUST, 1);
      seat.frame(0);
      assertTrue(camera.verticalFov() < 0.98 * fov);
      assertEquals(0.1, effects.exposureStops(), 1e-6);

      seat.click("photo.greyscale", 10, 0);
      seat.click("photo.roll", 255, 28);
      seat.click("photo.grid", 10, 0);
      assertEquals(1, effects.greyscale());
      assertEquals(-1, camera.orientation().transform(new Vector3f(1, 0, 0)).y, 0.02);
      seat.assertFits();
      seat.assertAllocatesNothing();
      seat.click("photo.hide-panel", 10, 0);
      seat.play(4);
      assertEquals(8, seat.marks(mark -> mark.kind == Mark.Kind.LINE).size());
      assertEquals(8, seat.canvas.markCount(), "the grid alone is left");

      seat.tap(MenuActions.PAUSE, HudActions.MAP);
      assertFalse(seat.world.resource(Screens.class).anyOpen(), "it has their buttons to itself");
      assertEquals(hash, seat.world.stateHash());
      seat.tap(PhotoActions.LEAVE);
      assertEquals(0, effects.greyscale() + Math.abs(effects.exposureStops()));
      assertTrue(seat.shows("hud.speed") && !seat.world.resource(Session.class).frozen());
    }
  }

  private static String shoot(Seat seat, Path folder) {
    var frame = new RenderFrame();
    Function<RenderFrame, Image> camera =
        shown -> {
          assertEquals(0, shown.ui.count());
          var picture = new Image(3, 2);
          picture.set(2, 1, 10, 20, 30, 255);
          return picture;
        };
    try (var album = new Album(seat.world, folder, camera, _ -> {})) {
      seat.tap(PhotoActions.SHOOT);
      seat.ui.paint(seat.canvas, 1920, 1080, frame.ui);
      album.update(frame);
    }
    seat.frame(0);
    Mark told = seat.marks(mark -> mark.kind == Mark.Kind.LITERAL).getFirst();
    return told.literals.subSequence(told.literalStarts[0], told.literalEnds[0]).toString();
  }

  @Test
  void eachPhotoGetsAFileOfItsOwnWithoutTheUiAndThePlayerIsToldWhere(@TempDir Path home)
      throws IOException {
    try (var seat = framing()) {
      Path first = Path.of(shoot(seat, home.resolve("photos")));
      Path second = Path.of(shoot(seat, home.resolve("photos")));
      assertTrue(seat.shows("photo.saved"));
      assertNotEquals(first, second);
      assertEquals(home.resolve("photos"), first.getParent());
      assertEquals(0xFF0A141E, ImageIO.read(first.toFile()).getRGB(2, 1));
      seat.assertFits();
    }
  }

  @Test
  void aFolderThatCannotBeMadeIsNamedAndPlayGoesOn(@TempDir Path home) throws IOException {
    Path blocked = Files.writeString(home.resolve("photos"), "a file in its way");
    try (var seat = framing()) {
      assertTrue(shoot(seat, blocked).startsWith(blocked.toString()));
      assertTrue(seat.shows("photo.failed"));
      assertTrue(seat.world.resource(Shutter.class).release());
    }
  }
}
