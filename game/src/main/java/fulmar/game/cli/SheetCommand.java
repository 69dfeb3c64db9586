package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.world.Viewpoint;
import fulmar.game.ui.ChartFont;
import fulmar.render.RenderStats;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar sheet}: pages of pictures, to judge the whole game's looks by. */
@Command(
    name = "sheet",
    description = "Draws contact sheets: every view, weather, aircraft, cockpit and screen.")
final class SheetCommand implements Job {
  /** Morning, noon, sunset and night. */
  private static final List<String> TIMES = List.of("07:00", "12:00", "18:50", "23:00");

  /** A page of larger pictures, or of more columns, would not fit in memory. */
  private static final int LARGEST_SIDE = 1920;

  private static final int MOST_TIMES = 8;

  enum Kind {
    VIEWS,
    WEATHER,
    AIRCRAFT,
    COCKPITS,
    SCREENS
  }

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to.")
  private String out = "";

  @Option(
      names = "--only",
      paramLabel = "KIND",
      split = ",",
      description = "Some of views, weather, aircraft, cockpits and screens.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--view",
      paramLabel = "NAME",
      split = ",",
      description = "Some of 'fulmar list views'. The first is also shown in each weather.")
  private List<String> views = new ArrayList<>();

  @Option(
      names = "--time",
      paramLabel = "HH:MM",
      split = ",",
      description = "The views' times of day (default: morning, noon, sunset and night).")
  private List<ClockTime> times = new ArrayList<>();

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "A view's size (default: 480x270). Aircraft and screens get twice that.")
  private Size size = new Size(480, 270);

  @Mixin private WeatherOption weather = new WeatherOption();
  @Mixin private PictureOptions picture = new PictureOptions();
  @Mixin private HideOption hide = new HideOption();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    Content content = invocation.loadContent();
    List<SheetPlan.Page> pages = pages(content);
    List<OutputFile> files =
        pages.stream().map(page -> OutputFile.in(out, page.name() + ".png")).toList();
    try (var photographer = new Photographer(invocation, content, picture, hide, threads.count());
        var font = new ChartFont()) {
      int drawCalls = 0;
      for (int i = 0; i < pages.size(); i++) {
        SheetPlan.Page page = pages.get(i);
        invocation.err().println("Drawing " + page.name() + ".");
        var tile = new Size(page.scale() * size.width(), page.scale() * size.height());
        var sheet = new ContactSheet(tile, page.tiles().size(), page.columns(), font);
        for (SheetPlan.Tile each : page.tiles()) {
          sheet.add(photographer.take(each.shot(), tile).image(), each.caption());
          drawCalls = Math.max(drawCalls, photographer.stats().drawCalls());
        }
        PictureFile.write(sheet.page(), files.get(i));
      }
      RenderStats stats = photographer.stats();
      return Report.of(
              new Fields()
                  .put("files", files.stream().map(OutputFile::path).toList())
                  .put("pictures", pages.stream().mapToInt(page -> page.tiles().size()).sum())
                  .put("device", stats.device().name())
                  .put("msaa", stats.msaa())
                  .put("draw_calls_max", drawCalls)
                  .put("validation_messages", stats.validationMessages()))
          .passedIf(stats.validationMessages() == 0);
    }
  }

  private Set<Kind> kinds() {
    Catalog<Kind> known =
        Catalog.of(
            "sheet", List.of(Kind.values()), kind -> Id.base(kind.name().toLowerCase(Locale.ROOT)));
    return EnumSet.copyOf(only.isEmpty() ? known.values() : only.stream().map(known::get).toList());
  }

  private List<SheetPlan.Page> pages(Content content) {
    if (Math.max(size.width(), size.height()) > LARGEST_SIDE || times.size() > MOST_TIMES) {
      throw new CommandException(
          ExitStatus.USAGE,
          "That sheet would be too large. Give at most "
              + LARGEST_SIDE
              + " pixels a side and "
              + MOST_TIMES
              + " times, or use 'fulmar shot'.");
    }
    Catalog<Viewpoint> known = content.world().views();
    List<Viewpoint> chosen =
        views.isEmpty() ? known.values() : views.stream().map(known::get).toList();
    var plan = new SheetPlan(content, weather.conditions(content));
    List<SheetPlan.Page> pages = new ArrayList<>();
    for (Kind kind : kinds()) {
      pages.addAll(
          switch (kind) {
            case VIEWS ->
                plan.views(
                    chosen,
                    times.isEmpty() ? TIMES.stream().map(ClockTime::parse).toList() : times);
            case WEATHER ->
                List.of(plan.weather(views.isEmpty() ? plan.usualView() : chosen.getFirst()));
            case AIRCRAFT -> plan.aircraft();
            case COCKPITS -> List.of(plan.cockpits());
            case SCREENS -> List.of(plan.screens());
          });
    }
    return pages;
  }
}
