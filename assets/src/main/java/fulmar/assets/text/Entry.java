package fulmar.assets.text;

import fulmar.assets.content.Problem;
import fulmar.assets.content.Table;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One key's text in one file.
 *
 * @param language the file's code with no region, which decides among the forms
 * @param forms the text, or each form of a plural; one is always {@link Plural#OTHER}
 * @param table where it is written
 * @param name its key in that table
 */
record Entry(String language, Map<Plural, String> forms, Table table, String name) {
  private static final List<String> FORMS = Stream.of(Plural.values()).map(Plural::key).toList();

  /** Adds a table's entries by their dotted keys. */
  static Map<String, Entry> read(
      Table table, String prefix, String language, Map<String, Entry> into) {
    for (String key : table.keys()) {
      Map<Plural, String> forms = new EnumMap<>(Plural.class);
      if (!table.isTable(key)) {
        forms.put(Plural.OTHER, table.text(key));
      } else if (isPlural(table.table(key))) {
        for (String form : table.table(key).keys()) {
          forms.put(Plural.valueOf(form.toUpperCase(Locale.ROOT)), table.table(key).text(form));
        }
      } else {
        read(table.table(key), prefix + key + ".", language, into);
        continue;
      }
      if (into.put(prefix + key, new Entry(language, forms, table, key)) != null) {
        throw table.problem(key, "this key has a text already: remove one of the two");
      }
    }
    return into;
  }

  private static boolean isPlural(Table table) {
    return table.keys().contains(Plural.OTHER.key()) && FORMS.containsAll(table.keys());
  }

  /** The form for the number, or else the general one. */
  String text(Plural form) {
    return forms.getOrDefault(form, forms.getOrDefault(Plural.OTHER, ""));
  }

  /** A mistake at this entry's line. */
  Problem problem(String message) {
    return table.problem(name, message).problems().getFirst();
  }
}
