package fulmar.assets.text;

import fulmar.assets.content.ContentFile;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Errand;
import fulmar.assets.mission.MissionSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one file says in one language. */
record Sheet(String mod, String language, Map<String, Entry> entries) {
  /** Reads the missions' texts first, so that a language file can replace them. */
  static List<Sheet> readAll(Mods mods) {
    List<Sheet> sheets = new ArrayList<>();
    for (ContentFile file : mods.files("missions")) {
      sheets.addAll(
          file.read(table -> within(file.id(), table, MissionSpec.textKey(file.id(), ""))));
    }
    for (ContentFile file : mods.files("jobs")) {
      sheets.addAll(file.read(table -> within(file.id(), table, Errand.textKey(file.id(), ""))));
    }
    for (ContentFile file : mods.files("lang")) {
      sheets.add(file.read(table -> read(file.id(), file.id().name(), table, "")));
    }
    return sheets;
  }

  private static List<Sheet> within(Id id, Table file, String prefix) {
    // The file's own reader judges the other keys.
    file.keys().forEach(file::has);
    Table text = file.tableOrEmpty("text");
    return text.keys().stream().map(code -> read(id, code, text.table(code), prefix)).toList();
  }

  private static Sheet read(Id file, String typed, Table table, String prefix) {
    String code = Translations.code(typed);
    return new Sheet(
        file.mod(),
        code,
        Entry.read(table, prefix, Translations.plain(code), new LinkedHashMap<>()));
  }
}
