package fulmar.game.photo;

import fulmar.assets.mesh.Image;
import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.photo.Shutter;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the pictures that the {@link Shutter} asks for, and writes each on another thread. */
public final class Album implements AutoCloseable {
  private static final DateTimeFormatter NAME =
      DateTimeFormatter.ofPattern("'fulmar-'yyyyMMdd-HHmmss", Locale.ROOT);

  private record Outcome(Shutter.State state, String detail) {}

  private final Shutter shutter;
  private final Path folder;
  private final Function<RenderFrame, Image> camera;
  private final Consumer<String> listener;
  private @Nullable CompletableFuture<Outcome> saving;

  /**
   * Keeps pictures in a folder, which need not exist.
   *
   * @param camera draws a frame
   * @param listener is told of each picture, in a line
   */
  public Album(
      World world, Path folder, Function<RenderFrame, Image> camera, Consumer<String> listener) {
    this.listener = listener;
    shutter = world.resource(Shutter.class);
    this.folder = folder;
    this.camera = camera;
  }

  /** Call it with each frame, once that has been shown. It may empty the frame's UI. */
  public void update(RenderFrame frame) {
    if (saving != null && saving.isDone()) {
      close();
    } else if (shutter.state() == Shutter.State.RELEASED) {
      frame.ui.clear();
      Image picture = camera.apply(frame);
      shutter.report(Shutter.State.SAVING, "");
      saving =
          CompletableFuture.supplyAsync(
              () -> save(picture), task -> Thread.ofPlatform().name("photo").start(task));
    }
  }

  private Outcome save(Image picture) {
    try {
      byte[] png = Format.PNG.encode(picture);
      Files.createDirectories(folder);
      Path file = claim(NAME.format(LocalDateTime.now(ZoneId.systemDefault())));
      try {
        Files.write(file, png);
      } catch (IOException e) {
        Files.deleteIfExists(file);
        throw e;
      }
      return new Outcome(Shutter.State.SAVED, file.toString());
    } catch (IOException e) {
      String cause =
          e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage();
      return new Outcome(Shutter.State.FAILED, folder + (cause == null ? "" : ": " + cause));
    }
  }

  /** Makes an empty file whose name no other picture has, even one by another copy of the game. */
  private Path claim(String name) throws IOException {
    for (int copy = 1; ; copy++) {
      try {
        return Files.createFile(folder.resolve(name + (copy == 1 ? "" : "-" + copy) + ".png"));
      } catch (FileAlreadyExistsException _) {
        // The next number may be free.
      }
    }
  }

  /** Waits for the picture that is being written. */
  @Override
  public void close() {
    if (saving != null) {
      Outcome outcome = saving.join();
      saving = null;
      shutter.report(outcome.state, outcome.detail);
      boolean saved = outcome.state == Shutter.State.SAVED;
      listener.accept((saved ? "Photo saved: " : "The photo was not saved in ") + outcome.detail);
    }
  }
}
