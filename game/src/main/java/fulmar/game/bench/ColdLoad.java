package fulmar.game.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.WorldRecipe;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads the base game's world from a cache in a new JVM, with nothing compiled, as at a start. */
public final class ColdLoad {
  private ColdLoad() {}

  /** Starts that JVM, with this one's flags, and returns the seconds that its load took. */
  public static double seconds(Path cache, int threads) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), ColdLoad.class.getName()));
    command.addAll(List.of(cache.toString(), Integer.toString(threads)));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IOException("The cached load failed:\n" + output);
    }
    return Double.parseDouble(output.lines().toList().getLast());
  }

  /** Takes a cache folder and a number of threads, and prints the seconds. */
  public static void main(String[] arguments) {
    WorldRecipe recipe = Content.load(Mods.base()).world();
    long start = System.nanoTime();
    Landscape.load(recipe, Path.of(arguments[0]), Integer.parseInt(arguments[1]));
    System.out.println((System.nanoTime() - start) / 1e9);
  }
}
