package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.chart.Chart;
import fulmar.assets.chart.ChartSheet;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Island;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.WorldRecipe;
import fulmar.game.ui.ChartFont;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar map}: the world's chart, and its figures. */
@Command(name = "map", description = "Draws the chart of the world, and counts what is in it.")
final class MapCommand implements Job {
  /** A larger sheet would not fit beside the world in a heap of 1.5 GB. */
  private static final int LARGEST = 6400;

  private static final double SQUARE_KILOMETRE = 1e6;

  @Option(
      names = "--out",
      paramLabel = "F.png",
      description = "The file to write. Without it, only the figures are given.")
  private @Nullable Path out;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the world's detail (default: the seed in world.toml).")
  private @Nullable Long seed;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The sheet's size (default: 2400x2400).")
  private Size size = new Size(2400, 2400);

  @Option(
      names = "--lang",
      paramLabel = "CODE",
      description = "The language of the names (default: en).")
  private String language = Translations.ENGLISH;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    if (Math.min(size.width(), size.height()) < ChartSheet.SMALLEST
        || Math.max(size.width(), size.height()) > LARGEST) {
      throw new CommandException(
          ExitStatus.USAGE,
          "A chart cannot be "
              + size.width()
              + "x"
              + size.height()
              + ". Give each side from "
              + ChartSheet.SMALLEST
              + " to "
              + LARGEST
              + " pixels.");
    }
    Content content = invocation.loadContent();
    Translations words = content.translations().in(language);
    OutputFile file = out == null ? null : OutputFile.at(out);
    WorldRecipe recipe = seed == null ? content.world() : content.world().withSeed(seed);
    Landscape world = Landscape.load(recipe, invocation.folders().cache(), threads.count());

    Fields fields = new Fields();
    if (file != null) {
      try (var font = new ChartFont()) {
        Image sheet =
            ChartSheet.draw(
                Chart.of(world), words, font, size.width(), size.height(), threads.count());
        PictureFile.write(sheet, file);
      }
      fields.put("file", file.path()).put("width", size.width()).put("height", size.height());
    }
    List<Island> islands =
        world.islands().values().stream().sorted(Comparator.comparingDouble(Island::area)).toList();
    return Report.of(
        fields
            .put("seed", recipe.seed())
            .put("land_km2", islands.stream().mapToDouble(Island::area).sum() / SQUARE_KILOMETRE)
            .put("islands", islands.stream().map(MapCommand::fields).toList())
            .put("trees", world.forest().count(Species.Kind.TREE))
            .put("buildings", world.buildings().size())
            .put("road_km", kilometres(world.roads().stream()))
            .put("street_km", kilometres(world.roads().stream().filter(MapCommand::isStreet)))
            .put("hash", world.hash()));
  }

  private static Fields fields(Island island) {
    return new Fields().put("id", island.id()).put("area_km2", island.area() / SQUARE_KILOMETRE);
  }

  private static boolean isStreet(Road road) {
    return road.kind() == Road.Kind.STREET || road.kind() == Road.Kind.AVENUE;
  }

  private static double kilometres(Stream<Road> roads) {
    return roads.mapToDouble(Road::length).sum() / 1000;
  }
}
