package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.plants.Species;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A mod with a world that is quick to generate: one hill, with a strip cut across its foot. */
public final class Islet {
  private final Path root;

  public Islet(Path root) throws IOException {
    this.root = root;
    write("mod.toml", "format = 1\nid = \"islet\"\nname = \"Islet\"\nversion = \"1\"\n");
    write(
        "world.toml",
        """
        seed = 7
        [grid]
        north_west = [-1600, -1600]
        size = "3200 m"
        [sea]
        wind_from = "90 deg"
        wave_length = "40 m"
        wave_height = "1 m"
        """);
    write(
        "islands/holm.toml",
        """
        origin = [0, 0]
        [[coast]]
        points = [-400, -300, 300, -400, 400, 300, -300, 400]
        [[ridge]]
        crest = [-200, -150, 150, 200, -200, 220]
        spread = "600 m"
        """);
    write(
        "airports/strip.toml",
        """
        island = "holm"
        gate = [170, -60]
        [[runway]]
        threshold = [-200, 220]
        heading = "75 deg"
        length = "350 m"
        width = "20 m"
        elevation = "12.3 m"
        """);
    write(
        "views/top.toml",
        """
        position = [0, 300, 0]
        heading = "90 deg"
        pitch = "-10 deg"
        time = "06:30"
        """);
  }

  public void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }

  public Islet edit(String file, String from, String to) throws IOException {
    String text = Files.readString(root.resolve(file));
    assertTrue(text.contains(from), from);
    write(file, text.replace(from, to));
    return this;
  }

  public WorldRecipe recipe() {
    return WorldRecipe.load(Mods.of(List.of(Mod.open(root))), Species.load(Mods.base()).values());
  }
}
