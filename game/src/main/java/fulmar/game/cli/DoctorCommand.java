package fulmar.game.cli;

import fulmar.assets.content.Problem;
import fulmar.game.audio.SoundDevices;
import fulmar.game.input.BindingsKeeper;
import fulmar.game.input.Controller;
import fulmar.game.loop.Stage;
import fulmar.game.settings.Preferences;
import fulmar.game.window.Window;
import fulmar.render.Renderer;
import fulmar.render.host.Gpu;
import fulmar.systems.present.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Command;

/** {@code fulmar doctor}. It ends with status 3 if nothing can draw, and only notes other lacks. */
@Command(
    name = "doctor",
    description = "Reports the JDK, Vulkan devices, display, sound, controllers and folders.")
final class DoctorCommand implements Job {
  private final List<String> problems = new ArrayList<>();

  @Override
  public Report run(Invocation invocation) {
    Optional<List<Gpu>> gpus = probe(invocation, Renderer::devices);
    Optional<Gpu> chosen =
        gpus.flatMap(all -> probe(invocation, () -> Renderer.preferredDevice(all)));
    Fields found =
        new Fields()
            .put("system", System.getProperty("os.name") + " " + System.getProperty("os.arch"))
            .put("cores", Runtime.getRuntime().availableProcessors())
            .put("jdk", jdk())
            .put("vulkan", gpus.orElse(List.of()).stream().map(gpu -> gpu(gpu, chosen)).toList())
            .put("display", probe(invocation, Window::displayDriver).orElse(null))
            .put("sound", probe(invocation, SoundDevices::names).orElse(List.of()))
            .put("controllers", probe(invocation, DoctorCommand::controllers).orElse(List.of()))
            .put(
                "folders",
                List.of(
                    folder("home", invocation.folders().home(), "FULMAR_HOME"),
                    folder("cache", invocation.folders().cache(), "FULMAR_CACHE")));
    probe(invocation, () -> settingsMistakes(invocation)).ifPresent(problems::addAll);
    probe(invocation, () -> controlsMistakes(invocation)).ifPresent(problems::addAll);
    String verdict = problems.isEmpty() ? "Ready to fly." : String.join("\n", problems);
    String text = PlainText.lines(found) + "\n\n" + verdict;
    ExitStatus status = chosen.isPresent() ? ExitStatus.SUCCESS : ExitStatus.MACHINE;
    return new Report(status, found.put("problems", problems), text);
  }

  /** Whatever one part of the machine does wrong, the others are still reported. */
  private <T> Optional<T> probe(Invocation invocation, Supplier<T> question) {
    try {
      return Optional.of(question.get());
    } catch (RuntimeException | LinkageError thrown) {
      Failure failure = Failure.of(thrown);
      if (failure.worthLogging()) {
        invocation.log().write("fulmar doctor", thrown);
      }
      problems.add(failure.message());
      return Optional.empty();
    }
  }

  private static List<String> settingsMistakes(Invocation invocation) {
    Path file = invocation.folders().settingsFile();
    return Files.exists(file)
        ? Preferences.check(file, invocation.loadContent().translations()).stream()
            .map(Problem::toString)
            .toList()
        : List.of();
  }

  private static List<String> controlsMistakes(Invocation invocation) {
    Path file = invocation.folders().controlsFile();
    if (!Files.exists(file)) {
      return List.of();
    }
    Input input = Stage.bare(invocation.loadContent()).app(1).resource(Input.class);
    return BindingsKeeper.check(file, input).stream().map(Problem::toString).toList();
  }

  private static Fields jdk() {
    return new Fields()
        .put("version", Runtime.version())
        .put("vendor", System.getProperty("java.vendor"))
        .put("path", System.getProperty("java.home"));
  }

  private static Fields gpu(Gpu gpu, Optional<Gpu> chosen) {
    return new Fields()
        .put("index", gpu.index())
        .put("name", gpu.name())
        .put("kind", gpu.kind())
        .put("version", gpu.vulkanVersion())
        .put("driver", gpu.driver())
        .put("memory_mib", gpu.memoryBytes() >> 20)
        .put("lacks", gpu.lacks())
        .put("chosen", chosen.equals(Optional.of(gpu)));
  }

  private static List<Fields> controllers() {
    return Controller.connected().stream()
        .map(each -> new Fields().put("name", each.name()).put("gamepad", each.gamepad()))
        .toList();
  }

  private Fields folder(String id, Path path, String variable) {
    Path nearest = OutputFile.nearestExisting(path);
    boolean writable = Files.isDirectory(nearest) && Files.isWritable(nearest);
    if (!writable) {
      problems.add(
          "Nothing can be kept in " + path + ". Set " + variable + " to a writable folder.");
    }
    return new Fields().put("id", id).put("path", path).put("writable", writable);
  }
}
