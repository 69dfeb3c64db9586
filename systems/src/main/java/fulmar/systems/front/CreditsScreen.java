package fulmar.systems.front;

import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Theme;
import java.util.List;

/** What the game is made of, and under which licences. */
final class CreditsScreen implements Screen {
  private static final float LINE = 40;
  private static final float GUTTER = 70;

  /** A work by others, whose name and licence are the same in every language. */
  private record Work(String name, String job, String licence) {}

  private static final List<Work> WORKS =
      List.of(
          new Work("Dominion ECS", "credits.entities", "MIT"),
          new Work("LWJGL", "credits.bindings", "BSD-3-Clause"),
          new Work("Vulkan Memory Allocator", "credits.memory", "MIT"),
          new Work("Shaderc", "credits.shaders", "Apache-2.0"),
          new Work("SDL", "credits.devices", "Zlib"),
          new Work("OpenAL Soft", "credits.sound", "LGPL-2.0"),
          new Work("stb", "credits.codecs", "MIT"),
          new Work("FreeType", "credits.glyphs", "FTL"),
          new Work("Noto Sans SC", "credits.typeface", "OFL-1.1"),
          new Work("JOML", "credits.maths", "MIT"),
          new Work("TomlJ, Jackson", "credits.files", "Apache-2.0"),
          new Work("picocli", "credits.commands", "Apache-2.0"),
          new Work("HdrHistogram", "credits.timing", "BSD-2-Clause"));

  private final int emblem;

  CreditsScreen(int emblem) {
    this.emblem = emblem;
  }

  @Override
  public void show(Widgets ui) {
    ui.page("credits.title");
    float story = 0.36f * ui.width();
    float top = ui.top() + Math.max(0, (ui.height() - 640) / 3);
    ui.canvas().picture(emblem, ui.left(), top - 20, 200, 200);
    ui.canvas().bold(true).size(60).text("loading.title", ui.left() + 216, top + 80);
    ui.canvas().size(23).box(story, 5).text("credits.game", ui.left(), top + 210);
    ui.canvas()
        .colour(Theme.LABEL)
        .size(21)
        .box(story, 7)
        .text("credits.made", ui.left(), top + 390);

    float left = ui.left() + story + GUTTER;
    float width = ui.width() - story - GUTTER;
    ui.canvas().colour(Theme.ACCENT).bold(true).size(19).text("credits.thanks", left, top + 20);
    for (int i = 0; i < WORKS.size(); i++) {
      Work work = WORKS.get(i);
      float y = top + 70 + (LINE + 4) * i;
      ui.canvas().colour(Theme.TRACK, 0.5f).rectangle(left, y - LINE / 2 - 2, width, 1, 0);
      ui.canvas().bold(true).size(22).box(0.39f * width, 1).literal(work.name, left, y);
      ui.canvas()
          .colour(Theme.LABEL)
          .size(21)
          .box(0.4f * width, 1)
          .text(work.job, left + 0.41f * width, y);
      ui.canvas()
          .colour(Theme.LABEL)
          .size(18)
          .align(Align.RIGHT)
          .literal(work.licence, left + width, y);
    }
  }
}
